package vantage.engine.predict;

import java.util.Comparator;
import java.util.Map;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;

/**
 * A line about which a surface is turned. Every normal of such a surface meets its axis (Pottmann and Randrup, 1998).
 *
 * @param direction of length 1
 */
public record Axis(Vec3 point, Vec3 direction) {
    private static final int POINTS = 300;
    private static final int TRIALS = 150;
    private static final int POLISHED = 6;
    private static final int ROUNDS = 10;

    /** In cells: a normal that passes the axis by more than this belongs to a handle, a spout or a dent. */
    private static final double NEAR_MISS = 0.7;

    /** The axis that most of the normals meet. Takes at least one point. */
    public static Axis of(PointCloud surface, double cell) {
        PointCloud points = surface.sample(POINTS);
        PointCloud many = surface.sample(4 * POINTS);
        double scale = NEAR_MISS * cell;
        Vec3 middle = points.centroid();
        return IntStream.range(0, TRIALS)
                .mapToObj(trial -> new Axis(middle, direction(trial))
                        .improved(points, 100 * scale, false)
                        .improved(points, 3 * scale, false))
                .map(axis -> Map.entry(axis, axis.support(points, 2 * scale)))
                .sorted(Map.Entry.<Axis, Double>comparingByValue().reversed())
                .limit(POLISHED)
                .map(entry -> entry.getKey().polished(many, scale))
                .max(Comparator.comparingDouble(axis -> axis.support(many, scale)))
                .orElseThrow();
    }

    public double heightOf(Vec3 place) {
        return place.minus(point).dot(direction);
    }

    /** From the axis to a place, at right angles. */
    public Vec3 spokeTo(Vec3 place) {
        return place.minus(point).minus(direction.times(heightOf(place)));
    }

    /** How fast a turn about the axis would lift a point off its own tangent plane. */
    public double miss(PointCloud points, int index) {
        return direction.cross(points.offset(index).minus(point)).dot(points.normal(index));
    }

    /** Directions spread evenly over half a sphere, by the golden angle. */
    private static Vec3 direction(int trial) {
        double z = (trial + 0.5) / TRIALS;
        double angle = trial * Math.PI * (3 - Math.sqrt(5));
        double radius = Math.sqrt(1 - z * z);
        return new Vec3(radius * StrictMath.cos(angle), radius * StrictMath.sin(angle), z);
    }

    private double support(PointCloud points, double scale) {
        double sum = 0;
        for (int index = 0; index < points.size(); index++) {
            sum += fade(miss(points, index), scale);
        }
        return sum;
    }

    private Axis polished(PointCloud points, double scale) {
        Axis axis = this;
        for (int round = 0; round < ROUNDS; round++) {
            axis = axis.improved(points, round < ROUNDS / 2 ? 2 * scale : scale, true);
        }
        return axis;
    }

    /** One step of reweighted least squares, over two shifts and perhaps two tilts. */
    private Axis improved(PointCloud points, double scale, boolean tilting) {
        Vec3 u = direction.perpendicular();
        Vec3 v = direction.cross(u);
        var hessian = CommonOps_DDRM.identity(4);
        CommonOps_DDRM.scale(1e-3, hessian);
        var gradient = new DMatrixRMaj(4, 1);
        double[] row = new double[4];
        for (int index = 0; index < points.size(); index++) {
            double miss = linearise(points, index, u, v, tilting, row);
            add(row, miss, fade(miss, scale) * fade(miss, scale), hessian.data, gradient.data);
        }
        var step = new DMatrixRMaj(4, 1);
        if (!CommonOps_DDRM.solve(hessian, gradient, step)) {
            return this;
        }
        return new Axis(
                point.plus(u.times(step.get(0))).plus(v.times(step.get(1))),
                direction.plus(u.times(step.get(2))).plus(v.times(step.get(3))).unit());
    }

    /** Gives a point's miss, and writes how fast that grows with each shift and tilt. */
    private double linearise(PointCloud points, int index, Vec3 u, Vec3 v, boolean tilting, double[] row) {
        Vec3 normal = points.normal(index);
        Vec3 moment = points.offset(index).minus(point).cross(normal);
        row[0] = -v.dot(normal);
        row[1] = u.dot(normal);
        row[2] = tilting ? u.dot(moment) : 0;
        row[3] = tilting ? v.dot(moment) : 0;
        return direction.dot(moment);
    }

    private static void add(double[] row, double miss, double weight, double[] hessian, double[] gradient) {
        for (int i = 0; i < 4; i++) {
            gradient[i] -= weight * row[i] * miss;
            for (int j = 0; j < 4; j++) {
                hessian[4 * i + j] += weight * row[i] * row[j];
            }
        }
    }

    private static double fade(double miss, double scale) {
        return 1 / (1 + miss * miss / (scale * scale));
    }
}
