package vantage.rules.alignment;

/**
 * A way in which the shape alone leaves a pose open.
 *
 * @param marksSettleIt whether relief or paint closes it
 */
public record Opening(Kind kind, boolean marksSettleIt) {
    /** The surfaces slide, fit in another pose too, or belong to an object with two like sides. */
    public enum Kind {
        SLIDE,
        RIVAL,
        REPEAT
    }
}
