package vantage.app.library;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.engine.retrieve.Kind;
import vantage.rules.search.Resemblance;

/**
 * A search by shape that somebody has asked the service for.
 *
 * @param subject the name of the object, model or file that is searched with
 * @param findings null unless it is done
 * @param problem null unless it failed
 */
public record Search(
        String id,
        String subject,
        @Nullable Findings findings,
        @Nullable String problem) {
    /** The best matches, however unlike, and what the rules make of them. */
    public record Findings(Verdict verdict, List<Likeness> matches) {}

    /**
     * What the rules make of a search.
     *
     * @param kind what the query was taken for
     * @param kindDoubt why that may be wrong, or empty
     * @param type the one that the matches suggest, or empty
     */
    public record Verdict(
            Kind kind,
            String kindReason,
            String kindDoubt,
            Resemblance resemblance,
            String reason,
            String type,
            String typeReason) {}

    /** {@code score} is from 0 to 1. */
    public record Likeness(LibraryModel model, double score, Resemblance resemblance) {}

    public boolean waits() {
        return findings == null && problem == null;
    }
}
