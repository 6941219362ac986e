package vantage.ontology.edm;

import org.jspecify.annotations.Nullable;

/**
 * Something wrong with an EDM record.
 *
 * @param resource the class of the resource at fault, such as {@code ore:Aggregation}; null for the whole record
 * @param about that resource's address
 * @param field such as {@code edm:rights}; null when the fault is the resource's own
 * @param value the text or address at fault, shortened
 * @param message whole sentences in plain words
 * @param blocking true when Europeana would refuse the record; otherwise it is advice
 * @param mendable whether {@link EdmMender} puts it right without being told anything
 */
public record Fault(
        @Nullable String resource,
        @Nullable String about,
        @Nullable String field,
        @Nullable String value,
        String message,
        boolean blocking,
        boolean mendable) {
    private static final int LONGEST_VALUE = 200;

    public Fault {
        if (value != null && value.codePointCount(0, value.length()) > LONGEST_VALUE) {
            value = value.substring(0, value.offsetByCodePoints(0, LONGEST_VALUE - 1)) + "…";
        }
    }

    static Fault ofRecord(String message) {
        return new Fault(null, null, null, null, message, true, false);
    }

    /** The place, the message and the value as one line. */
    public String sentence() {
        // A record has one object and one aggregation, and any number of the rest.
        boolean one = about == null || Edm.OBJECT.equals(resource) || Edm.AGGREGATION.equals(resource);
        String owner = one ? resource : resource + " " + about;
        String place = field == null ? owner : field + " of " + owner;
        return (place == null ? "" : place + ": ") + message + (value == null ? "" : " It has \"" + value + "\".");
    }

    /** The same for faults that differ only in their addresses and values. */
    public String kind() {
        return resource + " " + field + " " + message;
    }

    Fault asMendable() {
        return new Fault(resource, about, field, value, message, blocking, true);
    }
}
