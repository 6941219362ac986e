package vantage.rules.scene;

/** What a flat surface in a scan is. Where several rules hold, the first in this order is the one reported. */
public enum Part {
    /** Too large for anything but a building or its site. */
    MONUMENT,
    TURNTABLE,
    TABLE,
    BACKDROP,
    /** It stays, and a person should look. */
    UNSURE,
    OBJECT;

    public boolean isScenery() {
        return this == BACKDROP || holdsTheObject();
    }

    public boolean holdsTheObject() {
        return this == TURNTABLE || this == TABLE;
    }
}
