package vantage.rules.capture;

import java.time.Duration;
import vantage.rules.Share;

/**
 * What a view must be worth, and what a scan must show. Gains are shares of the reachable surface.
 *
 * @param caution the part of the surface allowed to be missing that is kept back for error in the estimate
 * @param leastGain a view that adds less is not worth taking
 * @param leastGainToTurn nor is the object handled for less than this, in the best view that would follow
 * @param leastOverlap what a scan must share with the others when the rig cannot say where it was taken
 * @param travelCost the part of its worth that a view loses by lying on the far side of the object
 * @param mostRefusals this many scans refused in a row end the capture
 * @param triesByHand how often a view that is set by hand is asked for, while its scans are refused
 * @param pause when the object is checked on
 * @param fit when a scan is refused
 */
public record CapturePolicy(
        @Share double caution,
        @Share double leastGain,
        @Share double leastGainToTurn,
        @Share double leastOverlap,
        @Share double travelCost,
        int mostRefusals,
        int triesByHand,
        Pause pause,
        Fit fit) {
    public static final CapturePolicy STANDARD = new CapturePolicy(
            0.2, 0.0005, 0.005, 0.3, 0.05, 4, 2, new Pause(120, 0.45), new Fit(20, 0.1, 0.1, 0.25, 0.002));

    /**
     * While nobody watches, the object may be moved or changed for another.
     *
     * @param longestMinutes after this long without an answer it is checked. One scan may take half an hour, and a meal an hour
     * @param checkWithin how near to the last view the one that checks must be, as a share of the camera's distance
     */
    public record Pause(int longestMinutes, double checkWithin) {
        public Duration longest() {
            return Duration.ofMinutes(longestMinutes);
        }
    }

    /**
     * What is asked of a scan. The measures are those of {@link Arrival}.
     *
     * @param tellingOverlap with less overlap than this, the gap says nothing
     * @param mostCutOff of a {@link Crop}, as a share of the points that are kept. It allows for strays
     */
    public record Fit(
            int fewestPoints,
            @Share double mostConflict,
            @Share double tellingOverlap,
            double mostGap,
            @Share double mostCutOff) {}

    /** The estimate at which a coverage target counts as met. */
    public double aim(Limits limits) {
        return limits.coverage() + caution * (1 - limits.coverage());
    }

    /** What to plan for: the aim, or if that is out of reach, all but the last slivers of what is not. */
    public double goal(Limits limits, Standing standing) {
        return Math.min(aim(limits), standing.attainable() - caution * (1 - limits.coverage()));
    }

    /** The first scan has nothing to overlap, and one whose pose the rig knows needs nothing. */
    public double overlapNeeded(Standing standing) {
        return standing.posesKnown() || standing.coverage() == 0 ? 0 : leastOverlap;
    }

    /** Orders the views that are allowed. One that belongs to the shortest plan beats any that does not. */
    public double worth(Rating view) {
        return (view.planned() ? 1 : 0) + view.gain() * (1 - travelCost * view.travel());
    }
}
