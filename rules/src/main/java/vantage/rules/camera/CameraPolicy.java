package vantage.rules.camera;

import vantage.rules.NotAbove;
import vantage.rules.Within;

/**
 * The numbers behind a shooting plan. Angles are in degrees.
 *
 * @param pixelsPerDetail how many pixels a detail needs across it
 * @param fill the share of a picture that the whole object should span
 * @param overlap the share of a close picture that its neighbour shows too
 * @param stepDegrees between two photographs of a level ring
 * @param arcDegrees the width of an arc in front of an object
 * @param arcStepDegrees between two photographs of such an arc
 * @param lowDegrees the elevation of the lowest ring; the next two fields are those of the others
 * @param underDegrees how far below the level the underside is seen; a ring half as far down joins it to the rest
 * @param largeMm the size above which an object is neither turned nor seen from above
 * @param mostAcross the most close pictures side by side that anyone would take at a stop
 * @param lampsInARing of a light dome
 * @param slices how many steps of a focus stack span the object
 */
public record CameraPolicy(
        @Within(least = 1) double pixelsPerDetail,
        @Within(least = 0.1, most = 1) double fill,
        @Within(least = 0, most = 0.95) double overlap,
        @Within(least = 1, most = 60) double stepDegrees,
        @Within(least = 1, most = 180) double arcDegrees,

        @Within(least = 1, most = 60) @NotAbove("arcDegrees")
        double arcStepDegrees,

        @Within(least = 0, most = 80) @NotAbove("middleDegrees")
        double lowDegrees,

        @Within(least = 0, most = 80) @NotAbove("highDegrees")
        double middleDegrees,

        @Within(least = 0, most = 80) double highDegrees,
        @Within(least = 0, most = 80) double underDegrees,
        double largeMm,
        int mostAcross,
        @Within(least = 3, most = 1000) int lampsInARing,
        @Within(least = 3, most = 1000) int slices) {
    public static final CameraPolicy STANDARD =
            new CameraPolicy(2, 0.8, 0.6, 15, 60, 7.5, 10, 35, 60, 40, 2500, 5, 12, 50);

    /** The {@link Assignment#pixelsPerDetail} from which the whole object fits in each picture. */
    public double wholeFrom() {
        return pixelsPerDetail / fill;
    }

    /** How many overlapping pictures, each covering a field, span a length. */
    public int framesFor(double lengthMm, double fieldMm) {
        return 1 + (int) Math.ceil(Math.max(0, lengthMm / fieldMm - 1) / (1 - overlap));
    }

    /** Higher rings are smaller, and so need fewer stops. */
    public Ring ring(double elevation, Frame frame) {
        int stops = (int) Math.round(360 * StrictMath.cos(Math.toRadians(elevation)) / stepDegrees);
        return new Ring(elevation, 360, stops, frame.pictures());
    }

    public Ring arc(double elevation, Frame frame) {
        return new Ring(elevation, arcDegrees, 1 + (int) Math.round(arcDegrees / arcStepDegrees), frame.pictures());
    }
}
