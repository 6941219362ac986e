package vantage.app.campaign;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.app.plan.output.Line;
import vantage.processes.Phase;

/**
 * A campaign as the service has it just now.
 *
 * @param plan null until the first is made; while there is an activity it may be about to change
 * @param activity null when nothing is being done to it
 * @param failure why the last thing that was asked of it was not done; null if it was
 */
public record Situation(
        Campaign campaign,
        Phase phase,
        Terms terms,
        @Nullable KeptPlan plan,
        Set<String> finished,
        @Nullable Activity activity,
        @Nullable String failure) {

    /** An object of the plan, and where it stands. */
    public record Row(Line line, Status status) {}

    /** A problem, with the object in whose row it is, if any. */
    public record Finding(
            int row,
            @Nullable String column,
            String message,
            @Nullable String objectId) {}

    /** In order of id. */
    public Stream<Row> rows() {
        KeptPlan kept = plan;
        return kept == null
                ? Stream.empty()
                : kept.lines().stream().map(line -> new Row(line, Status.of(line, kept, finished.contains(line.id()))));
    }

    /** How many objects have each status that any has. */
    public Map<Status, Long> counts() {
        return rows().collect(Collectors.groupingBy(Row::status, TreeMap::new, Collectors.counting()));
    }

    /** The name of each set-up that the plan uses, by its id. */
    public Map<String, String> setUps() {
        return rows().map(row -> row.line().work())
                .filter(Objects::nonNull)
                .collect(Collectors.toMap(Line.Work::setUpId, Line.Work::setUp, (one, same) -> one, TreeMap::new));
    }

    public List<Finding> findings() {
        if (plan == null) {
            return List.of();
        }
        // An object that is no longer listed keeps the number of its old row, which another may have now.
        Map<Integer, List<String>> byRow = plan.lines().stream()
                .collect(Collectors.groupingBy(Line::row, Collectors.mapping(Line::id, Collectors.toList())));
        return plan.problems().stream()
                .map(problem -> new Finding(
                        problem.row(),
                        problem.column(),
                        problem.message(),
                        byRow.getOrDefault(problem.row(), List.of()).stream()
                                .min(Comparator.comparing(
                                        id -> !problem.message().contains(id)))
                                .orElse(null)))
                .toList();
    }

    /** The name of its own file of equipment; null if it is planned with the shared equipment. */
    public @Nullable String ownEquipment() {
        return terms.institution().keySet().stream()
                .filter(name -> !name.equals(SharedEquipment.NAME))
                .findFirst()
                .orElse(null);
    }
}
