package vantage.rules.picks;

import vantage.rules.Share;

/**
 * What is asked of a {@link Triangle}.
 *
 * @param leastBreadth points that are picked by eye miss by a little, which would turn a narrower one too far
 * @param mostMiss partners that miss by more are not the same spot
 */
public record PickPolicy(@Share double leastBreadth, @Share double mostMiss) {
    public static final PickPolicy STANDARD = new PickPolicy(0.03, 0.08);
}
