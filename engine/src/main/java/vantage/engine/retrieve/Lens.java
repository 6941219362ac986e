package vantage.engine.retrieve;

import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * A pinhole camera with a square picture.
 *
 * @param pitch the tangent of the angle that the middle pixel spans
 */
public record Lens(Pose worldFromCamera, double pitch, int across) {
    /** A lens whose picture reaches this tangent from the target. */
    public static Lens aimed(Vec3 eye, Vec3 target, double widestSlope, int across) {
        return new Lens(Pose.looking(eye, target, Vec3.Y), 2 * widestSlope / across, across);
    }

    /** The column or row on which a line of sight falls. Pixels have their centres at whole numbers. */
    public double pixel(double slope) {
        return slope / pitch + (across - 1) / 2.0;
    }

    public double slope(int columnOrRow) {
        return (columnOrRow - (across - 1) / 2.0) * pitch;
    }

    /** The line of sight of a pixel, in the camera's frame, as far as a depth of 1. */
    public Vec3 ray(int pixel) {
        return new Vec3(slope(pixel % across), slope(pixel / across), 1);
    }
}
