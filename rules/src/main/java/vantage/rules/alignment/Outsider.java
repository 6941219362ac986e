package vantage.rules.alignment;

/**
 * A scan that fits the model nowhere.
 *
 * @param imbalance that of the model: 0 if its scans go right round the object, 0.5 for half a ball
 */
public record Outsider(double imbalance) {
    /** What it is taken for. */
    public enum Suspicion {
        ANOTHER_OBJECT
    }
}
