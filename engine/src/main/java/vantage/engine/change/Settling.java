package vantage.engine.change;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.Stream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Hit;
import vantage.engine.register.NormalEquations;
import vantage.engine.work.Workers;

/**
 * Refines a pose on the parts that did not change. A plain fit would share a loss on one side out between both sides.
 * Here places lose their say as they lie further off, and the reach narrows until only the noise is left within it.
 */
final class Settling {
    private static final int PLACES = 12_000;
    private static final int ROUNDS = 15;
    private static final double NARROWING = 0.6;

    /** So much of the surface always has a say. */
    private static final double LEAST_SHARE = 0.3;

    /** In multiples of the height that this share lies within; about 3 standard deviations where nothing changed. */
    private static final double LAST_REACH = 7;

    private Settling() {}

    /** Wear all over one side looks much like a shift, so each side is also tried alone, and the closest fit is kept. */
    static Pose beforeFromAfter(Gauge before, PointCloud after, Pose rough, Workers workers) {
        PointCloud few = after.sample(PLACES / 4);
        Vec3 middle = few.centroid();
        double wide = few.bounds().diagonal() / 50;
        Stream<PointCloud> sides = Stream.of(Vec3.X, Vec3.Y, Vec3.Z)
                .flatMap(axis -> Stream.of(axis, axis.times(-1)))
                .map(side ->
                        few.filter(place -> few.position(place).minus(middle).dot(side) > 0));
        Pose best = Stream.concat(Stream.of(few), sides)
                .map(part -> settle(before, part, rough, wide, workers))
                .min(Comparator.comparingDouble(pose -> core(before.heights(few, pose, workers))))
                .orElseThrow();
        return settle(before, after.sample(PLACES), best, 0, workers);
    }

    private static Pose settle(Gauge before, PointCloud places, Pose start, double firstReach, Workers workers) {
        double radius = places.bounds().diagonal() / 2;
        Pose beforeFromAfter = start;
        double reach = firstReach;
        for (int round = 0; round < ROUNDS; round++) {
            PointCloud moved = places.moved(beforeFromAfter);
            double[] heights = new double[moved.size()];
            Vec3[] normals = new Vec3[moved.size()];
            workers.forEachChunk(moved.size(), (from, to) -> {
                var hit = new Hit();
                for (int place = from; place < to; place++) {
                    heights[place] = before.height(moved.position(place), moved.normal(place), hit);
                    normals[place] = before.facing(hit);
                }
            });
            reach = Math.max(reach * NARROWING, LAST_REACH * core(heights));
            beforeFromAfter = step(moved, heights, normals, reach, radius).times(beforeFromAfter);
        }
        return beforeFromAfter;
    }

    /** The height that the least share lies within. A place that cannot be compared counts for nothing. */
    private static double core(double[] heights) {
        double[] sizes =
                Arrays.stream(heights).filter(Double::isFinite).map(Math::abs).toArray();
        return sizes.length == 0 ? Double.POSITIVE_INFINITY : Quantiles.of(sizes, LEAST_SHARE);
    }

    /** Least squares with Tukey's weights, about the middle of the places. */
    private static Pose step(PointCloud places, double[] heights, Vec3[] normals, double reach, double radius) {
        Vec3 middle = places.centroid();
        var equations = new NormalEquations();
        for (int place = 0; place < places.size(); place++) {
            double closeness = 1 - Math.pow(heights[place] / reach, 2);
            if (closeness > 0) {
                Vec3 at = places.position(place).minus(middle);
                Vec3 normal = normals[place];
                equations.add(
                        at.x(),
                        at.y(),
                        at.z(),
                        normal.x(),
                        normal.y(),
                        normal.z(),
                        heights[place],
                        closeness * closeness);
            }
        }
        return Pose.translation(middle)
                .times(equations.solve(radius, NormalEquations.FREE))
                .times(Pose.translation(middle.times(-1)));
    }
}
