package vantage.app.intake;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.ontology.account.Field;
import vantage.ontology.account.ObjectDescription;
import vantage.rules.delivery.Purpose;

/** What a person said about an object, as they typed it. A blank value counts as none. */
public record Description(Map<Key, String> values) {
    public static final Description NONE = new Description(Map.of());

    public Description {
        Map<Key, String> given = new EnumMap<>(Key.class);
        values.forEach((key, typed) -> given.put(key, typed.replaceAll("^[\\h\\v]++|(?<![\\h\\v])[\\h\\v]++$", "")));
        given.values().removeIf(String::isEmpty);
        values = Collections.unmodifiableMap(given);
    }

    public @Nullable String get(Key key) {
        return values.get(key);
    }

    public Purpose purpose() {
        return Purposes.typedAs(get(Key.PURPOSE), "purpose");
    }

    /** Whether tables and backdrops are to stay in the scans. */
    public boolean keepsScenery() {
        return "keep".equalsIgnoreCase(get(Key.SCENERY));
    }

    /** The value in a depth picture that stands for one metre. */
    public Optional<Double> depthScale() {
        return Optional.ofNullable(get(Key.DEPTH_SCALE)).map(Double::valueOf);
    }

    public boolean statesMillimetres() {
        String typed = get(Key.UNITS);
        return typed != null && Units.typedAs(typed, Key.UNITS.spelling()) == Units.MILLIMETRES;
    }

    /** Refuses a value that no model can be made with. {@code place} says where it was typed. */
    void check(Key key, String place) {
        String typed = get(key);
        if (typed != null && key == Key.UNITS) {
            Units.typedAs(typed, place);
        } else if (typed != null && key == Key.DEPTH_SCALE && !typed.matches("[1-9]\\d{1,5}(\\.0)?")) {
            throw new BadInputException(place + ": \"" + typed + "\" is no depth scale. Type the whole number that"
                    + " stands for one metre, such as 1000 for millimetres.");
        } else if (key == Key.PURPOSE) {
            Purposes.typedAs(typed, place);
        } else if (typed != null && key == Key.SCENERY && !typed.matches("(?i)keep|remove")) {
            throw new BadInputException(place + ": scenery must be keep or remove, and not \"" + typed + "\".");
        } else if (key == Key.TRANSLATIONS) {
            Translations.read(typed, place);
        }
    }

    /** This description, unless a value that was typed as an option allows no model. */
    public Description checkedAsOptions() {
        values.keySet().forEach(key -> check(key, "--" + key.spelling()));
        return this;
    }

    public Description overriddenBy(Description other) {
        Map<Key, String> both = new EnumMap<>(Key.class);
        both.putAll(values);
        both.putAll(other.values);
        return new Description(both);
    }

    public ObjectDescription forRecords() {
        Map<Field, String> fields = new EnumMap<>(Field.class);
        values.forEach((key, typed) -> Field.spelt(key.spelling()).ifPresent(field -> fields.put(field, typed)));
        return new ObjectDescription(fields, Translations.read(get(Key.TRANSLATIONS), "translations"));
    }
}
