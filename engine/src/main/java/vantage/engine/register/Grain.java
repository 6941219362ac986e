package vantage.engine.register;

import java.util.stream.IntStream;
import vantage.engine.cloud.Neighbourhoods;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.work.Workers;

/**
 * How the look of a surface changes about each point. Channel 0 is how far a point stands proud of its neighbours; the
 * others are the logarithms of red, green and blue, so that exposure does not matter.
 */
final class Grain {
    static final int CHANNELS = 4;

    private static final int NEIGHBOURS = 12;

    /** In cells: a point that is this far from the middle of its neighbours has them all to one side. */
    private static final double LOPSIDED = 0.6;

    /** Added to each colour, so that the noise in dark ones is not taken for contrast. */
    private static final int DARKEST = 24;

    private final PointCloud points;
    private final Neighbourhoods around;
    private final boolean[] border;

    /** For each point and channel in turn, the three parts of the change across one cell. */
    private final float[] gradients;

    Grain(PointCloud points, double cell, Workers workers) {
        this.points = points;
        around = new Neighbourhoods(points, NEIGHBOURS, workers);
        border = new boolean[points.size()];
        gradients = new float[3 * CHANNELS * points.size()];
        double[] proud = new double[points.size()];
        for (int point = 0; point < points.size(); point++) {
            Vec3 sum = Vec3.ZERO;
            double spread = Double.MIN_NORMAL;
            for (int rank = 0; rank < around.size(); rank++) {
                Vec3 step = step(point, rank);
                sum = sum.plus(step);
                spread += step.dot(step);
            }
            // As if the neighbours were always two cells away, so that an even curve gives an even value.
            proud[point] = -sum.dot(points.normal(point)) * 4 * cell * cell / spread;
            border[point] = sum.cross(points.normal(point)).length() > LOPSIDED * cell * around.size();
        }
        differentiate(0, proud, cell);
        for (int channel = 1; channel < CHANNELS && points.hasColours(); channel++) {
            int bit = 8 * (channel - 1);
            differentiate(
                    channel,
                    IntStream.range(0, points.size())
                            .mapToDouble(point -> StrictMath.log(DARKEST + ((points.colour(point) >> bit) & 255)))
                            .toArray(),
                    cell);
        }
    }

    /** Normals lean at the border of a scan, in the same way in every scan, which would pass for relief. */
    boolean isBorder(int point) {
        return border[point];
    }

    Vec3 gradient(int point, int channel) {
        int at = 3 * (CHANNELS * point + channel);
        return new Vec3(gradients[at], gradients[at + 1], gradients[at + 2]);
    }

    /** Least squares, for neighbours that lie evenly round the point. */
    private void differentiate(int channel, double[] raw, double cell) {
        double[] values = IntStream.range(0, raw.length)
                .mapToDouble(point -> blurred(raw, point))
                .toArray();
        for (int point = 0; point < points.size(); point++) {
            Vec3 sum = Vec3.ZERO;
            double spread = Double.MIN_NORMAL;
            for (int rank = 0; rank < around.size(); rank++) {
                int other = around.neighbour(point, rank);
                Vec3 step = step(point, rank);
                sum = sum.plus(step.times(border[other] ? 0 : values[other] - values[point]));
                spread += step.dot(step) / 2;
            }
            sum.times(cell / spread).writeTo(gradients, CHANNELS * point + channel);
        }
    }

    /** Two scans sample different places, so detail as fine as one cell would not match. */
    private double blurred(double[] values, int point) {
        double sum = 2 * values[point];
        int weight = 2;
        for (int rank = 0; rank < around.size() / 2; rank++) {
            int other = around.neighbour(point, rank);
            if (!border[other]) {
                sum += values[other];
                weight++;
            }
        }
        return sum / weight;
    }

    private Vec3 step(int point, int rank) {
        return points.offset(around.neighbour(point, rank)).minus(points.offset(point));
    }
}
