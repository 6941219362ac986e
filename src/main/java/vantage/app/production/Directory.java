package vantage.app.production;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import vantage.app.web.NotFoundException;
import vantage.processes.Workflow;

/**
 * Finds objects, and says where they stand. One object is always read afresh. Lists come from an index in memory, which
 * is mended for each process that has moved, here or on a worker, and rebuilt when a campaign has changed.
 */
public final class Directory {
    /** Beyond this, reading everything is quicker than reading each. */
    private static final int MOST_MENDED = 500;

    private final EntryReader reader;
    private final Set<String> moved = ConcurrentHashMap.newKeySet();
    private final AtomicBoolean distrusted = new AtomicBoolean();
    private volatile Index index = Index.of(List.of());
    private volatile boolean rebuilding;
    private @Nullable List<String> stamp;

    Directory(EntryReader reader, Workflow workflow) {
        this.reader = reader;
        workflow.onMove(moved::add);
    }

    public Optional<Entry> find(String number) {
        return reader.of(number);
    }

    /** Throws {@link NotFoundException} unless an object has exactly this number. */
    public Entry get(String number) {
        return find(number).orElseThrow(() -> new NotFoundException("No object has the number " + number + "."));
    }

    /** The object of any digitisation, be it the current one or not. */
    public Optional<Entry> ofDigitisation(String digitisationId) {
        return reader.numberOf(digitisationId).flatMap(reader::of);
    }

    /** In the order of their numbers. */
    public List<Entry> all() {
        return index().entries();
    }

    /** In the order of their numbers. */
    public List<Entry> search(Filter filter) {
        return index().search(filter);
    }

    /** How many objects have each status, in the named campaign or in all. No status is missing. */
    public Map<Status, Integer> counts(@Nullable String campaign) {
        var filter = new Filter("", Set.of(), campaign);
        Map<Status, Integer> counts = new EnumMap<>(Status.class);
        for (Status status : Status.values()) {
            counts.put(status, 0);
        }
        all().stream().filter(filter::admits).forEach(entry -> counts.merge(entry.status(), 1, Integer::sum));
        return counts;
    }

    /** The objects whose step has failed. The note of each says why. */
    public List<Entry> incidents() {
        return search(Filter.of(Status.FAILED));
    }

    /** The names of the campaigns, in order. */
    public List<String> campaigns() {
        return reader.campaigns();
    }

    /** Has the next list read this digitisation's object afresh. */
    public void reread(String digitisationId) {
        moved.add(digitisationId);
    }

    /** Has the next list read everything afresh. */
    void distrust() {
        distrusted.set(true);
    }

    private Index index() {
        if (rebuilding) {
            return index;
        }
        List<String> now = reader.stamp();
        synchronized (this) {
            Set<String> ids = Set.copyOf(moved);
            moved.removeAll(ids);
            boolean outdated = distrusted.getAndSet(false) || !now.equals(stamp) || ids.size() > MOST_MENDED;
            stamp = null; // should the reading fail, the next call starts afresh
            if (outdated) {
                rebuild();
            } else if (!ids.isEmpty()) {
                index = index.with(readAgain(ids));
            }
            stamp = now;
            return index;
        }
    }

    /** Meanwhile other readers are given the old index, if there is one, so that only one page is slow. */
    private void rebuild() {
        rebuilding = !index.entries().isEmpty();
        try {
            index = Index.of(reader.all());
        } finally {
            rebuilding = false;
        }
    }

    /** Only the index still knows whose a withdrawn digitisation was. */
    private Map<String, Optional<Entry>> readAgain(Set<String> ids) {
        Map<String, String> known = index.numbersOf(ids);
        Map<String, Optional<Entry>> entries = new HashMap<>();
        ids.forEach(id -> Optional.ofNullable(known.get(id))
                .or(() -> reader.numberOf(id))
                .ifPresent(number -> entries.computeIfAbsent(number, reader::of)));
        return entries;
    }
}
