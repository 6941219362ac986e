package vantage.rules.capture;

/**
 * What the size that was given for an object does to a scan by hand.
 *
 * @param kept how many of its points lie within that size
 * @param cutOff how many adjoin those, but lie beyond it
 */
public record Crop(int kept, int cutOff) {}
