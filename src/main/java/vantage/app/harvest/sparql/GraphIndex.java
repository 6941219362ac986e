package vantage.app.harvest.sparql;

import java.io.IOException;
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
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import vantage.app.publication.Entry;
import vantage.app.publication.Format;
import vantage.app.publication.Publications;
import vantage.app.publication.Selection;
import vantage.app.storage.DataFolder;
import vantage.ontology.sparql.Answer;
import vantage.ontology.sparql.PublishedGraphs;
import vantage.ontology.sparql.QueryLimits;
import vantage.ontology.sparql.QueryRefusedException;

/**
 * Keeps the graphs that are queried in step with what is public. It catches up when a query comes, and answers only then,
 * so nothing that was withdrawn before a query began can be in its answer.
 */
@Component
final class GraphIndex implements AutoCloseable {
    private static final int BATCH = 250;
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    /** Each holds one of the server's threads, which the staff need too. */
    private static final int MOST_WAITING = 32;

    private static final String BEHIND = "The index is catching up with the published records. Ask again in a minute.";

    private final Publications publications;
    private final IndexFolder folder;
    private final ExecutorService indexer = Executors.newSingleThreadExecutor(work -> new Thread(work, "sparql-index"));
    private final Semaphore places = new Semaphore(MOST_WAITING);
    private final AtomicInteger timesEmptied = new AtomicInteger();

    /** A round of catching up that has not begun, and so serves every query that has come so far. */
    private @Nullable Future<PublishedGraphs> nextRound;

    private volatile @Nullable PublishedGraphs graphs;
    private String indexedState = "";

    GraphIndex(Publications publications, DataFolder data) {
        this.publications = publications;
        folder = new IndexFolder(data.path());
    }

    /** As {@link PublishedGraphs#query}. Refused as busy if catching up takes long, which goes on meanwhile. */
    Answer ask(String query, List<String> accepted) throws InterruptedException, ExecutionException {
        if (!places.tryAcquire()) {
            throw busy("Too many queries are waiting. Ask again in a minute.");
        }
        try {
            int emptied = timesEmptied.get();
            Answer answer =
                    round().get(PATIENCE.toSeconds(), TimeUnit.SECONDS).query(query, accepted, QueryLimits.USUAL);
            if (emptied != timesEmptied.get()) {
                throw busy(BEHIND); // it may have read an index that was half filled
            }
            return answer;
        } catch (TimeoutException | RejectedExecutionException behind) {
            throw busy(BEHIND);
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof QueryRefusedException refused) {
                throw refused;
            }
            throw failure;
        } finally {
            places.release();
        }
    }

    /** Lets the batch at hand finish. To interrupt it would close the files of the store and the database under it. */
    @Override
    public void close() {
        indexer.shutdown();
        try {
            if (indexer.awaitTermination(1, TimeUnit.MINUTES) && graphs != null) {
                graphs.close();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized Future<PublishedGraphs> round() {
        if (nextRound == null) {
            nextRound = indexer.submit(this::catchUp);
        }
        return nextRound;
    }

    private PublishedGraphs catchUp() throws IOException {
        synchronized (this) {
            nextRound = null;
        }
        PublishedGraphs open = graphs == null ? folder.open() : graphs;
        graphs = open;
        String state = publications.state();
        if (!state.equals(indexedState)) {
            follow(open);
            indexedState = state;
        }
        return open;
    }

    private void follow(PublishedGraphs open) throws IOException {
        List<Entry> shown = publications.page(Selection.ALL, "", Integer.MAX_VALUE).stream()
                .filter(entry -> !entry.deleted())
                .toList();
        Map<String, String> left = new HashMap<>(open.versions());
        List<Entry> changed = new ArrayList<>();
        for (Entry entry : shown) {
            if (!versionOf(entry).equals(left.remove(entry.key()))) {
                changed.add(entry);
            }
        }
        if (folder.wouldBeBloated(changed.size() + left.size(), shown.size())) {
            timesEmptied.incrementAndGet();
            folder.write(() -> open.rebuild(List.of()));
            put(shown, open);
            folder.noteFreshSize();
        } else {
            folder.write(() -> left.keySet().forEach(open::remove));
            put(changed, open);
        }
    }

    private void put(List<Entry> entries, PublishedGraphs open) throws IOException {
        if (!folder.hasRoomFor(entries.size())) {
            throw busy("The service's disk has too little room for the index of the published records.");
        }
        for (int first = 0; first < entries.size(); first += BATCH) {
            if (indexer.isShutdown()) {
                throw busy("The service is stopping.");
            }
            List<PublishedGraphs.Entry> records =
                    entries.subList(first, Math.min(first + BATCH, entries.size())).stream()
                            .map(this::recordsOf)
                            .flatMap(Optional::stream)
                            .toList();
            folder.write(() -> open.putAll(records));
        }
    }

    private static QueryRefusedException busy(String sentence) {
        return new QueryRefusedException(QueryRefusedException.Reason.BUSY, sentence);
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
