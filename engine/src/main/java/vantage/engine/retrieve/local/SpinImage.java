package vantage.engine.retrieve.local;

import vantage.engine.math.Vec3;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.retrieve.piece.Support;

/**
 * Spin images (Johnson and Hebert, 1999): where the neighbours fall on a sheet that spins about the normal, α out from it
 * and β along it.
 */
public final class SpinImage implements Descriptor {
    private static final int COLUMNS = 6;
    private static final int ROWS = 11;

    @Override
    public float[][] describe(Piece piece, int[] keypoints, double radius) {
        return piece.describe(keypoints, radius, SpinImage::of);
    }

    private static float[] of(Support support) {
        Vec3 normal = support.normal();
        var image = new Histogram(COLUMNS * ROWS);
        for (int k = 0; k < support.count(); k++) {
            double beta = support.along(k, normal);
            double alpha = Math.sqrt(Math.max(0, support.distance(k) * support.distance(k) - beta * beta));
            image.along(alpha, COLUMNS).across(beta, ROWS).add(1);
        }
        return image.roots();
    }
}
