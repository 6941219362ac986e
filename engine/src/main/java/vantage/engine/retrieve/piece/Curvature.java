package vantage.engine.retrieve.piece;

import vantage.engine.math.Vec3;

/**
 * The quadric z = -(a x² + 2 b x y + c y²) / 2 over the tangent plane at a point, with lengths in radii of the support.
 * Its curvatures are positive where the surface bulges.
 */
public record Curvature(double a, double b, double c, Vec3 x, Vec3 y) {
    /** Keeps the fit finite, and flat, in a direction in which there are no neighbours. */
    private static final double DAMPING = 1e-3;

    /** Fits the quadric's slopes to the normals, by least squares. Unlike a fit to the heights, that holds at a border. */
    public static Curvature of(Support support) {
        Vec3 x = support.normal().perpendicular();
        Vec3 y = support.normal().cross(x);
        double uu = DAMPING;
        double vv = DAMPING;
        double uv = 0;
        double alongX = 0;
        double alongY = 0;
        double across = 0;
        for (int k = 0; k < support.count(); k++) {
            double u = support.along(k, x);
            double v = support.along(k, y);
            uu += u * u;
            vv += v * v;
            uv += u * v;
            alongX += u * support.facing(k, x);
            alongY += v * support.facing(k, y);
            across += v * support.facing(k, x) + u * support.facing(k, y);
        }
        double b = (across - uv * (alongX / uu + alongY / vv)) / ((uu + vv) * (1 - uv * uv / (uu * vv)));
        return new Curvature((alongX - uv * b) / uu, b, (alongY - uv * b) / vv, x, y);
    }

    public double gaussian() {
        return a * c - b * b;
    }

    public double mean() {
        return (a + c) / 2;
    }

    /** The direction, or its opposite, in which the surface bulges most. */
    public Vec3 sharpest() {
        double angle = StrictMath.atan2(2 * b, a - c) / 2;
        return x.times(StrictMath.cos(angle)).plus(y.times(StrictMath.sin(angle)));
    }

    /** Dorai and Jain (1997): 0 for a cup, 0.25 for a rut, 0.5 for a saddle, 0.75 for a ridge and 1 for a cap. */
    public double shapeIndex() {
        return 0.5 + StrictMath.atan2(mean(), Math.sqrt((a - c) * (a - c) / 4 + b * b)) / Math.PI;
    }
}
