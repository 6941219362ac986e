package vantage.rules.camera;

/**
 * How much of the object one picture shows.
 *
 * @param pictures how many are taken at each stop to cover it all
 */
public record Frame(int pictures) {}
