package vantage.app.campaign.live;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.SharedEquipment;
import vantage.app.campaign.Terms;
import vantage.app.inventory.Problem;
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
        Roster roster,
        @Nullable Activity activity,
        @Nullable String failure) {

    /** A problem, with the object in whose row it is, if any. */
    public record Finding(
            int row,
            @Nullable String column,
            String message,
            @Nullable String objectId) {}

    public List<Finding> findings() {
        if (plan == null) {
            return List.of();
        }
        // An object that is no longer listed keeps the number of its old row, which another may have now.
        Set<Integer> rows = plan.problems().stream().map(Problem::row).collect(Collectors.toSet());
        Map<Integer, List<String>> byRow = plan.lines().stream()
                .filter(line -> rows.contains(line.row()))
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
