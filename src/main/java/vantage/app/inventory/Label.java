package vantage.app.inventory;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the catalogue says of an object, as typed. Its place is where it was made or found, and not where it is kept. */
public record Label(
        @Nullable String title,
        @Nullable String description,
        @Nullable String type,
        @Nullable String date,
        @Nullable String maker,
        @Nullable String place,
        @Nullable String subject,
        @Nullable String rights) {
    /** What to call it. Many catalogues give a title only to works of art, and just "jug" to a jug. Empty if it has neither. */
    public String name() {
        return title != null ? title : Objects.toString(type, "");
    }
}
