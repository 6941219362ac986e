package vantage.rules.capture;

/** What the rules make of a new scan. Where several hold, the first in this order is the one reported. */
public enum Admission {
    CUT_OFF,
    EMPTY,
    MISPLACED,
    ACCEPTED
}
