package vantage.rules.capture;

/** A view that the rules allow, and what it is worth. */
public record Option(Rating view, double worth) {
    public boolean turnsOver() {
        return view.turnsOver();
    }

    /** Ties go to the earlier stop. */
    public boolean beats(Option other) {
        return worth > other.worth || (worth == other.worth && view.stop() < other.view.stop());
    }
}
