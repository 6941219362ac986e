package vantage.engine.retrieve.local;

import java.util.stream.IntStream;
import vantage.engine.math.Vec3;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.retrieve.piece.Support;
import vantage.engine.retrieve.sets.Rows;

/**
 * Point signatures (Chua and Jarvis, 1997): a sphere about the keypoint cuts the surface in a curve, and the signature is
 * that curve's height above a plane through the keypoint at every 15°, starting from the greatest. As in the paper, there
 * are two spheres. The plane is the tangent plane, which a curve that a border cuts short cannot tilt.
 */
public final class PointSignature implements Descriptor {
    private static final int ANGLES = 24;

    /** Points beyond this share of a sphere's radius are taken to lie on its curve. */
    private static final double SHELL = 0.6;

    /** In angles: how far round the curve a point has a say. */
    private static final int REACH = 2;

    @Override
    public float[][] describe(Piece piece, int[] keypoints, double radius) {
        float[][] inner = piece.describe(keypoints, SHELL * radius, PointSignature::of);
        float[][] outer = piece.describe(keypoints, radius, PointSignature::of);
        return IntStream.range(0, keypoints.length)
                .mapToObj(k -> Rows.blended(inner[k], outer[k], 0.5))
                .toArray(float[][]::new);
    }

    private static float[] of(Support support) {
        var star = new Star(support, ANGLES);
        Vec3 normal = support.normal();
        float[] heights = new float[ANGLES];
        float[] weights = new float[ANGLES];
        for (int k = 0; k < support.count(); k++) {
            if (support.distance(k) > SHELL) {
                // The height at which an arc from the keypoint through this point would meet the sphere.
                double height = support.along(k, normal) / (support.distance(k) * support.distance(k));
                double beam = star.beam(k);
                for (int angle = (int) beam - REACH + 1; angle <= (int) beam + REACH; angle++) {
                    float weight = (float) (REACH - Math.abs(angle - beam));
                    heights[Math.floorMod(angle, ANGLES)] += weight * (float) height;
                    weights[Math.floorMod(angle, ANGLES)] += weight;
                }
            }
        }
        return Star.fromGreatest(means(heights, weights));
    }

    /** Where the surface ends before the sphere, the curve is taken to go on as it does on the opposite side. */
    private static float[] means(float[] sums, float[] weights) {
        float[] means = new float[ANGLES];
        for (int angle = 0; angle < ANGLES; angle++) {
            int known = weights[angle] > 0 ? angle : (angle + ANGLES / 2) % ANGLES;
            means[angle] = weights[known] > 0 ? sums[known] / weights[known] : 0;
        }
        return means;
    }
}
