package vantage.engine.retrieve;

import java.util.Locale;

/** What somebody searches with. */
public enum Kind {
    /** One side of a whole object, as oriented points. */
    SCAN("scan"),
    /** A scan with a colour at each point. */
    COLOURED_SCAN("scan"),
    /** A piece of an object's wall, as oriented points. */
    SHERD("scan"),
    /** A whole object, as a mesh. */
    MODEL("model"),
    /** A silhouette, or a profile drawing that has been made into one. */
    DRAWING("image"),
    /** Curves in space that lie on an object. */
    WIREFRAME("wireframe");

    private final String medium;

    Kind(String medium) {
        this.medium = medium;
    }

    /** What its file holds: {@code scan}, {@code model}, {@code image} or {@code wireframe}. */
    public String medium() {
        return medium;
    }

    /** Its name in options and answers, such as {@code coloured-scan}. */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
