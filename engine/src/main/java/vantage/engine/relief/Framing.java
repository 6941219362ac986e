package vantage.engine.relief;

import vantage.engine.math.Vec3;

/**
 * How a picture shows a relief, whose axes are x right, y up and z towards the camera, from the picture's middle.
 *
 * @param width of all that the picture shows at z = 0
 * @param height likewise
 * @param narrowing the share by which the view narrows for each unit of z; 0 for a camera that is far away
 */
public record Framing(double width, double height, double narrowing) {
    /** The point at this height that is seen so far across and so far down the picture, each from 0 to 1. */
    public Vec3 point(double u, double v, double z) {
        return new Vec3((u - 0.5) * width * spread(z), (0.5 - v) * height * spread(z), z);
    }

    /** So many times as wide and as high. */
    public Framing times(double factor) {
        return new Framing(factor * width, factor * height, narrowing);
    }

    public double u(Vec3 point) {
        return 0.5 + point.x() / (width * spread(point.z()));
    }

    public double v(Vec3 point) {
        return 0.5 - point.y() / (height * spread(point.z()));
    }

    private double spread(double z) {
        return 1 - narrowing * z;
    }
}
