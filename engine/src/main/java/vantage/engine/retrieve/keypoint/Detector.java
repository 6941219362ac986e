package vantage.engine.retrieve.keypoint;

import vantage.engine.retrieve.piece.Piece;

/** Chooses keypoints. */
@FunctionalInterface
public interface Detector {
    /** The numbers of at least one of the piece's points; the strongest first, where the detector ranks them. */
    int[] keypoints(Piece piece);
}
