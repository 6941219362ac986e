package vantage.ontology.account;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** What a person can say about an object for its records. */
public enum Field {
    ID("id", "1887.12/a", "The object's number in its collection."),
    TITLE("title", "Red-figure lekythos", "Its name."),
    DESCRIPTION(
            "description",
            "An oil flask with a seated woman holding a mirror, mended at the neck.",
            "A sentence or more about it."),
    LANGUAGE("language", "en", "The language of the texts, such as en."),
    TYPE("type", "lekythos", "What kind of object it is, such as lekythos."),
    MATERIAL("material", "terracotta; gold", "What it is made of, with semicolons between materials."),
    TECHNIQUE("technique", "wheel-thrown; red-figure", "How it was made, with semicolons between techniques."),
    SUBJECT("subject", "women; mirrors", "What it shows or is about, with semicolons between subjects."),
    DATE("date", "450-425 BC", "When it was made: a year, a range of years or a century."),
    PLACE("place", "Athens", "Where it was made or found."),
    COORDINATES(
            "coordinates",
            "37.978, 23.718",
            "The latitude and longitude of that place, in degrees. Public records round them."),
    MAKER("maker", "Achilles Painter (470-425 BC)", "Who made it, with any dates in brackets."),
    DIMENSIONS("dimensions", "H. 31 cm", "Its size, as the catalogue gives it."),
    PURPOSE("purpose", "research", "What the model is for: research, conservation, web or reassembly."),
    INSTITUTION("institution", "Example Museum", "Who holds the object."),
    AGGREGATOR("aggregator", "CARARE", "Who passes the record to Europeana, if the institution does not."),
    RIGHTS(
            "rights",
            "http://rightsstatements.org/vocab/InC/1.0/",
            "The address of the licence or rights statement for the model."),
    OBJECT_RIGHTS(
            "objectRights",
            "http://creativecommons.org/publicdomain/mark/1.0/",
            "The rights in the object itself, as an address or in words."),
    CREDIT("credit", "Example Museum, Department of Antiquities", "Whom to credit when the model is reused."),
    BASE_URL("baseUrl", "https://museum.example.org/3d/", "The web address under which the files will be published."),
    VIEWER(
            "viewer",
            "https://viewer.example.org/models/42",
            "The page that shows the model in the institution's own viewer."),
    OEMBED("oembed", "https://viewer.example.org/oembed", "The oEmbed endpoint of that viewer."),
    METHOD("method", "structured light scanning", "How the object was scanned."),
    DEVICE("device", "Turntable scanner 2", "What it was scanned with."),
    OPERATOR("operator", "A. N. Other", "Who scanned it. Public records leave the name out."),
    SCANNED("scanned", "2026-03-02", "The day on which it was scanned.");

    /** The fields that can be given again in further languages. */
    public static final List<Field> TRANSLATABLE = List.of(TITLE, DESCRIPTION, TYPE, MATERIAL, TECHNIQUE, SUBJECT);

    private final String spelling;
    private final String example;
    private final String meaning;

    Field(String spelling, String example, String meaning) {
        this.spelling = spelling;
        this.example = example;
        this.meaning = meaning;
    }

    public static Optional<Field> spelt(String spelling) {
        return Arrays.stream(values())
                .filter(field -> field.spelling.equals(spelling))
                .findFirst();
    }

    /** Its key in {@code object.yaml}. */
    public String spelling() {
        return spelling;
    }

    public String example() {
        return example;
    }

    public String meaning() {
        return meaning;
    }
}
