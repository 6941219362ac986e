package vantage.rules.search;

import java.util.Set;
import vantage.rules.NotAbove;
import vantage.rules.Share;
import vantage.rules.Within;

/**
 * How scores are read.
 *
 * @param sameFrom the score from which a match has the query's very shape
 * @param alikeFrom the score from which a match is alike. Doubt votes too, as a neighbour with this score
 * @param doubling a neighbour's vote doubles with each rise of this much in its score
 * @param leastConfidence the share of the vote below which no type is suggested
 * @param scaled the methods for whose scores these numbers were chosen
 */
public record SearchPolicy(
        @Share double sameFrom,
        @Share @NotAbove("sameFrom") double alikeFrom,
        @Within(least = 0.005, most = 1) double doubling,
        @Share double leastConfidence,
        Set<String> scaled) {
    public static final SearchPolicy STANDARD =
            new SearchPolicy(0.9, 0.58, 0.025, 0.3, Set.of("form-and-views", "depth-views"));

    /** The weight of a neighbour's vote, beside 1 for doubt. */
    public double vote(double score) {
        return StrictMath.pow(2, (score - alikeFrom) / doubling);
    }
}
