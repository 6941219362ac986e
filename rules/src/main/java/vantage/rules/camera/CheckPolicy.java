package vantage.rules.camera;

import vantage.rules.Share;
import vantage.rules.Within;

/**
 * The numbers by which photographs are judged. Brightness is from 0 to 1, as a file has it.
 *
 * @param mostBlur in pixels, at the size at which photographs are checked
 * @param noticedBlur the blur from which a photograph is compared with the others
 * @param blurFactor how many times their usual blur it may then have
 * @param leastHighlights the brightness that a hundredth of a picture must reach
 * @param mostLevel the brightness that the object may have
 * @param levelFactor how many times darker or brighter than usual the object may be
 * @param mostBurnt the share of a picture that may be pure white, apart from the backdrop
 * @param leastPoints the landmarks that two photographs must share to overlap
 * @param ringDegrees how far above or below a ring a photograph may be and count for it
 * @param leastShare the share of the planned photographs that is enough
 * @param gapSteps how many of a ring's steps make a gap
 * @param unbridgedSteps the same between two photographs that do not overlap, where the angle is less sure
 */
public record CheckPolicy(
        double mostBlur,
        double noticedBlur,
        @Within(least = 1) double blurFactor,
        @Share double leastHighlights,
        @Share double mostLevel,
        @Within(least = 1) double levelFactor,
        @Share double mostBurnt,
        int leastPoints,
        @Within(least = 1, most = 90) double ringDegrees,
        @Share double leastShare,
        @Within(least = 1) double gapSteps,
        @Within(least = 1) double unbridgedSteps) {
    public static final CheckPolicy STANDARD =
            new CheckPolicy(2.5, 1.3, 2, 0.42, 0.85, 1.6, 0.05, 30, 15, 0.7, 2.5, 1.6);
}
