package vantage.rules.scene;

/**
 * A flat surface that was taken for what the object stood on, and went.
 *
 * @param onTurntable whether a turntable had already gone from under it
 */
public record Removal(Flat flat, boolean onTurntable) {}
