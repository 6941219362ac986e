package vantage.rules.capture;

import vantage.rules.handling.Act;
import vantage.rules.handling.Vetoes;

/**
 * What a capture is to reach, and what it may spend.
 *
 * @param coverage the share of the reachable surface to measure
 * @param mostViews the budget, which refused scans also use up
 * @param mayTurnOver false for an object that must not be handled
 */
public record Limits(double coverage, int mostViews, boolean mayTurnOver) {
    public static final Limits STANDARD = new Limits(0.95, 100, true);

    public Limits {
        if (!(coverage > 0 && coverage <= 1)) {
            throw new IllegalArgumentException("coverage must be above 0 and at most 1, got " + coverage);
        }
        if (mostViews < 1) {
            throw new IllegalArgumentException("the budget must be at least one view, got " + mostViews);
        }
    }

    /** The same, but for what a conservator forbids. */
    public Limits under(Vetoes vetoes) {
        return new Limits(coverage, mostViews, mayTurnOver && vetoes.allow(Act.TURN_OVER));
    }
}
