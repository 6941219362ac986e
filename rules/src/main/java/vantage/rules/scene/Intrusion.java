package vantage.rules.scene;

/**
 * Surface that other scans looked straight through.
 *
 * @param share the most that any one scan has
 */
public record Intrusion(double share) {
    /** What becomes of it. */
    public enum Fate {
        REMOVED,
        KEPT
    }
}
