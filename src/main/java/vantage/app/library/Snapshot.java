package vantage.app.library;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Match;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.Query;
import vantage.engine.work.Workers;
import vantage.rules.search.Neighbour;
import vantage.rules.search.SearchRules;

/**
 * One state of the library, ready to be searched by any number of threads.
 *
 * @param unindexed how many models had no sound description, and were described for this once
 */
public record Snapshot(Catalogue catalogue, Index index, int unindexed) {
    /** The best matches of a query, and what the rules make of them. */
    public record Found(List<Match> matches, SearchRules.Reading reading) {}

    static Snapshot of(Catalogue catalogue, Shelves shelves, Method method, Workers workers) throws IOException {
        SortedMap<String, ByteBuffer> descriptions = new TreeMap<>();
        Map<String, ByteBuffer> sound = shelves.descriptions(catalogue.models(), method);
        int unindexed = 0;
        for (LibraryModel model : catalogue.models()) {
            Optional<ByteBuffer> stored = Optional.ofNullable(sound.get(model.sha256()));
            unindexed += stored.isEmpty() ? 1 : 0;
            descriptions.put(
                    model.name(),
                    stored.orElseGet(() -> ByteBuffer.wrap(shelves.describe(model.sha256(), method, workers))));
        }
        return new Snapshot(catalogue, method.open(Entries.taught(method, descriptions, workers)), unindexed);
    }

    /** Searches with what a file holds, be it a scan or a model. */
    public Found search(Mesh contents, int top, Workers workers) {
        List<Query> readings = Query.readingsOf(contents, workers);
        List<Match> matches = index.search(readings, Math.max(top, SearchRules.NEIGHBOURS), workers);
        return new Found(matches.stream().limit(top).toList(), read(matches));
    }

    /** Whether anything is alike, and the type that these matches, best first, suggest. */
    public SearchRules.Reading read(List<Match> matches) {
        return SearchRules.STANDARD.read(matches.stream()
                .limit(SearchRules.NEIGHBOURS)
                .map(match -> new Neighbour(match.name(), typeOf(match), match.score()))
                .toList());
    }

    /** Empty if it is not known. */
    public String typeOf(Match match) {
        return catalogue.find(match.name()).orElseThrow().type();
    }
}
