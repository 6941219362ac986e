package vantage.rules.change;

import vantage.rules.Share;

/**
 * When a difference counts as a change.
 *
 * @param deviations how many standard deviations of the noise it must exceed
 * @param leastCompared the share of the surface that must have been compared, for the whole to be spoken of
 * @param mostNoise as a share of the object's size; beyond it, the two hardly show the same thing
 * @param mostOpen a mesh goes round its object if the areas of its triangles cancel to less than this share
 */
public record ChangePolicy(
        double deviations,
        @Share double leastCompared,
        @Share double mostNoise,
        @Share double mostOpen) {
    public static final ChangePolicy STANDARD = new ChangePolicy(4, 0.5, 0.005, 0.1);

    public boolean goesRound(double openShare) {
        return openShare < mostOpen;
    }
}
