package vantage.rules.alignment;

/** What the rules make of a pose. Where several doubts hold, the first in this order is the one reported. */
public enum Trust {
    TOO_LITTLE_OVERLAP,
    IN_EMPTY_SPACE,
    POOR_FIT,
    /** A stated pose, beside which another fits clearly better. */
    OVERRULED,
    SLIDES,
    AMBIGUOUS,
    /** The shape leaves the pose open, and something else settles it. */
    SETTLED,
    SURE;

    /** Whether the surfaces do not meet, as against meeting in too many ways. */
    public boolean isMismatch() {
        return compareTo(POOR_FIT) <= 0;
    }

    public boolean isEnough() {
        return compareTo(SETTLED) >= 0;
    }
}
