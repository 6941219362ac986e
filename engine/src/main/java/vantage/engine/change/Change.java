package vantage.engine.change;

/**
 * What differs by more than the noise. Shares are of the earlier surface that could be compared.
 *
 * @param share that has changed
 */
public record Change(double share, double volumeLost, double volumeGained) {}
