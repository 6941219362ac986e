package vantage.app.library;

import java.util.List;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Match;
import vantage.engine.retrieve.Method;
import vantage.rules.search.Neighbour;
import vantage.rules.search.SearchRules;

/**
 * One state of the library, ready to be searched by any number of threads.
 *
 * @param unindexed how many models had no sound description, and were described for this once
 */
public record Snapshot(Catalogue catalogue, Method method, Index index, int unindexed) {
    /** Whether anything is alike, and the type that these matches, best first, suggest. */
    public SearchRules.Reading read(List<Match> matches) {
        return SearchRules.STANDARD.read(
                method.name(),
                matches.stream()
                        .limit(SearchRules.NEIGHBOURS)
                        .map(match -> new Neighbour(match.name(), typeOf(match), match.score()))
                        .toList());
    }

    /** Empty if it is not known. */
    public String typeOf(Match match) {
        return catalogue.find(match.name()).orElseThrow().type();
    }
}
