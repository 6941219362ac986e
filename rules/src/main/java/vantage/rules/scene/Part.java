package vantage.rules.scene;

/** What a flat surface in a scan is. Where several rules hold, the first in this order is the one reported. */
public enum Part {
    /** Too large for anything but a building or its site. */
    MONUMENT,
    TURNTABLE,
    TABLE,
    BACKDROP,
    /** A person should look. Unless another rule has removed it, it stays. */
    UNSURE,
    OBJECT;

    public boolean isScenery() {
        return this == BACKDROP || holdsTheObject();
    }

    public boolean holdsTheObject() {
        return this == TURNTABLE || this == TABLE;
    }
}
