package vantage.rules;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.kie.api.KieBase;
import org.kie.api.KieServices;
import org.kie.api.runtime.KieContainer;

/** The bases of {@code kmodule.xml}, each loaded when it is first asked for. */
final class Bases {
    private final KieContainer compiled = KieServices.get().newKieClasspathContainer(Bases.class.getClassLoader());
    private final Map<String, KieBase> loaded = new ConcurrentHashMap<>();

    KieBase named(String name) {
        return loaded.computeIfAbsent(name, this::load);
    }

    /** One at a time: when Drools loads two at once, one of them can come out with rules that never fire. */
    private synchronized KieBase load(String name) {
        return compiled.getKieBase(name);
    }
}
