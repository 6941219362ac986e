package vantage.rules.camera;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Collectors;
import vantage.rules.HousePolicy;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;
import vantage.rules.Rulings;

/** Asks {@code shooting.drl} and {@code checking.drl}. */
public record CameraRules(CameraPolicy planning, CheckPolicy checking) {
    public static final CameraRules STANDARD =
            new CameraRules(HousePolicy.over(CameraPolicy.STANDARD), HousePolicy.over(CheckPolicy.STANDARD));

    private static final String BASE = "camera";

    public Plan plan(Assignment assignment) {
        Rulings rulings = Rulebook.ask(BASE, planning, List.of(assignment));
        return new Plan(
                assignment.way(),
                rulings.one(Frame.class),
                rulings.about(Ring.class).stream()
                        .sorted(Comparator.<Ruling<Ring>, Boolean>comparing(
                                        ring -> ring.value().elevation() < 0)
                                .thenComparingDouble(
                                        ring -> Math.abs(ring.value().elevation())))
                        .toList(),
                rulings.about(Advice.class).stream()
                        .sorted(Comparator.comparing(Ruling::value))
                        .toList());
    }

    /** The chief flaw of each photograph that has one, by its name. */
    public Map<String, Ruling<Flaw>> flaws(List<Shot> shots) {
        return Rulebook.ask(BASE, checking, shots).about(Flaw.class).stream()
                .collect(Collectors.toMap(
                        flaw -> flaw.value().photograph(),
                        flaw -> flaw,
                        BinaryOperator.minBy(Comparator.<Ruling<Flaw>, Flaw.Kind>comparing(
                                        flaw -> flaw.value().kind())
                                .thenComparing(Ruling::rule))));
    }

    /** Takes {@link Retakes} and any number of {@link Tally}, {@link Gap} and {@link Island}. */
    public List<Ruling<Lack>> lacks(Collection<?> findings) {
        return Rulebook.ask(BASE, checking, findings).about(Lack.class).stream()
                .sorted(Comparator.<Ruling<Lack>, Lack>comparing(Ruling::value).thenComparing(Ruling::outcome))
                .toList();
    }
}
