package vantage.engine.retrieve.local;

import java.util.Arrays;
import vantage.engine.math.Vec3;
import vantage.engine.retrieve.piece.Support;

/**
 * The curves in which spheres about a keypoint cut the surface, each sampled at equal angles. Samples are numbered sphere
 * by sphere from the innermost. They are given in radii of the support, in a frame whose z is the keypoint's normal.
 */
public final class Contours {
    /** The outermost sphere leaves some of the support beyond it. */
    private static final double OUTERMOST = 0.9;

    /** A place that is further than this from every point is not on the surface. */
    private static final double ON_SURFACE = 0.16;

    /** In radians, so that a tangent plane that is nearly edge-on cannot throw a sample far. */
    private static final double LONGEST_STEP = 0.5;

    private static final int STEPS = 3;
    private static final double SETTLED = 0.08;

    private final float[] xs;
    private final float[] ys;
    private final float[] zs;
    private final Vec3[] facings;
    private final Vec3[] places;
    private final Vec3[] normals;

    /** The first sample of each curve lies towards {@code x}, a unit vector in the tangent plane. */
    public Contours(Support support, Vec3 x, int spheres, int angles) {
        Vec3 z = support.normal();
        Vec3 y = z.cross(x);
        xs = new float[support.count()];
        ys = new float[support.count()];
        zs = new float[support.count()];
        facings = new Vec3[support.count()];
        for (int k = 0; k < support.count(); k++) {
            xs[k] = (float) support.along(k, x);
            ys[k] = (float) support.along(k, y);
            zs[k] = (float) support.along(k, z);
            facings[k] = new Vec3(support.facing(k, x), support.facing(k, y), support.facing(k, z));
        }
        places = new Vec3[spheres * angles];
        normals = new Vec3[spheres * angles];
        Arrays.fill(normals, Vec3.ZERO);
        for (int angle = 0; angle < angles; angle++) {
            double radians = 2 * Math.PI * angle / angles;
            var out = new Vec3(StrictMath.cos(radians), StrictMath.sin(radians), 0);
            Vec3 direction = out;
            for (int sphere = 0; sphere < spheres; sphere++) {
                direction = trace(sphere * angles + angle, OUTERMOST * (sphere + 1) / spheres, out, direction);
            }
        }
    }

    public int count() {
        return places.length;
    }

    /** False where the surface ends before the sphere. */
    public boolean has(int sample) {
        return !normals[sample].equals(Vec3.ZERO);
    }

    /** Where the surface has ended, this is where it was heading. */
    public Vec3 place(int sample) {
        return places[sample];
    }

    public Vec3 normal(int sample) {
        return normals[sample];
    }

    /** The way that a sample moves over its sphere as it rises, in the half-plane of its angle. */
    public static Vec3 upwards(Vec3 place) {
        return place.cross(Vec3.Z).cross(place).unit();
    }

    /** Newton's method on the elevation, towards the tangent plane of the nearest point. Returns the direction found. */
    private Vec3 trace(int sample, double radius, Vec3 out, Vec3 start) {
        Vec3 direction = start;
        int nearest = -1;
        for (int step = 0; step < STEPS && xs.length > 0; step++) {
            nearest = nearest(direction.times(radius));
            Vec3 up = Vec3.Z.times(direction.dot(out)).minus(out.times(direction.z()));
            double gap = facings[nearest].dot(point(nearest).minus(direction.times(radius)));
            double rise = gap / (radius * Math.max(0.2, facings[nearest].dot(up)));
            direction = direction
                    .plus(up.times(Math.max(-LONGEST_STEP, Math.min(LONGEST_STEP, rise))))
                    .unit();
            if (Math.abs(rise * radius) < SETTLED) {
                break;
            }
        }
        places[sample] = direction.times(radius);
        if (nearest >= 0 && point(nearest).distanceTo(places[sample]) < ON_SURFACE) {
            normals[sample] = facings[nearest];
        }
        return direction;
    }

    private Vec3 point(int k) {
        return new Vec3(xs[k], ys[k], zs[k]);
    }

    private int nearest(Vec3 place) {
        float x = (float) place.x();
        float y = (float) place.y();
        float z = (float) place.z();
        int nearest = 0;
        float least = Float.POSITIVE_INFINITY;
        for (int k = 0; k < xs.length; k++) {
            float squared = (xs[k] - x) * (xs[k] - x) + (ys[k] - y) * (ys[k] - y) + (zs[k] - z) * (zs[k] - z);
            if (squared < least) {
                least = squared;
                nearest = k;
            }
        }
        return nearest;
    }
}
