package vantage.app.intake;

import java.util.Arrays;
import java.util.EnumSet;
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
    SCALE_DISTANCE("scaleDistance", "For photographs: a distance measured on the object, such as 85 mm."),
    SCALE_FROM(
            "scaleFrom",
            "One end of it: x y z on the unscaled master, or pixels such as a.jpg 512 300; b.jpg 498 310."),
    SCALE_TO("scaleTo", "Its other end."),
    PIXEL_SIZE("pixelSize", "For a light dome or a focus stack: what one pixel covers on the object, such as 0.02 mm."),
    OBJECT_WIDTH(
            "objectWidth",
            "In place of that: the object's width from left to right in the photographs, such as 24 mm."),
    FOCUS_STEP("focusStep", "For a focus stack: how far the focus moves between photographs, such as 0.05 mm."),
    FOCUS_ORDER("focusOrder", "Whether that stack is near-first, as is usual, or far-first."),
    COLOUR_FROM("colourFrom", "Say photographs to colour scans or a mesh from photographs that have no cameras yet."),
    COLOUR_CARD(
            "colourCard",
            "The photograph of a colour card, with its corners if they are not found: a.jpg 10 20, 310 20, 310 220, 10 220."),
    PICKS(
            "picks",
            "Pairs that place a photograph, such as a.jpg 512 300 = 1.2 3.4 5.6, with semicolons between pairs."),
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
                        .contains(this)
                && !isLength()
                && this != FOCUS_ORDER
                && this != COLOUR_FROM;
    }

    public boolean isForPhotographs() {
        return EnumSet.range(SCALE_DISTANCE, PICKS).contains(this);
    }

    /** Whether the value is a number with a unit. */
    boolean isLength() {
        return List.of(SCALE_DISTANCE, PIXEL_SIZE, OBJECT_WIDTH, FOCUS_STEP).contains(this);
    }
}
