package vantage.engine.render;

import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;

/** A distant light, and the shadow that a model casts in it. */
final class Lamp {
    static final int PIXELS = 256;

    /** The unit vector towards the light. */
    final Vec3 direction;

    final double strength;

    private final Vec3 centre;
    private final Vec3 across;
    private final Vec3 down;
    private final float[] heights;

    Lamp(Mesh mesh, Sphere bounds, Vec3 direction, double strength) {
        this.direction = direction;
        this.strength = strength;
        centre = bounds.centre();
        across = direction.perpendicular().times(PIXELS / (2 * bounds.radius()));
        down = direction.cross(across);
        heights = new DepthBuffer(mesh, this::project, PIXELS, PIXELS).nearness();
    }

    /** The share of the light that reaches a place, blended between four pixels so that shadows have no steps. */
    double share(double x, double y, double z) {
        double column = along(across, x, y, z) + PIXELS / 2.0 - 0.5;
        double row = along(down, x, y, z) + PIXELS / 2.0 - 0.5;
        double height = along(direction, x, y, z);
        if (column < 0 || column >= PIXELS - 1 || row < 0 || row >= PIXELS - 1) {
            return 1;
        }
        return Bilinear.at(
                column,
                row,
                lit((int) column, (int) row, height),
                lit((int) column + 1, (int) row, height),
                lit((int) column, (int) row + 1, height),
                lit((int) column + 1, (int) row + 1, height));
    }

    private double lit(int column, int row, double height) {
        return heights[row * PIXELS + column] <= height ? 1 : 0;
    }

    private Vec3 project(Vec3 place) {
        return new Vec3(
                along(across, place.x(), place.y(), place.z()) + PIXELS / 2.0,
                along(down, place.x(), place.y(), place.z()) + PIXELS / 2.0,
                along(direction, place.x(), place.y(), place.z()));
    }

    private double along(Vec3 axis, double x, double y, double z) {
        return (x - centre.x()) * axis.x() + (y - centre.y()) * axis.y() + (z - centre.z()) * axis.z();
    }
}
