package vantage.engine.retrieve.views;

import vantage.engine.retrieve.DepthImage;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.piece.Curvature;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.retrieve.piece.Support;
import vantage.engine.retrieve.sets.Rows;
import vantage.engine.retrieve.sets.VectorDistance;
import vantage.engine.retrieve.sets.Vectors;

/**
 * The shape spectrum of COSMOS: how much of a view's area has each shape index. Method: Dorai and Jain, 1997. Spectra are
 * kept as cumulative shares, whose city-block distance is the earth mover's. Most views of pots have much the same
 * spectrum, so that of COSMOS's other measure, the curvedness, is added.
 */
public final class ShapeSpectra extends RangeMethod {
    static final int BINS = 24;

    /** A curvedness of this much, per radius of the ring that it is measured on, is in the middle of its spectrum. */
    private static final double USUAL_CURVEDNESS = 0.25;

    @Override
    public String name() {
        return "shape-spectra";
    }

    @Override
    public Index open(Entries entries) {
        return entries.measuredBy(Rows::read, (query, workers) -> {
            float[][] sought = vectors(query.pictures());
            return model -> Vectors.nearest(sought, model, VectorDistance.L1);
        });
    }

    @Override
    float[] vector(DepthImage picture) {
        Piece piece = surface(picture);
        Support ring = piece.ring();
        float[] spectra = new float[2 * BINS];
        for (int point = 0; point < piece.count(); point++) {
            Curvature bend = Curvature.of(ring.about(point));
            double shapeIndex = bend.shapeIndex();
            double curvedness = Math.sqrt(Math.max(0, 2 * bend.mean() * bend.mean() - bend.gaussian()));
            for (int bin = 0; bin < BINS; bin++) {
                spectra[bin] += below(shapeIndex, bin) / piece.count();
                spectra[BINS + bin] += below(curvedness / (curvedness + USUAL_CURVEDNESS), bin) / piece.count();
            }
        }
        return spectra;
    }

    /** How much of a bin lies above a value from 0 to 1. */
    private static float below(double value, int bin) {
        return (float) Math.max(0, Math.min(1, bin + 1 - value * BINS));
    }
}
