package vantage.engine.retrieve;

import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A model that a search found.
 *
 * @param score from 0, for nothing in common, to 1
 * @param overlay the model laid on the query; null if the method gives no pose
 */
public record Match(String name, double score, @Nullable Overlay overlay) {
    /** A stable sort by this leaves ties in the order of their names. */
    public static final Comparator<Match> NEAREST_FIRST = Comparator.comparingDouble(match -> -match.score);

    /** A match without a pose. A distance that is not a number counts as infinite. */
    public static Match at(String name, double distance) {
        return new Match(name, Double.isNaN(distance) ? 0 : 1 / (1 + Math.max(0, distance)), null);
    }
}
