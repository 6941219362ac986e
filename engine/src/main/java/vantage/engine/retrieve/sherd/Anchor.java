package vantage.engine.retrieve.sherd;

import java.nio.ByteBuffer;
import java.util.List;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.retrieve.Placing;
import vantage.engine.retrieve.local.Contours;
import vantage.engine.retrieve.piece.Curvature;
import vantage.engine.retrieve.piece.Support;

/**
 * The frame and the radius in which a point signature was taken, so that one match between a sherd and a model gives a
 * pose and a scale.
 *
 * @param x in the tangent plane
 */
record Anchor(Vec3 place, Vec3 normal, Vec3 x, double radius) {
    /** Of a support's radius, the spacing to which a surface is thinned for it. */
    static final double SPACING = 1.0 / 6;

    private static final int SPHERES = 3;
    private static final int ANGLES = 12;
    static final int SAMPLES = SPHERES * ANGLES;
    static final int BYTES = 10 * Float.BYTES;

    /** Its x is where the surface bends most, which can be found again but for its sign. */
    static Anchor of(Support support, double radius) {
        return new Anchor(
                support.cloud().position(support.centre()),
                support.normal(),
                Curvature.of(support).sharpest(),
                radius);
    }

    static Anchor read(ByteBuffer in) {
        return new Anchor(vector(in), vector(in), vector(in), in.getFloat());
    }

    /** The signature that the other sign of x would have given. */
    static float[] reversed(float[] signature) {
        float[] reversed = new float[SAMPLES];
        for (int sample = 0; sample < SAMPLES; sample++) {
            reversed[sample] = signature[sample / ANGLES * ANGLES + (sample + ANGLES / 2) % ANGLES];
        }
        return reversed;
    }

    void write(ByteBuffer out) {
        for (Vec3 vector : List.of(place, normal, x)) {
            out.putFloat((float) vector.x()).putFloat((float) vector.y()).putFloat((float) vector.z());
        }
        out.putFloat((float) radius);
    }

    Anchor reversed() {
        return new Anchor(place, normal, x.times(-1), radius);
    }

    Contours contours(Support support) {
        return new Contours(support, x, SPHERES, ANGLES);
    }

    /** Lays the model that this is on so that it falls on an anchor of a sherd. */
    Placing laidOn(Anchor other) {
        double scale = other.radius / radius;
        return Placing.uniform(other.pose(1).times(pose(scale).inverse()), scale);
    }

    private Pose pose(double scale) {
        return Pose.translation(place.times(scale)).times(Pose.looking(Vec3.ZERO, normal, x));
    }

    private static Vec3 vector(ByteBuffer in) {
        return new Vec3(in.getFloat(), in.getFloat(), in.getFloat());
    }
}
