package vantage.engine.scene;

import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Bounds;
import vantage.engine.math.Vec3;

/** The field of view of a scan that is in its sensor's frame: the eye at zero, looking along z or against it. */
record Picture(double left, double right, double top, double bottom) {
    /** No sensor sees further to the side than this tangent. */
    private static final double WIDEST_SLOPE = 1.5;

    /** A point within this share of the picture's width from a side is on it. */
    private static final double MARGIN = 0.004;

    private static final int BINS = 20;
    private static final int LINED_BINS = 8;

    /** Empty if the points do not all lie ahead of zero. */
    static Optional<Picture> of(PointCloud points) {
        Bounds bounds = points.bounds();
        if (bounds.min().z() * bounds.max().z() <= 0) {
            return Optional.empty();
        }
        Bounds slopes = slopes(points).bounds();
        Vec3 min = slopes.min();
        Vec3 max = slopes.max();
        boolean ahead = Math.max(Math.max(-min.x(), max.x()), Math.max(-min.y(), max.y())) < WIDEST_SLOPE;
        return ahead ? Optional.of(new Picture(min.x(), max.x(), min.y(), max.y())) : Optional.empty();
    }

    /** How far from the sensor each of the points is that lies in the middle half of the picture, each way. */
    double[] depthsInTheMiddle(PointCloud points) {
        PointCloud slopes = slopes(points);
        return IntStream.range(0, points.size())
                .filter(point -> Math.abs(slopes.x(point) - (left + right) / 2) < (right - left) / 4
                        && Math.abs(slopes.y(point) - (top + bottom) / 2) < (bottom - top) / 4)
                .mapToDouble(point -> Math.abs(points.origin().z() + points.z(point)))
                .toArray();
    }

    /** Whether the points line two sides that meet, as a surface does that goes on beyond the view. */
    boolean cuts(PointCloud points) {
        PointCloud slopes = slopes(points);
        int[] sides = new int[4];
        for (int point = 0; point < slopes.size(); point++) {
            double across = (slopes.x(point) - left) / (right - left);
            double down = (slopes.y(point) - top) / (bottom - top);
            sides[0] |= across < MARGIN ? 1 << (int) (down * BINS) : 0;
            sides[1] |= across > 1 - MARGIN ? 1 << (int) (down * BINS) : 0;
            sides[2] |= down < MARGIN ? 1 << (int) (across * BINS) : 0;
            sides[3] |= down > 1 - MARGIN ? 1 << (int) (across * BINS) : 0;
        }
        IntPredicate lined = side -> Integer.bitCount(sides[side]) >= LINED_BINS;
        return (lined.test(0) || lined.test(1)) && (lined.test(2) || lined.test(3));
    }

    private static PointCloud slopes(PointCloud points) {
        Vec3 origin = points.origin();
        float[] slopes = new float[3 * points.size()];
        for (int point = 0; point < points.size(); point++) {
            double depth = origin.z() + points.z(point);
            slopes[3 * point] = (float) ((origin.x() + points.x(point)) / depth);
            slopes[3 * point + 1] = (float) ((origin.y() + points.y(point)) / depth);
        }
        return new PointCloud(Vec3.ZERO, slopes);
    }
}
