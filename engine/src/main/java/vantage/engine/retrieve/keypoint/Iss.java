package vantage.engine.retrieve.keypoint;

import vantage.engine.retrieve.piece.Axes;
import vantage.engine.retrieve.piece.Piece;

/**
 * The keypoints of intrinsic shape signatures (Zhong, 2009): points whose neighbours spread most in their thinnest
 * direction, and by three different amounts, so that their axes can be found again. The points of a piece are evenly
 * spread, so they need none of the paper's weights for density.
 */
public final class Iss implements Detector {
    private static final double DISTINCT = 0.975;

    @Override
    public int[] keypoints(Piece piece) {
        return Peaks.of(piece, ring -> saliency(Axes.of(ring, distance -> 1)));
    }

    private static double saliency(Axes axes) {
        boolean distinct = axes.middle() < DISTINCT * axes.widest() && axes.thinnest() < DISTINCT * axes.middle();
        return distinct ? axes.thinnest() : 0;
    }
}
