package vantage.rules.search;

/** How like the query its best match is. */
public enum Resemblance {
    SAME_SHAPE,
    SIMILAR,
    NOTHING_ALIKE,
    /** The method gives only an order. */
    UNJUDGED;

    public boolean isAlike() {
        return this == SAME_SHAPE || this == SIMILAR;
    }
}
