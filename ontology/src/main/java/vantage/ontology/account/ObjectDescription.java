package vantage.ontology.account;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What a person said about an object, exactly as typed: any field may be missing, blank or wrong.
 *
 * @param translations by language code, those of {@link Field#TRANSLATABLE} that are also given in that language
 */
public record ObjectDescription(Map<Field, String> values, Map<String, Map<Field, String>> translations) {
    public ObjectDescription {
        values = Collections.unmodifiableMap(copy(values));
        Map<String, Map<Field, String>> sorted = new TreeMap<>();
        translations.forEach((language, texts) -> sorted.put(language, Collections.unmodifiableMap(copy(texts))));
        translations = Collections.unmodifiableMap(sorted);
    }

    /** A description in one language. */
    public static ObjectDescription of(Map<Field, String> values) {
        return new ObjectDescription(values, Map.of());
    }

    public @Nullable String get(Field field) {
        return values.get(field);
    }

    /** This description with one field set, or removed when the value is null. */
    public ObjectDescription with(Field field, @Nullable String value) {
        Map<Field, String> changed = copy(values);
        changed.compute(field, (same, old) -> value);
        return new ObjectDescription(changed, translations);
    }

    public @Nullable String id() {
        return get(Field.ID);
    }

    public @Nullable String title() {
        return get(Field.TITLE);
    }

    public @Nullable String description() {
        return get(Field.DESCRIPTION);
    }

    public @Nullable String language() {
        return get(Field.LANGUAGE);
    }

    public @Nullable String type() {
        return get(Field.TYPE);
    }

    public @Nullable String purpose() {
        return get(Field.PURPOSE);
    }

    public @Nullable String institution() {
        return get(Field.INSTITUTION);
    }

    public @Nullable String rights() {
        return get(Field.RIGHTS);
    }

    private static Map<Field, String> copy(Map<Field, String> values) {
        Map<Field, String> copy = new EnumMap<>(Field.class);
        copy.putAll(values);
        return copy;
    }
}
