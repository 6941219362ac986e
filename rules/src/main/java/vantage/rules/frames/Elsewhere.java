package vantage.rules.frames;

/**
 * How much worse a frame fits in another place than in its best.
 *
 * @param marksLost in the correlation of the table's marks
 * @param overlapLost as a share of the overlap in the best place
 */
public record Elsewhere(double marksLost, double conflictAdded, double overlapLost) {}
