package vantage.app.library;

import java.util.List;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Match;
import vantage.rules.search.SearchRules;

/** What came of one query. */
public sealed interface Answer {
    /**
     * The matches of a query.
     *
     * @param kind what it was taken for
     * @param kindDoubt why that may be wrong; empty if it is sure enough
     * @param matches best first, and enough for the rules to read even if fewer were asked for
     */
    record Found(Kind kind, String kindReason, String kindDoubt, Snapshot library, List<Match> matches)
            implements Answer {
        public List<Match> best(int count) {
            return matches.stream().limit(count).toList();
        }

        public SearchRules.Reading reading() {
            return library.read(matches);
        }
    }

    /** {@code reason} names the query. */
    record Refused(String reason) implements Answer {}
}
