package vantage.rules.picks;

/**
 * Three pairs of picked points. Both measures are shares of the scan's size.
 *
 * @param breadth of their triangle, where it is narrowest
 * @param miss how far partners lie apart once the scan has been moved to fit them
 */
public record Triangle(double breadth, double miss) {}
