package vantage.rules.capture;

/**
 * What to do next.
 *
 * @param stop the number of the stop to take a view from, or -1 when the capture ends
 */
public record Move(Kind kind, int stop) {
    /** Where several hold, the first in this order is the one that counts. */
    public enum Kind {
        TARGET_MET,
        SCANS_REFUSED,
        BUDGET_SPENT,
        VIEW,
        /** A view before which a person must turn the object over. */
        TURN_OVER,
        /** What is missing can be seen only from stops that are blocked, or only by turning the object over. */
        HELD_BACK,
        NOTHING_WORTH_A_VIEW,
        /** No rule says this: the person at the rig does. */
        FINISHED_EARLY
    }

    public static Move end(Kind kind) {
        return new Move(kind, -1);
    }

    public boolean ends() {
        return stop < 0;
    }
}
