package vantage.engine.retrieve;

import java.util.Arrays;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * Point-to-plane ICP that also scales the shape along its three axes. Gaps are measured in the query's units, so the
 * shape gains nothing by shrinking or swelling.
 */
final class StretchIcp {
    /** A stiffness at which the three scales stay equal. */
    static final double RIGID = 1e3;

    private static final int UNKNOWNS = 9;
    private static final float REACH = 0.4f;
    private static final double DAMPING = 1e-3;
    private static final double LONGEST_STEP = 0.3;
    private static final double SETTLED = 1e-3;
    private static final double TOLERATED_GAPS = 2.5;

    /** Things differ in height far more often than they are squashed out of round. */
    private static final double ROUNDNESS = 10;

    private StretchIcp() {}

    /** {@code stiffness} weighs the squared logarithm of a stretch against the mean squared gap, in shape radii. */
    static Placing fit(Skin skin, PointCloud points, Placing start, double stiffness, int rounds) {
        return fit(skin, points, start, stiffness, rounds, DAMPING);
    }

    /** A fragment pins its place only loosely, so it takes less damping than a whole view, or it would barely slide. */
    static Placing fit(Skin skin, PointCloud points, Placing start, double stiffness, int rounds, double damping) {
        Placing placing = start;
        double tolerance = 0.1;
        for (int round = 0; round < rounds; round++) {
            var step = new LeastSquares(UNKNOWNS);
            double usualGap = pair(skin, points, placing, tolerance, step);
            tolerance = Math.max(0.005, TOLERATED_GAPS * usualGap);
            resist(placing.scale(), stiffness, step);
            double[] change = step.solve(damping);
            double length =
                    Math.sqrt(Arrays.stream(change).map(value -> value * value).sum());
            placing = changed(placing, change, Math.min(1, LONGEST_STEP / length));
            if (length < SETTLED) {
                break;
            }
        }
        return placing;
    }

    /** Adds each point's gap to the step, and returns their weighted mean. */
    private static double pair(Skin skin, PointCloud points, Placing placing, double tolerance, LeastSquares step) {
        Pose scaledFromOffset = placing.queryFromScaled().inverse().times(Pose.translation(points.origin()));
        double shrink = 1 / placing.size();
        Vec3 stretch = placing.scale().times(shrink);
        var squeeze = new Vec3(1 / stretch.x(), 1 / stretch.y(), 1 / stretch.z());
        var scratch = new Neighbours(1);
        double[] row = new double[UNKNOWNS];
        double gaps = 0;
        double weights = Double.MIN_NORMAL;
        for (int point = 0; point < points.size(); point++) {
            Vec3 place = scaledFromOffset.apply(points.offset(point)).times(shrink);
            Vec3 facing = scaledFromOffset.rotate(points.normal(point));
            int partner = skin.nearest(times(place, squeeze), facing, REACH, scratch);
            if (partner < 0) {
                continue;
            }
            Vec3 target = times(skin.points.offset(partner), stretch);
            Vec3 normal = times(skin.points.normal(partner), squeeze).unit();
            double gap = normal.dot(place.minus(target));
            double weight = Math.max(0, normal.dot(facing)) / (1 + gap * gap / (tolerance * tolerance));
            put(row, 0, normal.cross(place));
            put(row, 3, normal.times(-1));
            put(row, 6, times(normal, target).times(-1));
            step.add(row, gap, weight / points.size());
            gaps += weight * Math.abs(gap);
            weights += weight;
        }
        return gaps / weights;
    }

    private static void resist(Vec3 scale, double stiffness, LeastSquares step) {
        double oval = StrictMath.log(scale.x() / scale.y());
        double tall = StrictMath.log(scale.z() / Math.sqrt(scale.x() * scale.y()));
        step.add(new double[] {0, 0, 0, 0, 0, 0, 1, -1, 0}, oval, ROUNDNESS * stiffness);
        step.add(new double[] {0, 0, 0, 0, 0, 0, -0.5, -0.5, 1}, tall, stiffness);
    }

    private static Placing changed(Placing placing, double[] change, double share) {
        Vec3 turn = new Vec3(change[0], change[1], change[2]).times(share);
        Vec3 shift = new Vec3(change[3], change[4], change[5]).times(share * placing.size());
        var growth = new Vec3(
                StrictMath.exp(share * change[6]),
                StrictMath.exp(share * change[7]),
                StrictMath.exp(share * change[8]));
        return new Placing(
                placing.queryFromScaled().times(Pose.translation(shift)).times(Pose.rotation(turn, turn.length())),
                times(placing.scale(), growth));
    }

    private static Vec3 times(Vec3 a, Vec3 b) {
        return new Vec3(a.x() * b.x(), a.y() * b.y(), a.z() * b.z());
    }

    private static void put(double[] row, int first, Vec3 values) {
        row[first] = values.x();
        row[first + 1] = values.y();
        row[first + 2] = values.z();
    }
}
