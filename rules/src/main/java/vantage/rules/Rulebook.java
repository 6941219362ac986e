package vantage.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;

/** The compiled rules. Each question gets a session of its own, so any number of threads may ask at once. */
public final class Rulebook {
    private static final Bases BASES = new Bases();

    private Rulebook() {}

    /** Starts the rule engine now, instead of at the first question. Bases load as asked. */
    public static void warmUp() {
        base("alignment");
    }

    /** Runs the rules of one package on these facts. */
    public static Rulings ask(String base, Object policy, Collection<?> facts) {
        List<Ruling<?>> rulings = new ArrayList<>();
        try (KieSession session = base(base).newKieSession()) {
            session.insert(policy);
            facts.forEach(session::insert);
            session.fireAllRules();
            session.getObjects(Ruling.class::isInstance).forEach(ruling -> rulings.add((Ruling<?>) ruling));
        }
        return new Rulings(rulings);
    }

    /** The rules of one package, such as "alignment", for a decision of this module that keeps a session open. */
    public static KieBase base(String name) {
        return BASES.named(name);
    }
}
