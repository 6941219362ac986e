package vantage.ontology.account;

/**
 * A number that a step measured or was set to use.
 *
 * @param label a few plain words for a curator, without the unit, such as "Stray points removed"
 */
public record Figure(String label, double value, Unit unit) {
    public Figure {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException("the figure '" + label + "' must be finite, got " + value);
        }
    }

    /** What a figure is counted in. The report rescales it for people; the records do not. */
    public enum Unit {
        /** A count, or a ratio that is no share. */
        NUMBER,
        /** A part of a whole, from 0 to 1. */
        SHARE,
        MILLIMETRES,
        SQUARE_MILLIMETRES,
        /** A length or an area in the units of a model that has no scale. */
        UNSCALED,
        DEGREES,
        PIXELS,
        BYTES
    }
}
