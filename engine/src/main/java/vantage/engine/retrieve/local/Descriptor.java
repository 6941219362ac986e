package vantage.engine.retrieve.local;

import vantage.engine.retrieve.piece.Piece;

/** Describes the surface about keypoints. */
@FunctionalInterface
public interface Descriptor {
    /**
     * One row for each keypoint. All rows have the same number of values, and a Euclidean length of about 1 or less.
     *
     * @param radius of the support, in sizes of the piece
     */
    float[][] describe(Piece piece, int[] keypoints, double radius);
}
