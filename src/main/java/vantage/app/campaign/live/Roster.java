package vantage.app.campaign.live;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.springframework.util.function.SingletonSupplier;
import vantage.app.inventory.words.Words;
import vantage.app.plan.output.Line;

/**
 * The objects of a kept plan, each with where it stands. It is worked out once for each plan and each finished object,
 * and not for each page.
 */
public final class Roster {
    static final Roster EMPTY = new Roster(List.of(), Set.of());

    private final List<Row> rows;
    private final Set<String> finished;
    private final Map<Status, Long> counts;
    private final Map<String, String> setUps;
    private final Supplier<List<String>> texts;

    /** An object of the plan, and where it stands. */
    public record Row(Line line, Status status) {}

    private Roster(List<Row> rows, Set<String> finished) {
        this.rows = rows;
        this.finished = finished;
        counts = rows.stream().collect(Collectors.groupingBy(Row::status, TreeMap::new, Collectors.counting()));
        setUps = rows.stream()
                .map(row -> row.line.work())
                .filter(Objects::nonNull)
                .collect(Collectors.toMap(Line.Work::setUpId, Line.Work::setUp, (one, same) -> one, TreeMap::new));
        texts = SingletonSupplier.of(
                () -> rows.stream().map(row -> textOf(row.line)).toList());
    }

    static Roster of(KeptPlan plan, Set<String> finished) {
        return new Roster(
                plan.lines().stream()
                        .map(line -> new Row(line, Status.of(line, plan, finished.contains(line.id()))))
                        .toList(),
                finished);
    }

    /** In order of number. */
    public List<Row> rows() {
        return rows;
    }

    /** The ids of those that are digitised. */
    public Set<String> finished() {
        return finished;
    }

    /** How many objects have each status that any has. */
    public Map<Status, Long> counts() {
        return counts;
    }

    /** The name of each set-up that the plan uses, by its id. */
    public Map<String, String> setUps() {
        return setUps;
    }

    /** Those whose number, title, location, set-up and person hold all the words, whatever their capitals and accents. */
    Stream<Row> holding(String words) {
        List<String> wanted = List.of(StringUtils.split(Words.plain(words)));
        if (wanted.isEmpty()) {
            return rows.stream();
        }
        List<String> searched = texts.get();
        return IntStream.range(0, rows.size())
                .filter(place -> wanted.stream().allMatch(searched.get(place)::contains))
                .mapToObj(rows::get);
    }

    private static String textOf(Line line) {
        return Words.plain(String.join(
                " ",
                line.id(),
                line.title(),
                line.location(),
                line.work() == null ? "" : line.work().setUp(),
                line.booked() == null ? "" : line.booked().person()));
    }
}
