package vantage.rules.search;

/** What somebody searches with. */
public enum QueryKind {
    SCAN,
    COLOURED_SCAN,
    SHERD,
    MODEL,
    DRAWING,
    WIREFRAME
}
