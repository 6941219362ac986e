package vantage.rules.photo;

import vantage.rules.Share;
import vantage.rules.Within;

/**
 * The limits on each kind of {@link Evidence}, beyond which a person should look.
 *
 * @param aim how closely a person picks a point on the model, as a share of its diagonal
 * @param mostMarksMiss marks in photographs that miss by more than this share of a picture's side are not of one point
 * @param mostOffCentre a calibration that gives no size fits pictures whose middle is within this share of a side from its axis
 * @param fewestInFocus a stack in which fewer cells come into focus and leave it again gives no surface
 */
public record PhotoPolicy(
        @Share double mostStill,
        @Share double leastStill,
        double mostErrorPixels,
        @Share double mostUncertainty,
        @Share double mostResidual,
        @Within(least = 0, most = 90) double mostMisfitDegrees,
        @Share double mostOutOfRange,
        @Share double mostMiss,
        double mostDeltaE,
        @Share double mostUnseen,
        @Share double leastAgreement,
        @Share double mostEndOff,
        @Share double aim,
        @Share double mostMarksMiss,
        @Share double mostOffCentre,
        int fewestInFocus) {
    public static final PhotoPolicy STANDARD =
            new PhotoPolicy(0.85, 0.1, 1.5, 0.02, 0.12, 8, 0.1, 0.01, 6, 0.25, 0.5, 0.03, 0.001, 0.005, 0.12, 64);

    public boolean marksMeet(double missShare) {
        return missShare <= mostMarksMiss;
    }

    public boolean isCentred(double offShare) {
        return offShare < mostOffCentre;
    }

    public boolean givesASurface(long cellsInFocus) {
        return cellsInFocus >= fewestInFocus;
    }
}
