package vantage.engine.retrieve.local;

import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.describe.PairAngles;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.retrieve.piece.Support;
import vantage.engine.retrieve.sets.Rows;

/**
 * Point feature histograms (Rusu, Blodow, Marton and Beetz, 2008): the joint histogram of the three angles between every
 * two neighbours. PFHRGB, from the Point Cloud Library, adds that of the ratios of their red, green and blue.
 */
public enum Pfh implements Descriptor {
    SHAPE,
    SHAPE_AND_COLOUR;

    private static final int BINS = 5;

    /** The pairs grow as the square of the neighbours, so only this many are paired. */
    private static final int MOST_NEIGHBOURS = 20;

    @Override
    public float[][] describe(Piece piece, int[] keypoints, double radius) {
        return piece.describe(keypoints, radius, this::of);
    }

    private float[] of(Support support) {
        PointCloud cloud = support.cloud();
        int[] points = IntStream.of(PointCloud.spread(support.count(), MOST_NEIGHBOURS))
                .map(support::point)
                .toArray();
        var shape = new Histogram(BINS * BINS * BINS);
        var colour = new Histogram(BINS * BINS * BINS);
        var pair = new PairAngles();
        for (int first = 0; first < points.length; first++) {
            for (int second = 0; second < first; second++) {
                boolean inOrder = isSource(cloud, points[first], points[second]);
                int source = points[inOrder ? first : second];
                int target = points[inOrder ? second : first];
                addAngles(shape, pair, cloud, source, target);
                if (this == SHAPE_AND_COLOUR && cloud.hasColours()) {
                    addRatios(colour, cloud.colour(source), cloud.colour(target));
                }
            }
        }
        return this == SHAPE ? shape.roots() : Rows.blended(shape.roots(), colour.roots(), 0.5);
    }

    /** The source of a pair is the point whose normal is nearer to the line towards the other. */
    private static boolean isSource(PointCloud cloud, int point, int other) {
        return cloud.normal(point)
                        .plus(cloud.normal(other))
                        .dot(cloud.offset(other).minus(cloud.offset(point)))
                > 0;
    }

    private static void addAngles(Histogram shape, PairAngles pair, PointCloud cloud, int source, int target) {
        float distance = (float) cloud.offset(source).distanceTo(cloud.offset(target));
        if (distance > 0) {
            pair.measure(cloud, source, target, distance);
            shape.across(pair.rise(), BINS)
                    .across(pair.twist(), BINS)
                    .across(pair.bend(), BINS)
                    .add(1);
        }
    }

    /** A ratio r is binned as r / (1 + r), which has no seam at 1, where most pairs lie. */
    private static void addRatios(Histogram colour, int source, int target) {
        for (int shift = 0; shift < 24; shift += 8) {
            double own = 1 + ((source >> shift) & 255);
            double other = 1 + ((target >> shift) & 255);
            colour.along(own / (own + other), BINS);
        }
        colour.add(1);
    }
}
