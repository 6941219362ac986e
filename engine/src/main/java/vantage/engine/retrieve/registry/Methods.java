package vantage.engine.retrieve.registry;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import vantage.engine.retrieve.DepthViews;
import vantage.engine.retrieve.Method;

/** Every search method. A new one takes one line here. */
public final class Methods {
    private Methods() {}

    /** The one that every library is indexed for. */
    public static Method standard() {
        return new DepthViews();
    }

    /** The standard one first. */
    public static List<Method> all() {
        List<Method> all = new ArrayList<>();
        all.add(standard());

        // Local descriptors, and ways to compare sets of them.

        // Views, spectra, parts and curves.

        return List.copyOf(all);
    }

    /** Asking for the standard method loads no other. */
    public static Optional<Method> named(String name) {
        return standard().name().equalsIgnoreCase(name)
                ? Optional.of(standard())
                : all().stream()
                        .filter(method -> method.name().equalsIgnoreCase(name))
                        .findFirst();
    }
}
