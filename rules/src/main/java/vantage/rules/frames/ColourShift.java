package vantage.rules.frames;

/**
 * The best shift of the colour pictures against the depths.
 *
 * @param gain the share by which it makes the colours of object and table less alike
 * @param millimetres how far apart it puts the two cameras
 */
public record ColourShift(double gain, double millimetres) {}
