package vantage.app.task;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.springframework.stereotype.Component;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.production.Status;
import vantage.app.web.ObjectKey;
import vantage.app.web.Tab;

/** The tasks at which objects stand in their processes. They are many, so the list is kept until an object moves. */
@Component
final class ObjectTasks {
    private static final Map<Status, Kind> KINDS = Map.of(
            Status.TO_SCAN, Kind.SCAN,
            Status.IN_DOUBT, Kind.ALIGN,
            Status.FAILED, Kind.FAILED,
            Status.REFUSED, Kind.RESCAN,
            Status.ERASED, Kind.RESCAN,
            Status.SENT_BACK, Kind.SENT_BACK,
            Status.TO_REVIEW, Kind.REVIEW);

    private static final Comparator<Placed> ORDER = Comparator.comparing(
                    (Placed placed) -> placed.task().kind())
            .thenComparing(Placed::slot, PlanReader.Slot.ORDER)
            .thenComparing(placed -> placed.task().since(), Comparator.nullsLast(Comparator.naturalOrder()));

    private final Directory directory;
    private final PlanReader plans;
    private List<Entry> entries = List.of();
    private List<Placed> placed = List.of();
    private List<Task> tasks = List.of();

    private record Placed(Entry entry, Task task, PlanReader.Slot slot) {}

    ObjectTasks(Directory directory, PlanReader plans) {
        this.directory = directory;
        this.plans = plans;
    }

    /** By kind; then scans in the order of the plan, and the rest by how long they have waited. */
    @SuppressWarnings("ReferenceEquality") // the directory gives the same list until something changes
    synchronized List<Task> all() {
        List<Entry> now = directory.all();
        if (now != entries) {
            placed = mended(now);
            tasks = placed.stream().map(Placed::task).toList();
            entries = now;
        }
        return tasks;
    }

    /**
     * An entry is the very same until its object moves or its campaign changes. Those are kept in their order, which leaves
     * the sort little to do.
     */
    private List<Placed> mended(List<Entry> now) {
        Set<Entry> fresh = Collections.newSetFromMap(new IdentityHashMap<>(now.size()));
        fresh.addAll(now);
        List<Placed> all = new ArrayList<>(placed);
        all.removeIf(each -> !fresh.remove(each.entry()));
        List<Entry> arrived = now.stream().filter(fresh::contains).toList();
        Map<String, PlanReader.Slot> slots = plans.slots(arrived.stream()
                .filter(entry -> entry.status() == Status.TO_SCAN)
                .map(Entry::number)
                .toList());
        for (Entry entry : arrived) {
            Kind kind = KINDS.get(entry.status());
            if (kind != null) {
                PlanReader.Slot slot = kind == Kind.SCAN ? slots.get(entry.digitisation()) : null;
                all.add(place(entry, kind, Objects.requireNonNullElse(slot, PlanReader.Slot.NONE)));
            }
        }
        all.sort(ORDER);
        return all;
    }

    private static Placed place(Entry entry, Kind kind, PlanReader.Slot slot) {
        Instant since = entry.since();
        String id = kind + "-" + entry.digitisation() + "-" + (since == null ? 0 : since.toEpochMilli());
        return new Placed(
                entry,
                new Task(
                        id,
                        kind,
                        entry.number(),
                        entry.title(),
                        entry.campaign(),
                        pageFor(kind, entry.number()),
                        since,
                        null,
                        entry.note(),
                        slot.day()),
                slot);
    }

    /** Work on the object itself begins with its handling limits. */
    private static String pageFor(Kind kind, String number) {
        return switch (kind) {
            case SCAN, RESCAN -> Tab.HANDLING.pathOf(number);
            case ALIGN -> ObjectKey.ofNumber(number).path() + "/alignment";
            case REVIEW -> Tab.REVIEW.pathOf(number);
            default -> Tab.PROGRESS.pathOf(number);
        };
    }
}
