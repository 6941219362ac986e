package vantage.engine.photo;

import vantage.engine.math.Vec3;

/**
 * How a lens bends straight lines, in OpenCV's model, of which the pinhole and radial models are special cases. It
 * moves the place (x/z, y/z) along its radius by the factor (1 + k1 r² + k2 r⁴ + k3 r⁶) / (1 + k4 r² + k5 r⁴ + k6 r⁶),
 * and sideways by p1 and p2.
 */
public record Distortion(double k1, double k2, double p1, double p2, double k3, double k4, double k5, double k6) {
    public static final Distortion NONE = radial(0, 0);

    private static final int MOST_STEPS = 50;
    private static final double NUDGE = 1e-6;
    private static final double CLOSE_ENOUGH = 1e-12;
    /** The tangent of 80°, beyond which no lens of this model sees. */
    private static final double WIDEST = 5.67;

    public static Distortion radial(double k1, double k2) {
        return new Distortion(k1, k2, 0, 0, 0, 0, 0, 0);
    }

    public double x(double x, double y) {
        double r2 = x * x + y * y;
        return x * stretch(r2) + 2 * p1 * x * y + p2 * (r2 + 2 * x * x);
    }

    public double y(double x, double y) {
        double r2 = x * x + y * y;
        return y * stretch(r2) + 2 * p2 * x * y + p1 * (r2 + 2 * y * y);
    }

    /** The place, with z = 1, that is moved to this one; found by Newton's method. */
    Vec3 undone(double movedX, double movedY) {
        double x = movedX;
        double y = movedY;
        for (int step = 0; step < MOST_STEPS; step++) {
            double atX = x(x, y);
            double atY = y(x, y);
            if (Math.abs(movedX - atX) + Math.abs(movedY - atY) < CLOSE_ENOUGH) {
                break;
            }
            double xx = x(x + NUDGE, y) - atX;
            double xy = x(x, y + NUDGE) - atX;
            double yx = y(x + NUDGE, y) - atY;
            double yy = y(x, y + NUDGE) - atY;
            double scale = NUDGE / (xx * yy - xy * yx);
            x += scale * (yy * (movedX - atX) - xy * (movedY - atY));
            y += scale * (xx * (movedY - atY) - yx * (movedX - atX));
        }
        return new Vec3(x, y, 1);
    }

    /** The radius at which the polynomial turns back, and would bring what lies outside the picture into it. */
    double reach() {
        double step = 0.01;
        double radius = 0;
        while (radius < WIDEST && moved(radius + step) > moved(radius)) {
            radius += step;
        }
        return radius;
    }

    /** For the picture turned a quarter clockwise. The sideways term turns as the vector (p2, p1) does. */
    Distortion turned() {
        return new Distortion(k1, k2, p2, 0 - p1, k3, k4, k5, k6);
    }

    private double moved(double radius) {
        return radius * stretch(radius * radius);
    }

    private double stretch(double r2) {
        return (1 + r2 * (k1 + r2 * (k2 + r2 * k3))) / (1 + r2 * (k4 + r2 * (k5 + r2 * k6)));
    }
}
