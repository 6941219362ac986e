package vantage.app.intake;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import vantage.app.files.Spellings;
import vantage.ontology.account.Field;

/** What can be said about an object, in {@code object.yaml} or as an option. */
public enum Key {
    ID(Field.ID),
    TITLE(Field.TITLE),
    DESCRIPTION(Field.DESCRIPTION),
    LANGUAGE(Field.LANGUAGE),
    TYPE(Field.TYPE),
    UNITS("units", "The unit of length in the scans: mm, cm, m or in."),
    DEPTH_SCALE("depthScale", "For a depth camera's frames: the value that stands for one metre, such as 1000."),
    MATERIAL(Field.MATERIAL),
    TECHNIQUE(Field.TECHNIQUE),
    SUBJECT(Field.SUBJECT),
    DATE(Field.DATE),
    PLACE(Field.PLACE),
    COORDINATES(Field.COORDINATES),
    MAKER(Field.MAKER),
    DIMENSIONS(Field.DIMENSIONS),
    PURPOSE(Field.PURPOSE),
    INSTITUTION(Field.INSTITUTION),
    AGGREGATOR(Field.AGGREGATOR),
    RIGHTS(Field.RIGHTS),
    OBJECT_RIGHTS(Field.OBJECT_RIGHTS),
    CREDIT(Field.CREDIT),
    BASE_URL(Field.BASE_URL),
    VIEWER(Field.VIEWER),
    OEMBED(Field.OEMBED),
    METHOD(Field.METHOD),
    DEVICE(Field.DEVICE),
    OPERATOR(Field.OPERATOR),
    SCANNED(Field.SCANNED),
    SCENERY(
            "scenery",
            "Say keep if a flat part of the object could be taken for a table; otherwise tables and backdrops are removed."),
    TRANSLATIONS("translations", "Texts in further languages, such as {de: {title: Krug}}.");

    private final String spelling;
    private final String meaning;

    Key(Field field) {
        this(field.spelling(), field.meaning());
    }

    Key(String spelling, String meaning) {
        this.spelling = spelling;
        this.meaning = meaning;
    }

    public String spelling() {
        return spelling;
    }

    public String meaning() {
        return meaning;
    }

    /** Capitals, spaces, hyphens and underscores make no difference. */
    static Optional<Key> typedAs(String typed) {
        return Spellings.typedAs(typed, List.of(values()), Key::spelling);
    }

    /** Says which key was probably meant, or else lists them. */
    static String hint(String typed) {
        return Spellings.hint(typed, Arrays.stream(values()).map(Key::spelling).toList(), "keys");
    }

    /** Whether the value is a person's own words, in which any sign may be meant. */
    boolean isFreeText() {
        return !List.of(LANGUAGE, UNITS, DEPTH_SCALE, PURPOSE, RIGHTS, BASE_URL, SCENERY)
                .contains(this);
    }
}
