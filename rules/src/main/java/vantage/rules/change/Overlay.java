package vantage.rules.change;

/**
 * How two digitisations meet.
 *
 * @param compared the share of the earlier surface that both measured
 * @param noise the standard deviation of their distance where nothing changed, as a share of the object's size
 */
public record Overlay(double compared, double noise) {}
