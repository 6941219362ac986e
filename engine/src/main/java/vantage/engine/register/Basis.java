package vantage.engine.register;

/** Where a pose came from. Poses are tried in this order. */
public enum Basis {
    /** A person matched points on two scans. */
    PICKED,
    /** A file or a log gave it. */
    RECORDED,
    /** It continues the turns of a turntable, as other scans show them. */
    TURNTABLE,
    /** A search of the two surfaces. */
    SEARCH,
    /** The edge that two sides of a flat object share. */
    EDGE;

    /** Whether something other than the scans' own surfaces speaks for the pose. */
    public boolean isStated() {
        return compareTo(SEARCH) < 0;
    }
}
