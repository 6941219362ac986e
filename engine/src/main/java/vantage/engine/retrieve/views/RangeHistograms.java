package vantage.engine.retrieve.views;

import vantage.engine.cloud.PointCloud;
import vantage.engine.retrieve.DepthImage;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.local.Histogram;
import vantage.engine.retrieve.piece.Curvature;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.retrieve.piece.Support;
import vantage.engine.retrieve.sets.Rows;
import vantage.engine.retrieve.sets.VectorDistance;
import vantage.engine.retrieve.sets.Vectors;

/**
 * A joint histogram of the depth, the normal and the shape index of a range image. Method: Hetzel, Leibe, Levi and
 * Schiele, 2001, with Hellinger's distance for χ², which it closely follows.
 *  Normals are measured along and across the picture's long axis, so the scanner may be rolled.
 */
public final class RangeHistograms extends RangeMethod {
    private static final int BINS = 4;

    /** The greatest part of a normal that is well seen to lie across the line of sight. */
    private static final double STEEPEST = Math.sqrt(1 - DepthImage.WELL_SEEN * DepthImage.WELL_SEEN);

    @Override
    public String name() {
        return "range-histograms";
    }

    @Override
    public Index open(Entries entries) {
        return entries.measuredBy(Rows::read, (query, workers) -> {
            float[][] sought = vectors(query.pictures());
            return model -> Vectors.nearest(sought, model, VectorDistance.L2);
        });
    }

    @Override
    float[] vector(DepthImage picture) {
        Piece piece = surface(picture);
        PointCloud points = piece.points();
        Support ring = piece.ring();
        var histogram = new Histogram(BINS * BINS * BINS * BINS);
        for (int point = 0; point < piece.count(); point++) {
            histogram
                    .along(0.5 + points.z(point) / piece.size(), BINS)
                    .along(Math.abs(points.normalX(point)) / STEEPEST, BINS)
                    .along(Math.abs(points.normalY(point)) / STEEPEST, BINS)
                    .along(Curvature.of(ring.about(point)).shapeIndex(), BINS)
                    .add(1);
        }
        return histogram.roots();
    }
}
