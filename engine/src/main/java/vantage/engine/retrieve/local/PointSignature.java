package vantage.engine.retrieve.local;

import vantage.engine.retrieve.piece.Curvature;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.retrieve.piece.Support;

/**
 * Point signatures (Chua and Jarvis, 1997): a sphere about the keypoint cuts the surface in a curve, and the signature is
 * that curve's height above a plane through the keypoint at every 15°, starting from the greatest. As in the paper, there
 * are two spheres. The plane is the tangent plane, which a curve that a border cuts short cannot tilt.
 */
public final class PointSignature implements Descriptor {
    private static final int SPHERES = 2;
    private static final int ANGLES = 24;

    @Override
    public float[][] describe(Piece piece, int[] keypoints, double radius) {
        return piece.describe(keypoints, radius, PointSignature::of);
    }

    /** Both curves start where they are highest together. */
    private static float[] of(Support support) {
        var contours = new Contours(support, Curvature.of(support).sharpest(), SPHERES, ANGLES);
        int start = 0;
        double[] sums = new double[ANGLES];
        for (int angle = 0; angle < ANGLES; angle++) {
            for (int sphere = 0; sphere < SPHERES; sphere++) {
                sums[angle] += contours.place(sphere * ANGLES + angle).z();
            }
            start = sums[angle] > sums[start] ? angle : start;
        }
        float[] signature = new float[contours.count()];
        for (int sample = 0; sample < signature.length; sample++) {
            double height = contours.place(sample / ANGLES * ANGLES + (start + sample) % ANGLES)
                    .z();
            signature[sample] = (float) (height / Math.sqrt(ANGLES));
        }
        return signature;
    }
}
