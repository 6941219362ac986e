package vantage.app.publication;

import static vantage.ontology.account.Field.COORDINATES;
import static vantage.ontology.account.Field.CREDIT;
import static vantage.ontology.account.Field.DATE;
import static vantage.ontology.account.Field.DESCRIPTION;
import static vantage.ontology.account.Field.DIMENSIONS;
import static vantage.ontology.account.Field.LANGUAGE;
import static vantage.ontology.account.Field.MAKER;
import static vantage.ontology.account.Field.MATERIAL;
import static vantage.ontology.account.Field.OBJECT_RIGHTS;
import static vantage.ontology.account.Field.OEMBED;
import static vantage.ontology.account.Field.PLACE;
import static vantage.ontology.account.Field.PURPOSE;
import static vantage.ontology.account.Field.RIGHTS;
import static vantage.ontology.account.Field.SUBJECT;
import static vantage.ontology.account.Field.TECHNIQUE;
import static vantage.ontology.account.Field.TITLE;
import static vantage.ontology.account.Field.TYPE;
import static vantage.ontology.account.Field.VIEWER;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import vantage.app.BadInputException;
import vantage.ontology.account.Field;
import vantage.ontology.account.ObjectDescription;

/**
 * What registrars have written about an object. It starts from the description that came with the scans, and outlasts it.
 *
 * @param version 0 until something is written
 * @param written in which an empty text hides what came with the scans
 */
public record Sheet(int version, ObjectDescription written) {
    /** The other fields are facts of one digitisation, or come from the settings. */
    public static final List<Field> EDITABLE = List.of(
            TITLE,
            DESCRIPTION,
            LANGUAGE,
            TYPE,
            MATERIAL,
            TECHNIQUE,
            SUBJECT,
            DATE,
            PLACE,
            COORDINATES,
            MAKER,
            DIMENSIONS,
            PURPOSE,
            RIGHTS,
            OBJECT_RIGHTS,
            CREDIT,
            VIEWER,
            OEMBED);

    static final Sheet BLANK = new Sheet(0, ObjectDescription.of(Map.of()));

    private static final int LONGEST_TEXT = 20_000;
    private static final int MOST_LANGUAGES = 40;
    private static final int LONGEST_LANGUAGE_CODE = 35;

    Sheet with(Edit edit) {
        if (edit.version() != null && edit.version() != version) {
            throw new BadInputException("Someone has changed this description since you opened it, so your changes were"
                    + " not saved. Open it again in a new tab to see theirs.");
        }
        Map<Field, String> values = new EnumMap<>(Field.class);
        values.putAll(written.values());
        tidied(edit.values(), EDITABLE).forEach((field, text) -> {
            if (!text.isEmpty() || values.containsKey(field)) {
                values.put(field, text);
            }
        });
        Map<String, Map<Field, String>> translations =
                tidied(Objects.requireNonNullElse(edit.translations(), written.translations()));
        return new Sheet(version + 1, new ObjectDescription(values, translations));
    }

    /** Takes over what came with the scans and was not changed, so that later scans cannot alter an approved record. */
    Sheet adopting(ObjectDescription submitted) {
        Map<Field, String> values = new EnumMap<>(Field.class);
        values.putAll(submitted.values());
        values.keySet().retainAll(EDITABLE);
        values.putAll(written.values());
        return new Sheet(version, new ObjectDescription(values, (version == 0 ? submitted : written).translations()));
    }

    /** The description that the records are made from. */
    ObjectDescription over(String number, ObjectDescription submitted, Settings settings) {
        Map<Field, String> values = new EnumMap<>(Field.class);
        values.putAll(submitted.values());
        values.keySet().removeAll(EDITABLE);
        values.putAll(written.values());
        values.put(Field.ID, number);
        values.put(Field.INSTITUTION, settings.institution());
        values.put(Field.AGGREGATOR, settings.aggregator());
        values.remove(Field.BASE_URL);
        values.values().removeIf(String::isEmpty);
        values.putIfAbsent(LANGUAGE, settings.language());
        return new ObjectDescription(values, written.translations());
    }

    private static Map<String, Map<Field, String>> tidied(Map<String, Map<Field, String>> translations) {
        if (translations.size() > MOST_LANGUAGES) {
            throw new BadInputException("A description can have at most " + MOST_LANGUAGES + " translations.");
        }
        Map<String, Map<Field, String>> kept = new TreeMap<>();
        translations.forEach((language, typed) -> {
            Map<Field, String> texts = tidied(typed, Field.TRANSLATABLE);
            texts.values().removeIf(String::isEmpty);
            if (texts.isEmpty()) {
                return;
            }
            if (language.isBlank() || language.length() > LONGEST_LANGUAGE_CODE) {
                throw new BadInputException("Say which language each translation is in, with a code such as de.");
            }
            kept.put(language.strip(), texts);
        });
        return kept;
    }

    private static Map<Field, String> tidied(Map<Field, String> typed, List<Field> allowed) {
        Map<Field, String> texts = new EnumMap<>(Field.class);
        typed.forEach((field, text) -> {
            if (!allowed.contains(field)) {
                throw new BadInputException("The field " + field.spelling() + " cannot be set here.");
            }
            if (text.length() > LONGEST_TEXT) {
                throw new BadInputException(
                        "The " + field.spelling() + " is too long. The limit is " + LONGEST_TEXT + " characters.");
            }
            texts.put(field, text.replace("\r\n", "\n").replace("\0", "").strip());
        });
        return texts;
    }
}
