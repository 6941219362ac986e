package vantage.engine.retrieve.keypoint;

import vantage.engine.retrieve.piece.Curvature;
import vantage.engine.retrieve.piece.Piece;

/**
 * Harris 3D (Sipiran and Bustos, 2011): the corner response of the quadric about each point, taken as an image. The
 * quadric stands on the tangent plane, so the paper's linear terms are zero.
 */
public final class Harris3D implements Detector {
    private static final double EDGE_PENALTY = 0.04;

    @Override
    public int[] keypoints(Piece piece) {
        return Peaks.of(piece, ring -> response(Curvature.of(ring)));
    }

    private static double response(Curvature quadric) {
        double xx = quadric.a() * quadric.a() + quadric.b() * quadric.b();
        double yy = quadric.b() * quadric.b() + quadric.c() * quadric.c();
        double xy = quadric.a() * quadric.b() + quadric.b() * quadric.c();
        return xx * yy - xy * xy - EDGE_PENALTY * (xx + yy) * (xx + yy);
    }
}
