package vantage.rules;

import java.util.Collections;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The numbers in which an institution differs from the standard policies. A process has one for its whole life, as it has
 * one version, so that no result is half of one policy and half of another. Each decision's {@code STANDARD} rules use it.
 *
 * @param changes by the {@link PolicyNumber#name}
 */
public record HousePolicy(SortedMap<String, Double> changes) {
    private static @Nullable HousePolicy inForce;

    public HousePolicy {
        changes = Collections.unmodifiableSortedMap(new TreeMap<>(changes));
    }

    /** The one that was adopted. If none was, it changes nothing, and it is now too late to adopt another. */
    public static synchronized HousePolicy inForce() {
        if (inForce == null) {
            inForce = new HousePolicy(new TreeMap<>());
        }
        return inForce;
    }

    /** Call it before any rule is asked. */
    public static synchronized void adopt(HousePolicy policy) {
        if (inForce != null && !inForce.equals(policy)) {
            throw new IllegalStateException("another policy is already in use");
        }
        inForce = policy;
    }

    /** A standard policy as it holds in this process. */
    public static <T extends Record> T over(T standard) {
        return inForce().amend(standard);
    }

    @SuppressWarnings("unchecked") // a record is rebuilt by its own constructor
    public <T extends Record> T amend(T standard) {
        return changes.isEmpty()
                ? standard
                : (T) PolicyNumber.replaceIn(standard, number -> changes.getOrDefault(number.name(), number.value()));
    }

    /** Just the changes to one decision. */
    public HousePolicy about(String decision) {
        SortedMap<String, Double> its = new TreeMap<>(changes);
        its.keySet().removeIf(name -> !name.startsWith(decision + "."));
        return new HousePolicy(its);
    }

    /** For the reader of a result, unless the numbers are the standard ones. */
    public Optional<String> notice() {
        return changes.isEmpty()
                ? Optional.empty()
                : Optional.of("The house policy replaces standard numbers with: " + summary() + ".");
    }

    /** The same for the same numbers, however their file was laid out. */
    public String summary() {
        return changes.entrySet().stream()
                .map(change -> change.getKey() + " " + PolicyNumber.plain(change.getValue()))
                .collect(Collectors.joining(", "));
    }
}
