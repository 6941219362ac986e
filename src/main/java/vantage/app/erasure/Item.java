package vantage.app.erasure;

import org.jspecify.annotations.Nullable;

/**
 * One file of an erasure.
 *
 * @param keptFor who else has the very same bytes, which therefore stay; null if they are destroyed
 */
public record Item(
        Kind kind,
        String name,
        String sha256,
        long bytes,
        @Nullable String keptFor) {
    /** Why it is part of the erasure. */
    public enum Kind {
        PICKED,
        /** It came out of a ZIP that was picked. */
        UNPACKED,
        /** It was made from one of those, by a step or in other software. */
        MADE,
        /** A measured surface, which the library keeps under the object's number. Its size is not known. */
        LIBRARY,
        /** The picture of a guided capture. Its name is its path in the data folder. */
        SKETCH;

        boolean isInTheStore() {
            return this != LIBRARY && this != SKETCH;
        }
    }

    public boolean destroyed() {
        return keptFor == null;
    }
}
