package vantage.engine.retrieve.local;

import java.util.stream.IntStream;
import vantage.engine.retrieve.piece.Curvature;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.retrieve.piece.Support;

/**
 * Local surface patches (Chen and Bhanu, 2007): the joint histogram of the neighbours' shape indices and of the angles
 * between their normals and the keypoint's.
 */
public final class SurfacePatch implements Descriptor {
    private static final int SHAPE_BINS = 13;
    private static final int ANGLE_BINS = 6;

    @Override
    public float[][] describe(Piece piece, int[] keypoints, double radius) {
        Support ring = piece.ring();
        double[] shapeIndices = IntStream.range(0, piece.count())
                .mapToDouble(point -> Curvature.of(ring.about(point)).shapeIndex())
                .toArray();
        return piece.describe(keypoints, radius, support -> of(support, shapeIndices));
    }

    private static float[] of(Support support, double[] shapeIndices) {
        var patch = new Histogram(SHAPE_BINS * ANGLE_BINS);
        for (int k = 0; k < support.count(); k++) {
            patch.along(shapeIndices[support.point(k)], SHAPE_BINS)
                    .along(support.turn(k), ANGLE_BINS)
                    .add(1);
        }
        return patch.roots();
    }
}
