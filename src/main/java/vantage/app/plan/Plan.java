package vantage.app.plan;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.app.catalogue.Institution;
import vantage.app.inventory.Problem;
import vantage.app.schedule.Limits;
import vantage.app.schedule.Schedule;

/**
 * How each object of a campaign is to be digitised, and what that comes to. {@link Planner} makes one.
 *
 * @param objects in order of id
 * @param problems those of the inventory, and the overrides that could not be followed
 * @param whatIfs in the order asked
 * @param purchase the one device that would help most; null if none that was tried would help
 * @param sooner an earlier deadline that idle devices would meet, as stand-ins; null if there is none worth having
 * @param remarks on the numbers that it was made with
 */
public record Plan(
        String name,
        Institution institution,
        Limits limits,
        List<PlannedObject> objects,
        List<Problem> problems,
        Schedule schedule,
        Totals totals,
        List<Load> loads,
        List<Comparison> whatIfs,
        @Nullable Comparison purchase,
        @Nullable Comparison sooner,
        List<String> remarks) {
    public Plan {
        objects = List.copyOf(objects);
        problems = List.copyOf(problems);
        loads = List.copyOf(loads);
        whatIfs = List.copyOf(whatIfs);
        remarks = List.copyOf(remarks);
    }

    public Plan withProblems(List<Problem> all) {
        return new Plan(
                name, institution, limits, objects, all, schedule, totals, loads, whatIfs, purchase, sooner, remarks);
    }

    public Plan withRemark(String remark) {
        List<String> all = Stream.concat(remarks.stream(), Stream.of(remark)).toList();
        return new Plan(
                name, institution, limits, objects, problems, schedule, totals, loads, whatIfs, purchase, sooner, all);
    }

    public Optional<PlannedObject> find(String id) {
        return objects.stream().filter(each -> each.id().equals(id)).findFirst();
    }

    public List<PlannedObject> objectsThatAre(State state) {
        return objects.stream().filter(each -> each.state() == state).toList();
    }

    /** Whether a person should look: an object is not planned, or the inventory has a problem. */
    public boolean needsAttention() {
        return !problems.isEmpty()
                || objects.stream().anyMatch(each -> each.state().needsAttention());
    }

    public Money money() {
        return new Money(institution.rates().currency());
    }
}
