package vantage.rules.handling;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import vantage.rules.Rulebook;
import vantage.rules.Ruling;

/** What {@code handling.drl} forbids under some restrictions. Any one veto is final. */
public record Vetoes(List<Ruling<Veto>> rulings) {
    /** Every page of an object asks, and there are only 32 questions. */
    private static final Map<Restricted, Vetoes> ANSWERS = new ConcurrentHashMap<>();

    public static Vetoes under(Restricted restricted) {
        return ANSWERS.computeIfAbsent(
                restricted,
                asked -> new Vetoes(Rulebook.ask("handling", asked, List.of()).about(Veto.class).stream()
                        .sorted(Comparator.comparing(Ruling::rule))
                        .toList()));
    }

    public boolean allow(Act act) {
        return against(act).isEmpty();
    }

    /** Why it may not be done, in a sentence for each restriction that forbids it. */
    public Optional<String> against(Act act) {
        return rulings.stream()
                .filter(ruling -> ruling.value().acts().contains(act))
                .map(Ruling::reason)
                .reduce((earlier, later) -> earlier + " " + later);
    }
}
