package vantage.rules;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.kie.api.KieBase;
import org.kie.api.runtime.KieSession;

/** The compiled rules. Each question gets a session of its own, so any number of threads may ask at once. */
public final class Rulebook {
    private Rulebook() {}

    /** Starts the rule engine now, which takes a second or so, instead of at the first question. Bases load as asked. */
    public static void warmUp() {
        base("alignment");
    }

    /** Runs one base of {@code kmodule.xml} on these facts. */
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

    /** One base of {@code kmodule.xml}, for a decision of this module that keeps a session open. */
    public static KieBase base(String name) {
        return Compiled.BASES.named(name);
    }

    private static final class Compiled {
        static final Bases BASES = new Bases();
    }
}
