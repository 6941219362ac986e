package vantage.rules;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.drools.model.Model;
import org.drools.modelcompiler.KieBaseBuilder;
import org.kie.api.KieBase;

/**
 * One base for each package of rules, built when it is first asked for from the class that the build compiled it to. A
 * {@code KieContainer} would first unpack the whole jar and load the rules of every package.
 */
final class Bases {
    /** Where the build lists those classes, one to a line. */
    private static final String INDEX = "/META-INF/kie/vantage/vantage-rules/drools-model";

    private final Map<String, KieBase> loaded = new ConcurrentHashMap<>();

    KieBase named(String name) {
        return loaded.computeIfAbsent(name, this::load);
    }

    /** One at a time: when Drools loads two at once, one of them can come out with rules that never fire. */
    private synchronized KieBase load(String name) {
        try {
            return KieBaseBuilder.createKieBaseFromModel(Class.forName(compiledClassOf(name))
                    .asSubclass(Model.class)
                    .getConstructor()
                    .newInstance());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("The rules of " + name + " were not compiled.", e);
        }
    }

    private static String compiledClassOf(String name) {
        String prefix = Bases.class.getPackageName() + "." + name + ".Rules";
        try (InputStream index = Objects.requireNonNull(Bases.class.getResourceAsStream(INDEX), INDEX)) {
            return new String(index.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> line.startsWith(prefix))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("No package of rules is called " + name + "."));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
