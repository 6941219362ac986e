package vantage.app.rig;

import org.jspecify.annotations.Nullable;

/**
 * One of the institution's rigs.
 *
 * @param station null unless one has taken charge of it
 */
public record RecordedRig(
        String id,
        Kind kind,
        RigSheet sheet,
        boolean retired,
        @Nullable Link station) {
    /** What a rig is for. */
    public enum Kind {
        REAL,
        /** It scans a generated pot, and its scans go nowhere. */
        PRACTICE,
        /** It scans a generated pot, and its scans become a model. No page or route can make one. */
        DEMONSTRATION
    }

    /**
     * What a station has said of itself.
     *
     * @param greetingSha256 of what its rig says, in the file store; null if it only watches a folder
     */
    public record Link(String id, Drive drive, @Nullable String greetingSha256) {}

    public String name() {
        return sheet.name();
    }

    public Drive drive() {
        if (kind != Kind.REAL) {
            return Drive.PRACTICE;
        }
        return station == null ? Drive.HAND : station.drive();
    }
}
