package vantage.engine.describe;

import vantage.engine.cloud.AllNearest;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.PointCloud;
import vantage.engine.work.Workers;

/**
 * Fast point feature histograms (Rusu, Blodow and Beetz, 2009): how the normals about a point turn relative to its own.
 * Each angle is binned by its sine or cosine, shared between the two nearest bins so that gently curved surfaces still
 * differ. The result is the square root of each bin, which makes Euclidean distance the Hellinger distance.
 */
public final class Fpfh {
    private static final int BINS = 11;
    private static final int LENGTH = 3 * BINS;
    private static final float LAST_PLACE = BINS - 1.001f;
    private static final int MOST_NEIGHBOURS = 128;

    private final PointCloud cloud;
    private final int[][] neighbours;
    private final float[] own;

    private Fpfh(PointCloud cloud) {
        this.cloud = cloud;
        neighbours = new int[cloud.size()][];
        own = new float[LENGTH * cloud.size()];
    }

    /** Takes a thinned cloud with oriented normals; the radius should be about five times its spacing. */
    public static Descriptors describe(PointCloud cloud, double radius, Workers workers) {
        var fpfh = new Fpfh(cloud);
        AllNearest.forEachPoint(cloud, MOST_NEIGHBOURS, (float) radius, workers, () -> {
            var pair = new PairAngles();
            return (point, near) -> fpfh.binNeighbours(point, near, pair);
        });
        float[][] dimensions = new float[LENGTH][cloud.size()];
        workers.forEachChunk(cloud.size(), (from, to) -> fpfh.blend(from, to, dimensions));
        return new Descriptors(dimensions);
    }

    private void binNeighbours(int point, Neighbours near, PairAngles pair) {
        neighbours[point] = new int[near.size()];
        float weight = 1f / Math.max(1, near.size() - 1);
        for (int rank = 0; rank < near.size(); rank++) {
            neighbours[point][rank] = near.point(rank);
            if (near.distanceSquared(rank) > 0) {
                pair.measure(cloud, point, near.point(rank), (float) Math.sqrt(near.distanceSquared(rank)));
                bin(LENGTH * point, pair.rise(), weight);
                bin(LENGTH * point + BINS, pair.twist(), weight);
                bin(LENGTH * point + 2 * BINS, pair.bend(), weight);
            }
        }
    }

    private void bin(int first, float value, float weight) {
        float place = (value + 1) / 2 * (BINS - 1);
        place = place < 0 ? 0 : place > LAST_PLACE ? LAST_PLACE : place;
        int below = (int) place;
        own[first + below] += weight * (below + 1 - place);
        own[first + below + 1] += weight * (place - below);
    }

    /** Half of a descriptor is the point's own histogram, and half the mean of those about it. */
    private void blend(int from, int to, float[][] dimensions) {
        float[] sum = new float[LENGTH];
        for (int point = from; point < to; point++) {
            for (int other : neighbours[point]) {
                for (int bin = 0; bin < LENGTH; bin++) {
                    sum[bin] += own[LENGTH * other + bin];
                }
            }
            for (int bin = 0; bin < LENGTH; bin++) {
                dimensions[bin][point] =
                        (float) Math.sqrt((own[LENGTH * point + bin] + sum[bin] / neighbours[point].length) / 2);
                sum[bin] = 0;
            }
        }
    }
}
