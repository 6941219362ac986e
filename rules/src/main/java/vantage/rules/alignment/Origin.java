package vantage.rules.alignment;

/** Where a pose came from. */
public enum Origin {
    PICKED(true, "the points that a person matched"),
    RECORDED(true, "the pose recorded with it"),
    TURNTABLE(true, "the order of the scans and the turns of the turntable"),
    SEARCH(false, "a search"),
    EDGE(false, "the edge that its two sides share");

    private final boolean stated;
    private final String words;

    Origin(boolean stated, String words) {
        this.stated = stated;
        this.words = words;
    }

    /** Whether something other than the scans' own surfaces speaks for the pose. */
    public boolean stated() {
        return stated;
    }

    public String words() {
        return words;
    }
}
