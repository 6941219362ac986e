package vantage.rules;

import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/**
 * One number of a policy. Numbers are found by reading the policy's record, so a new one needs no other mention.
 *
 * @param name the decision, which is the policy's package, and the way to the number: {@code scene.base.lead}
 */
public record PolicyNumber(String name, double value, RecordComponent component) {
    /** Those of the records and lists that it holds too. Maps, such as the weights of criteria, are left alone. */
    public static List<PolicyNumber> allOf(Record policy) {
        List<PolicyNumber> numbers = new ArrayList<>();
        replaceIn(policy, number -> {
            numbers.add(number);
            return number.value();
        });
        return numbers;
    }

    /** Every digit, and no exponent. */
    public static String plain(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    public boolean isWhole() {
        return component.getType() != double.class;
    }

    /** What the number must be, if it cannot be this. */
    public Optional<String> objectionTo(double wanted) {
        if (component.isAnnotationPresent(Share.class)) {
            return unless(wanted >= 0 && wanted <= 1, "from 0 to 1, as 0.25 is for 25%");
        }
        Within range = component.getAnnotation(Within.class);
        double most = range == null ? Integer.MAX_VALUE : range.most();
        return unless(wanted <= most, "at most " + plain(most))
                .or(() -> range == null
                        ? unless(wanted > 0, "above 0")
                        : unless(wanted >= range.least(), "at least " + plain(range.least())));
    }

    /** The name of the number that this one must not exceed. */
    public Optional<String> ceiling() {
        return Optional.ofNullable(component.getAnnotation(NotAbove.class))
                .map(other -> name.substring(0, name.lastIndexOf('.') + 1) + other.value());
    }

    static Record replaceIn(Record policy, ToDoubleFunction<PolicyNumber> replacement) {
        String decision = policy.getClass().getPackageName().replace(PolicyNumber.class.getPackageName() + ".", "");
        try {
            return rebuilt(policy, decision, replacement);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("the records of a policy must be public", e);
        }
    }

    private static Record rebuilt(Record record, String path, ToDoubleFunction<PolicyNumber> replacement)
            throws ReflectiveOperationException {
        RecordComponent[] components = record.getClass().getRecordComponents();
        Class<?>[] types = new Class<?>[components.length];
        Object[] values = new Object[components.length];
        for (int at = 0; at < components.length; at++) {
            RecordComponent component = components[at];
            Object value = component.getAccessor().invoke(record);
            types[at] = component.getType();
            values[at] = replaced(value, path + "." + component.getName(), component, replacement);
        }
        return record.getClass().getConstructor(types).newInstance(values);
    }

    private static Object replaced(
            Object value, String name, RecordComponent component, ToDoubleFunction<PolicyNumber> replacement)
            throws ReflectiveOperationException {
        if (value instanceof Number number) {
            var found = new PolicyNumber(name, number.doubleValue(), component);
            double wanted = replacement.applyAsDouble(found);
            if (found.isWhole()) {
                return (int) wanted; // a long takes it too
            }
            return wanted;
        }
        if (value instanceof List<?> list) {
            List<Object> items = new ArrayList<>();
            for (Object item : list) {
                items.add(replaced(item, name + "." + (items.size() + 1), component, replacement));
            }
            return List.copyOf(items);
        }
        return value instanceof Record inner ? rebuilt(inner, name, replacement) : value;
    }

    private static Optional<String> unless(boolean met, String demand) {
        return met ? Optional.empty() : Optional.of(demand);
    }
}
