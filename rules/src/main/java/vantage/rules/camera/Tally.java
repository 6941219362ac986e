package vantage.rules.camera;

import org.jspecify.annotations.Nullable;

/**
 * How many sound photographs there are of those that the plan asks for.
 *
 * @param ring null for all of a dome's or a stack's
 */
public record Tally(@Nullable Ring ring, int taken, int planned) {
    public double share() {
        return (double) taken / planned;
    }
}
