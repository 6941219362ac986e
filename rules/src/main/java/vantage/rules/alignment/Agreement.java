package vantage.rules.alignment;

/**
 * How well the marks on two scans coincide: from 0, when they have none or none was looked for, to 1.
 *
 * @param relief of bosses, chips and incisions
 * @param paint of edges in the colour
 */
public record Agreement(double relief, double paint) {
    public static final Agreement NONE = new Agreement(0, 0);
}
