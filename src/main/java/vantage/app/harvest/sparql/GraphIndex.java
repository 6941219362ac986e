package vantage.app.harvest.sparql;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.collections4.ListUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import vantage.app.publication.Entry;
import vantage.app.publication.Format;
import vantage.app.publication.Publications;
import vantage.app.publication.Selection;
import vantage.app.storage.DataFolder;
import vantage.ontology.sparql.PublishedGraphs;

/**
 * Keeps the graphs that are queried in step with what is public. It catches up when a query comes, and hands the graphs
 * over only then, so nothing that was withdrawn before a query began can be in its answer.
 */
@Component
final class GraphIndex implements AutoCloseable {
    private static final int BATCH = 250;
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final Publications publications;
    private final Path folder;
    private final ExecutorService indexer = Executors.newSingleThreadExecutor(work -> new Thread(work, "sparql-index"));

    /** A round of catching up that has not begun, and so serves every query that has come so far. */
    private @Nullable Future<PublishedGraphs> nextRound;

    private volatile @Nullable PublishedGraphs graphs;
    private String indexedState = "";

    GraphIndex(Publications publications, DataFolder data) {
        this.publications = publications;
        folder = data.path().resolve("sparql");
    }

    /** Empty if catching up takes long. It goes on meanwhile. */
    Optional<PublishedGraphs> upToDate() throws InterruptedException, ExecutionException {
        try {
            return Optional.of(round().get(PATIENCE.toSeconds(), TimeUnit.SECONDS));
        } catch (TimeoutException behind) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        indexer.shutdown(); // not by interrupting, which would close the store's files under it
        if (graphs != null) {
            graphs.close();
        }
    }

    private synchronized Future<PublishedGraphs> round() {
        if (nextRound == null) {
            nextRound = indexer.submit(this::catchUp);
        }
        return nextRound;
    }

    private PublishedGraphs catchUp() {
        synchronized (this) {
            nextRound = null;
        }
        PublishedGraphs open = graphs == null ? PublishedGraphs.open(folder) : graphs;
        graphs = open;
        String state = publications.state();
        if (!state.equals(indexedState)) {
            Map<String, String> left = new HashMap<>(open.versions());
            List<Entry> changed = new ArrayList<>();
            for (Entry entry : publications.page(Selection.ALL, "", Integer.MAX_VALUE)) {
                if (!entry.deleted() && !versionOf(entry).equals(left.remove(entry.key()))) {
                    changed.add(entry);
                }
            }
            left.keySet().forEach(open::remove);
            for (List<Entry> batch : ListUtils.partition(changed, BATCH)) {
                open.putAll(batch.stream()
                        .map(this::recordsOf)
                        .flatMap(Optional::stream)
                        .toList());
            }
            indexedState = state;
        }
        return open;
    }

    private Optional<PublishedGraphs.Entry> recordsOf(Entry entry) {
        return publications
                .record(entry.key(), Format.EDM)
                .flatMap(edm -> publications
                        .record(entry.key(), Format.PARADATA)
                        .map(paradata -> new PublishedGraphs.Entry(entry.key(), versionOf(entry), edm, paradata)));
    }

    private static String versionOf(Entry entry) {
        return entry.edition() + " " + entry.datestamp();
    }
}
