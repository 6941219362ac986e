package vantage.rules.size;

import vantage.rules.Within;

/**
 * Factors by which a model may differ from its catalogue entry. They are wide, since an entry may leave out a handle or
 * a stand; the least mistake of units is one of 2.54.
 *
 * @param mostDifference for the longest side
 * @param mostForOneSide for an entry that gives, say, only the height of a wide bowl
 * @param mostForPart how much smaller a partial model, or how much longer than such a height a model, may be
 */
public record SizePolicy(
        @Within(least = 1) double mostDifference,
        @Within(least = 1) double mostForOneSide,
        @Within(least = 1) double mostForPart) {
    public static final SizePolicy STANDARD = new SizePolicy(1.5, 1.15, 6);
}
