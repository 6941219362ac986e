package vantage.app.plan.output;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import vantage.app.plan.PlannedObject;
import vantage.rules.delivery.Purpose;
import vantage.rules.technique.Criterion;
import vantage.rules.technique.Mark;
import vantage.rules.technique.Option;
import vantage.rules.technique.Range;
import vantage.rules.technique.Reason;
import vantage.rules.technique.Weights;
import vantage.rules.technique.equipment.Technique;

/**
 * How the options for one object compare.
 *
 * @param options the one that is taken, and then the others, best first
 * @param weights the share of the score that each criterion has, for this object's purpose
 * @param ruledOut vetoes first
 */
public record Explanation(
        List<Contender> options, Map<Criterion, Double> weights, List<RuledOut> ruledOut, List<String> notes) {

    /**
     * A set-up that could do it.
     *
     * @param scores nine, in the order of {@link Criterion}
     * @param whyLost empty for the one that is taken
     */
    public record Contender(
            String setUpId,
            String name,
            Technique technique,
            double score,
            List<Score> scores,
            Range hours,
            Range cost,
            String whyLost) {}

    /** From 0 to 1. With a shortfall the model would be less than was wanted. */
    public record Score(Criterion criterion, double score, boolean shortfall, String reason) {}

    /** Set-ups that are out for the very same reason. */
    public record RuledOut(boolean veto, String reason, List<String> setUpIds, List<String> names) {}

    public static Explanation of(PlannedObject object, boolean overridden, Weights all) {
        Purpose purpose = object.item().wishes().purpose();
        double total = Stream.of(Criterion.values())
                .mapToDouble(each -> all.of(purpose, each))
                .sum();
        Map<Criterion, Double> weights = new EnumMap<>(Criterion.class);
        Stream.of(Criterion.values()).forEach(each -> weights.put(each, all.of(purpose, each) / total));
        List<Contender> options = new ArrayList<>();
        List<Option> ranked = object.options();
        for (Option option : ranked) {
            String whyLost = options.isEmpty() ? "" : whyLost(option, ranked.get(0), overridden, weights);
            options.add(contender(option, whyLost));
        }
        return new Explanation(
                options,
                weights,
                ruledOut(object),
                object.advice().notes().stream().map(Reason::text).toList());
    }

    private static Contender contender(Option option, String whyLost) {
        return new Contender(
                option.setUp().id(),
                option.setUp().name(),
                option.setUp().technique(),
                option.score(),
                option.marks().stream()
                        .map(mark -> new Score(
                                mark.criterion(),
                                mark.score(),
                                mark.shortfall(),
                                mark.reason().text()))
                        .toList(),
                option.effort().labour(),
                option.effort().cost(),
                whyLost);
    }

    private static String whyLost(Option other, Option taken, boolean overridden, Map<Criterion, Double> weights) {
        if (other.fallsShort() && !taken.fallsShort()) {
            Mark lacking =
                    other.marks().stream().filter(Mark::shortfall).findFirst().orElseThrow();
            return "It falls short. " + Phrases.capitalised(lacking.criterion().spelling()) + ": "
                    + lacking.reason().text();
        }
        if (other.score() > taken.score()) {
            return overridden ? "It was overridden." : "It is not free before the deadline.";
        }
        ToDoubleFunction<Mark> loss = mark -> weights.getOrDefault(mark.criterion(), 0.0)
                * (taken.on(mark.criterion()).score() - mark.score());
        Mark worst = Collections.max(other.marks(), Comparator.comparingDouble(loss));
        return loss.applyAsDouble(worst) > 0
                ? "It loses most on " + worst.criterion().spelling() + ". "
                        + worst.reason().text()
                : "It is as good, but no cheaper.";
    }

    private static List<RuledOut> ruledOut(PlannedObject object) {
        Map<List<?>, RuledOut> groups = new LinkedHashMap<>();
        object.exclusions().stream()
                .sorted(Comparator.comparing(each -> !each.veto()))
                .forEach(each -> {
                    String reason = each.reason().text();
                    RuledOut group = groups.computeIfAbsent(
                            List.of(each.veto(), reason),
                            key -> new RuledOut(each.veto(), reason, new ArrayList<>(), new ArrayList<>()));
                    group.setUpIds.add(each.setUp().id());
                    group.names.add(each.setUp().name());
                });
        return List.copyOf(groups.values());
    }
}
