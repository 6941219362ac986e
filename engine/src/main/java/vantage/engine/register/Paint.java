package vantage.engine.register;

import java.util.stream.IntStream;
import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;

/** How the colour of a surface changes about each point. Channels are logarithms, so that exposure does not matter. */
final class Paint {
    static final int CHANNELS = 3;

    private static final int NEIGHBOURS = 9;

    /** Added to each channel, so that the noise in dark colours is not taken for contrast. */
    private static final int DARKEST = 24;

    /** For each point and channel in turn, the three parts of the gradient. Empty for points without colour. */
    private final float[] gradients;

    Paint(PointCloud points) {
        gradients = new float[points.hasColours() ? 3 * CHANNELS * points.size() : 0];
        if (points.hasColours()) {
            double[] levels = IntStream.range(0, 256)
                    .mapToDouble(level -> StrictMath.log(DARKEST + level))
                    .toArray();
            var tree = new KdTree(points);
            var near = new Neighbours(NEIGHBOURS);
            for (int point = 0; point < points.size(); point++) {
                tree.nearest(points.x(point), points.y(point), points.z(point), near);
                for (int channel = 0; channel < CHANNELS; channel++) {
                    fitted(points, point, near, 8 * channel, levels).writeTo(gradients, CHANNELS * point + channel);
                }
            }
        }
    }

    Vec3 gradient(int point, int channel) {
        int at = 3 * (CHANNELS * point + channel);
        return gradients.length == 0 ? Vec3.ZERO : new Vec3(gradients[at], gradients[at + 1], gradients[at + 2]);
    }

    /** Least squares, for neighbours that lie evenly round the point. */
    private static Vec3 fitted(PointCloud points, int point, Neighbours near, int bit, double[] levels) {
        Vec3 sum = Vec3.ZERO;
        double spread = Double.MIN_NORMAL;
        for (int rank = 0; rank < near.size(); rank++) {
            int other = near.point(rank);
            double change = levels[(points.colour(other) >> bit) & 255] - levels[(points.colour(point) >> bit) & 255];
            sum = sum.plus(points.offset(other).minus(points.offset(point)).times(change));
            spread += near.distanceSquared(rank) / 2;
        }
        return sum.times(1 / spread);
    }
}
