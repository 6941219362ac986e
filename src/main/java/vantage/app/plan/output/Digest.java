package vantage.app.plan.output;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vantage.app.files.NaturalOrder;
import vantage.app.plan.Load;
import vantage.app.plan.Money;
import vantage.app.plan.Plan;
import vantage.app.plan.PlannedObject;
import vantage.app.plan.State;
import vantage.app.plan.Totals;
import vantage.app.schedule.Finish;
import vantage.app.schedule.Limits;

/**
 * A plan without its objects, in plain values that can be kept and sent as JSON.
 *
 * @param limits what was left of the budget and the time
 * @param assumesCatalogue whether it draws on every device there is, because no equipment is listed
 * @param gantt null when nothing is booked
 */
public record Digest(
        String headline,
        String currency,
        Limits limits,
        Totals totals,
        List<String> risks,
        List<String> suggestions,
        List<String> assumptions,
        boolean assumesCatalogue,
        List<Obstacle> obstacles,
        List<Share> shares,
        List<Load> loads,
        @Nullable Gantt gantt) {

    /**
     * What holds some objects up, with the reason as it reads for the most urgent of them.
     *
     * @param cost the likely one, of those that have a set-up
     */
    public record Obstacle(State state, String cause, int objects, double cost, String firstId, String reason) {}

    public static Digest of(Plan plan) {
        var summary = new Summary(plan);
        Finish finish = plan.totals().finish();
        return new Digest(
                summary.headline(),
                plan.money().currency(),
                plan.limits(),
                plan.totals(),
                summary.risks(),
                summary.suggestions(),
                summary.assumptions(),
                summary.wholeCatalogue(),
                Attention.of(plan).stream().map(group -> obstacle(group, plan)).toList(),
                Share.of(plan),
                plan.loads(),
                finish == null ? null : Gantt.of(plan, finish.likely()));
    }

    /** In order of number, as people count. */
    public static List<Line> linesOf(Plan plan) {
        return plan.objects().stream()
                .map(object -> Line.of(object, plan))
                .sorted(Comparator.comparing(Line::id, NaturalOrder.OF_NAMES))
                .toList();
    }

    public Money money() {
        return new Money(currency);
    }

    private static Obstacle obstacle(Attention group, Plan plan) {
        PlannedObject first = group.objects().get(0);
        return new Obstacle(
                group.state(),
                group.heading(),
                group.objects().size(),
                group.objects().stream()
                        .map(PlannedObject::option)
                        .filter(Objects::nonNull)
                        .mapToDouble(option -> option.effort().cost().likely())
                        .sum(),
                first.id(),
                Reasons.of(first, plan));
    }
}
