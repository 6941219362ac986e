package vantage.engine.retrieve.recognise;

import vantage.engine.cloud.PointCloud;
import vantage.engine.retrieve.keypoint.Detector;
import vantage.engine.retrieve.local.Descriptor;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.retrieve.sets.Features;

/**
 * How a piece becomes a set of descriptors.
 *
 * @param radius of the support, in sizes of the piece
 */
public record Recipe(Detector detector, Descriptor descriptor, double radius) {
    /** Keypoints count as close up to this many sizes apart. */
    private static final double CLOSE = 1;

    Features features(Piece piece) {
        int[] keypoints = detector.keypoints(piece);
        PointCloud places = piece.points().select(keypoints);
        return new Features(descriptor.describe(piece, keypoints, radius), (x, y) -> {
            double apart = places.offset(x).distanceTo(places.offset(y)) / (CLOSE * piece.size());
            return Math.max(0, 1 - apart * apart);
        });
    }

    Recipe with(Detector other) {
        return new Recipe(other, descriptor, radius);
    }
}
