package vantage.engine.clean;

import java.util.Arrays;
import vantage.engine.cloud.Neighbourhoods;
import vantage.engine.math.Quantiles;
import vantage.engine.work.Workers;

/** Tells the points that lie far from the rest, or far off the plane of their neighbours. */
public final class Outliers {
    /** Surface seen at a slant is sparse, but not this many times sparser than usual. */
    private static final double SPARSEST = 6;

    private final Neighbourhoods around;
    private final Planes planes;
    private final double[] spacings;
    private final double spacing;
    private final double noise;

    public Outliers(Neighbourhoods around, Planes planes) {
        this.around = around;
        this.planes = planes;
        spacings = new double[planes.unoriented().size()];
        Arrays.setAll(spacings, point -> Survey.spacing(around.distance(point, around.size() - 1), around.size()));
        spacing = Quantiles.median(spacings);
        noise = planes.noise();
    }

    /** For each point, whether it is one. */
    public boolean[] find(Workers workers) {
        boolean[] outlying = new boolean[spacings.length];
        workers.forEachChunk(outlying.length, (from, to) -> {
            for (int point = from; point < to; point++) {
                outlying[point] = isOutlier(point);
            }
        });
        return outlying;
    }

    double spacing() {
        return spacing;
    }

    double spacingAt(int point) {
        return spacings[point];
    }

    double noise() {
        return noise;
    }

    /** A corner stands about one spacing off the plane of its neighbours, and must stay. */
    private boolean isOutlier(int point) {
        double sum = 0;
        for (int rank = 0; rank < around.size(); rank++) {
            sum += spacings[around.neighbour(point, rank)];
        }
        double theirSpacing = sum / around.size();
        return spacings[point] > SPARSEST * spacing
                || spacings[point] > 2.5 * theirSpacing
                || planes.offPlane(point) > Math.max(5 * noise, 1.5 * theirSpacing);
    }
}
