package vantage.rules.frames;

import vantage.rules.NotAbove;
import vantage.rules.Share;
import vantage.rules.Within;

/**
 * The numbers behind the tracking and choice of frames.
 *
 * @param leastOverlap the share of a frame that must lie on the model, unless its pose was stated
 * @param mostConflict the most of frame and model that the other may have seen through
 * @param marksLead how much worse the table's marks must agree in a rival place, for that alone to rule it out
 * @param conflictLead or how much more conflict the rival must have
 * @param overlapLead or how much less overlap, as a share of the frame's own
 * @param fewViews so many placed frames are always used
 * @param mostViews and never more than this
 * @param leastGain between the two, the share that a view must add
 * @param colourGain how much less alike object and table must become, for colour to be shifted
 * @param mostTracked a longer film, of over twenty seconds, is tracked at even steps
 * @param mostKeptUnplaced so many frames that could not be placed are kept as scans, for a person to place
 * @param sameUnit the poses' unit is measured to about a tenth, and the usual scales of depth differ fourfold or more
 */
public record FramePolicy(
        @Share double leastOverlap,
        @Share double mostConflict,
        double marksLead,
        @Share double conflictLead,
        @Share double overlapLead,
        @NotAbove("mostViews") int fewViews,
        int mostViews,
        @Share double leastGain,
        @Share double colourGain,
        @Within(least = 2, most = 1000000) int mostTracked,
        @Within(least = 0) int mostKeptUnplaced,
        @Within(least = 1.01) double sameUnit) {
    public static final FramePolicy STANDARD =
            new FramePolicy(0.3, 0.08, 0.15, 0.025, 0.35, 24, 48, 0.005, 0.1, 600, 12, 1.3);

    /** Every so many frames, one is tracked. */
    public int trackingStep(int frames) {
        return (frames + mostTracked - 1) / mostTracked;
    }

    public boolean isSameUnit(double one, double other) {
        return one < sameUnit * other && other < sameUnit * one;
    }
}
