package vantage.rules.handback;

/**
 * How a result from other software compares with what it should have been made from.
 *
 * @param agreement the share of the points that should coincide and do
 * @param size its diagonal over theirs
 */
public record Likeness(double agreement, double size) {
    /** How many times larger or smaller it is: at least 1. */
    public double sizeFactor() {
        return Math.max(size, 1 / size);
    }
}
