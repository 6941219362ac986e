package vantage.app.review.web;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import vantage.app.BadInputException;
import vantage.app.publication.Edit;
import vantage.app.publication.Holding;
import vantage.app.publication.Sheet;
import vantage.ontology.account.Field;

/** The names in the forms of the registrar's pages, for those who write them and those who read them. */
public final class ReviewForm {
    private ReviewForm() {}

    /** What stands before the name of each field of the translation in this place. */
    public static String prefix(int translation) {
        return "translation" + translation + ".";
    }

    /** What the form remembers, so that it cannot lift a hold that was set after it was opened. */
    public static String accessShown(Holding holding) {
        return holding.access() + " " + holding.embargoUntil();
    }

    static Edit edit(Map<String, String> form, int version) {
        Map<String, Map<Field, String>> translations = new HashMap<>();
        for (int place = 0; form.containsKey(prefix(place) + Field.LANGUAGE.spelling()); place++) {
            String language = form.getOrDefault(prefix(place) + Field.LANGUAGE.spelling(), "")
                    .strip();
            Map<Field, String> texts = filled(form, prefix(place), Field.TRANSLATABLE);
            if (!texts.isEmpty() && translations.put(language, texts) != null) {
                throw new BadInputException("Two translations are both in " + language + ". Join them into one.");
            }
        }
        return new Edit(sent(form, "", Sheet.EDITABLE), translations, version);
    }

    /** For a change to many objects, in which an empty field is one to leave alone. */
    static Map<Field, String> filled(Map<String, String> form) {
        return filled(form, "", Sheet.EDITABLE);
    }

    private static Map<Field, String> filled(Map<String, String> form, String prefix, List<Field> fields) {
        Map<Field, String> values = sent(form, prefix, fields);
        values.values().removeIf(String::isBlank);
        return values;
    }

    private static Map<Field, String> sent(Map<String, String> form, String prefix, List<Field> fields) {
        Map<Field, String> values = new EnumMap<>(Field.class);
        for (Field field : fields) {
            String text = form.get(prefix + field.spelling());
            if (text != null) {
                values.put(field, text);
            }
        }
        return values;
    }
}
