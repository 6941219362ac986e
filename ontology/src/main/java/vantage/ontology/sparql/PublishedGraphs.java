package vantage.ontology.sparql;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;
import org.apache.commons.io.file.PathUtils;
import org.apache.jena.dboe.base.file.Location;
import org.apache.jena.graph.Graph;
import org.apache.jena.query.Query;
import org.apache.jena.riot.Lang;
import org.apache.jena.shared.JenaException;
import org.apache.jena.sparql.core.DatasetGraph;
import org.apache.jena.sparql.exec.QueryExec;
import org.apache.jena.system.Txn;
import org.apache.jena.tdb2.TDBException;
import org.apache.jena.tdb2.params.StoreParams;
import org.apache.jena.tdb2.params.StoreParamsBuilder;
import org.apache.jena.tdb2.sys.StoreConnection;
import vantage.ontology.rdf.Jena;
import vantage.ontology.sparql.QueryRefusedException.Reason;

/**
 * The published records as one graph on disk. It is derived from them, so its folder can be deleted while it is closed.
 * Give it only what anyone may read. Safe to use from any thread, in one process at a time.
 */
public final class PublishedGraphs implements AutoCloseable {
    private static final int QUERIES_AT_ONCE = 2;
    private static final int RECORDS_TO_A_TRANSACTION = 500;
    private static final int CACHED_NODES = 50_000;

    /**
     * One object's public records.
     *
     * @param key any text that names the object
     * @param version any text that changes when the records do
     */
    public record Entry(String key, String version, String edmXml, String paradataTurtle) {}

    private final Path folder;
    private final Semaphore turns = new Semaphore(QUERIES_AT_ONCE, true);

    /** Held for writing only while the store is closed or replaced; the store orders its own transactions. */
    private final ReadWriteLock open = new ReentrantReadWriteLock();

    private DatasetGraph store;

    private PublishedGraphs(Path folder) {
        this.folder = folder;
        this.store = connect(folder);
    }

    /** The folder is made when missing. It must hold nothing else, since {@link #rebuild} empties it. */
    public static PublishedGraphs open(Path folder) {
        Jena.start();
        return new PublishedGraphs(folder);
    }

    /** Adds the records, or replaces those of the same key. Many at once are quicker, and take less room on disk. */
    public void putAll(Iterable<Entry> entries) {
        Iterator<Entry> left = entries.iterator();
        while (left.hasNext()) {
            write(() -> {
                for (int count = 0; count < RECORDS_TO_A_TRANSACTION && left.hasNext(); count++) {
                    Shelving.put(store, left.next());
                }
            });
        }
    }

    /** No query that starts after this returns sees the records. An unknown key is no fault. */
    public void remove(String key) {
        write(() -> Shelving.remove(store, key));
    }

    /** The version of each key, from which a caller can tell what a crash left undone. */
    public Map<String, String> versions() {
        return holding(open.readLock(), () -> Txn.calculateRead(store, () -> Shelving.versions(store)));
    }

    /** Starts afresh with these alone, which also frees the room of old versions. Queries meanwhile are refused. */
    public void rebuild(Iterable<Entry> entries) {
        holding(open.writeLock(), () -> {
            close();
            try {
                PathUtils.deleteDirectory(folder);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } finally {
                store = connect(folder);
            }
            putAll(entries);
            return this;
        });
    }

    /**
     * Answers a stranger's query.
     *
     * @param accepted media types or ranges, the most wanted first
     * @throws QueryRefusedException with a message for whoever asked
     */
    public Answer query(String sparql, List<String> accepted, QueryLimits limits) {
        Query query = QueryText.parse(sparql);
        Lang format = Answer.format(query, accepted);
        if (!takeTurn(limits)) {
            throw new QueryRefusedException(Reason.BUSY, "Other queries are running. Try again in a moment.");
        }
        try {
            if (!open.readLock().tryLock()) {
                throw new QueryRefusedException(Reason.BUSY, "The index is being rebuilt. Try again later.");
            }
            try {
                return Txn.calculateRead(store, () -> answer(query, store.getUnionGraph(), format, limits));
            } finally {
                open.readLock().unlock();
            }
        } finally {
            turns.release();
        }
    }

    @Override
    public void close() {
        holding(open.writeLock(), () -> {
            StoreConnection.release(Location.create(folder));
            return this;
        });
    }

    private static Answer answer(Query query, Graph data, Lang format, QueryLimits limits) {
        Allowance allowance = new Allowance(limits);
        try (QueryExec execution = MeteredQuery.of(query, data, allowance)) {
            Answer answer = Answer.of(execution, format, allowance);
            allowance.refuseIfOverrun();
            return answer;
        } catch (StackOverflowError tooDeep) {
            throw new QueryRefusedException(Reason.TOO_COSTLY, "The query, or a path in it, goes too deep.");
        } catch (TDBException ourFault) {
            throw ourFault;
        } catch (JenaException e) {
            allowance.refuseIfOverrun();
            throw new QueryRefusedException(
                    Reason.BAD_QUERY, "The query cannot be answered, or not in this format: " + e.getMessage());
        }
    }

    private boolean takeTurn(QueryLimits limits) {
        try {
            return turns.tryAcquire(limits.time().toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private void write(Runnable change) {
        holding(open.readLock(), () -> {
            Txn.executeWrite(store, change);
            return this;
        });
    }

    private static <T> T holding(Lock lock, Supplier<T> work) {
        lock.lock();
        try {
            return work.get();
        } finally {
            lock.unlock();
        }
    }

    /** The store's usual caches would grow to a million nodes. */
    private static DatasetGraph connect(Path folder) {
        try {
            Files.createDirectories(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        StoreParams small = StoreParamsBuilder.create("vantage", StoreParams.getDftStoreParams())
                .node2NodeIdCacheSize(CACHED_NODES)
                .nodeId2NodeCacheSize(CACHED_NODES)
                .build();
        return StoreConnection.connectCreate(Location.create(folder), small, null)
                .getDatasetGraph();
    }
}
