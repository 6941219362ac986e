package vantage.engine.paint;

import vantage.engine.image.Srgb;
import vantage.engine.math.Vec3;

/**
 * Turns the colours that a camera gave into true ones. The linear light in each channel is raised to a power, which
 * undoes the contrast that cameras add, and the three are then mixed.
 *
 * @param red how much of each channel goes into the true red
 */
public record ColourCorrection(double power, Vec3 red, Vec3 green, Vec3 blue) {
    public static final ColourCorrection NONE = new ColourCorrection(1, Vec3.X, Vec3.Y, Vec3.Z);

    /** From linear light to linear light. */
    public Vec3 apply(Vec3 light) {
        Vec3 even = raised(light, power);
        return new Vec3(red.dot(even), green.dot(even), blue.dot(even));
    }

    int colour(double r, double g, double b) {
        return Srgb.colour(apply(new Vec3(r, g, b)));
    }

    static Vec3 raised(Vec3 light, double power) {
        return power == 1
                ? light
                : new Vec3(
                        StrictMath.pow(light.x(), power),
                        StrictMath.pow(light.y(), power),
                        StrictMath.pow(light.z(), power));
    }
}
