package vantage.engine.register;

import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * The pose that a few picked pairs of points suggest, with the evidence of how well they were picked.
 *
 * @param miss the greatest distance that is left between partners
 * @param breadth how far the points stand off the line through the two that are farthest apart; near 0 they fix no turn
 *     about it
 */
public record PointPairs(Pose toFromFrom, double miss, double breadth) {
    /** Takes at least three points, and their partners in the same order. */
    public static PointPairs between(List<Vec3> from, List<Vec3> to) {
        if (from.size() < 3 || from.size() != to.size()) {
            throw new IllegalArgumentException(
                    "a pose needs 3 pairs, got " + from.size() + " and " + to.size() + " points");
        }
        Pose toFromFrom = RigidFit.between(cloudOf(from), cloudOf(to));
        double miss = IntStream.range(0, from.size())
                .mapToDouble(pair -> toFromFrom.apply(from.get(pair)).distanceTo(to.get(pair)))
                .max()
                .orElseThrow();
        return new PointPairs(toFromFrom, miss, Math.min(breadthOf(from), breadthOf(to)));
    }

    private static double breadthOf(List<Vec3> points) {
        Vec3 start = points.get(0);
        Vec3 line = Vec3.ZERO;
        for (Vec3 a : points) {
            for (Vec3 b : points) {
                if (a.distanceTo(b) > line.length()) {
                    start = a;
                    line = b.minus(a);
                }
            }
        }
        double breadth = 0;
        for (Vec3 point : points) {
            breadth = Math.max(breadth, point.minus(start).cross(line.unit()).length());
        }
        return breadth;
    }

    private static PointCloud cloudOf(List<Vec3> points) {
        float[] offsets = new float[3 * points.size()];
        for (int point = 0; point < points.size(); point++) {
            points.get(point).minus(points.get(0)).writeTo(offsets, point);
        }
        return new PointCloud(points.get(0), offsets);
    }
}
