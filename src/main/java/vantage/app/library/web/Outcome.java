package vantage.app.library.web;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.app.library.Search;
import vantage.rules.search.Resemblance;

/**
 * How a search stands, as it is shown.
 *
 * @param waiting whether to ask again in a moment
 * @param problem why it failed, if it did
 * @param matches best first, however unlike
 */
public record Outcome(
        String id,
        String subject,
        boolean waiting,
        @Nullable String problem,
        Search.@Nullable Verdict verdict,
        List<Placing> matches) {
    /** {@code score} is from 0 to 1. */
    public record Placing(Tile model, double score, Resemblance resemblance) {}

    /** Those that are alike or, if none is, the nearest. */
    public List<Placing> worthShowing() {
        List<Placing> alike =
                matches.stream().filter(match -> match.resemblance().isAlike()).toList();
        return alike.isEmpty() ? matches : alike;
    }
}
