package vantage.app.review.web;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.publication.Sheet;
import vantage.ontology.account.Field;

/** Over HTTP, fields go by the names that they have in {@code object.yaml}. */
final class Spelt {
    private Spelt() {}

    /** Null clears a field, as an empty text does. */
    static Map<Field, String> fields(@Nullable Map<String, @Nullable String> spelt) {
        Map<Field, String> fields = new EnumMap<>(Field.class);
        if (spelt != null) {
            spelt.forEach((name, text) -> fields.put(field(name), text == null ? "" : text));
        }
        return fields;
    }

    static Map<String, Map<Field, String>> translations(Map<String, Map<String, @Nullable String>> spelt) {
        Map<String, Map<Field, String>> translations = new TreeMap<>();
        spelt.forEach((language, texts) -> translations.put(language, fields(texts)));
        return translations;
    }

    static Map<String, String> of(Map<Field, String> fields) {
        Map<String, String> spelt = new LinkedHashMap<>();
        fields.forEach((field, text) -> spelt.put(field.spelling(), text));
        spelt.values().removeIf(String::isEmpty);
        return spelt;
    }

    private static Field field(String name) {
        return Field.spelt(name)
                .orElseThrow(() -> new BadInputException("There is no field named " + name + ". The fields are "
                        + Sheet.EDITABLE.stream().map(Field::spelling).collect(Collectors.joining(", ")) + "."));
    }
}
