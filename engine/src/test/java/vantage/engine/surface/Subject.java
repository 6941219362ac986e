package vantage.engine.surface;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.scan.Scan;

/** An object within the unit ball, given by its exact signed distance, and a scanner for it. */
@FunctionalInterface
interface Subject {
    double SPACING = 0.025;
    double NOISE = 0.001;
    double STAND_OFF = 4;

    Subject BALL = place -> place.length() - 1;
    Subject RING = place -> Math.hypot(Math.hypot(place.x(), place.y()) - 0.7, place.z()) - 0.25;
    List<Vec3> ALL_ROUND = IntStream.range(0, 27)
            .mapToObj(k -> new Vec3(k % 3 - 1, k / 3 % 3 - 1, Math.floorDiv(k, 9) - 1))
            .filter(way -> way.dot(way) == 1 || way.dot(way) == 3)
            .toList();

    double distance(Vec3 place);

    /** A shell of radius 0.9, cut off at a height. */
    static Subject vessel(double lipHeight, double thickness) {
        double lipRadius = Math.sqrt(0.81 - lipHeight * lipHeight);
        return place -> {
            double out = Math.hypot(place.x(), place.y());
            boolean overMouth = place.z() * lipRadius > lipHeight * out;
            return (overMouth ? Math.hypot(out - lipRadius, place.z() - lipHeight) : Math.abs(place.length() - 0.9))
                    - thickness / 2;
        };
    }

    static Subject box(Vec3 centre, Vec3 halfSides) {
        return place -> {
            double x = Math.abs(place.x() - centre.x()) - halfSides.x();
            double y = Math.abs(place.y() - centre.y()) - halfSides.y();
            double z = Math.abs(place.z() - centre.z()) - halfSides.z();
            double outside = new Vec3(Math.max(x, 0), Math.max(y, 0), Math.max(z, 0)).length();
            return outside > 0 ? outside : Math.max(x, Math.max(y, z));
        };
    }

    static List<Scan> keeping(List<Scan> scans, Predicate<Vec3> where) {
        return scans.stream()
                .map(scan -> with(
                        scan, scan.points().filter(p -> where.test(scan.points().position(p)))))
                .toList();
    }

    static Scan with(Scan scan, PointCloud points) {
        return new Scan(points, scan.eye(), true, scan.spacing(), scan.noise());
    }

    default List<Scan> scans(List<Vec3> directions) {
        return directions.stream().map(way -> scan(way, SPACING)).toList();
    }

    /** Like a real sensor, it gets nothing back from a steep surface. */
    default Scan scan(Vec3 direction, double spacing) {
        Vec3 eye = direction.unit().times(STAND_OFF);
        Pose camera = Pose.looking(eye, Vec3.ZERO, new Vec3(1, 2, 3));
        var random = new SplittableRandom(direction.hashCode());
        List<Vec3> places = new ArrayList<>();
        List<Vec3> normals = new ArrayList<>();
        for (double v = -1; v < 1; v += spacing) {
            for (double u = -1; u < 1; u += spacing) {
                Vec3 ray = camera.rotate(new Vec3(u, v, STAND_OFF - 0.5).unit());
                Vec3 hit = march(eye, ray);
                Vec3 normal = gradient(hit);
                if (hit.length() < 1.1 && normal.dot(ray) < -0.4) {
                    places.add(hit.plus(ray.times(NOISE * random.nextGaussian())));
                    normals.add(normal);
                }
            }
        }
        return new Scan(new PointCloud(Vec3.ZERO, flat(places)).withNormals(flat(normals)), eye, true, spacing, NOISE);
    }

    private Vec3 march(Vec3 eye, Vec3 ray) {
        Vec3 place = eye;
        for (double gap = distance(place); gap > 1e-4 && gap < STAND_OFF; gap = distance(place)) {
            place = place.plus(ray.times(0.9 * gap));
        }
        return place;
    }

    private Vec3 gradient(Vec3 place) {
        return new Vec3(rise(place, Vec3.X), rise(place, Vec3.Y), rise(place, Vec3.Z)).unit();
    }

    private double rise(Vec3 place, Vec3 axis) {
        return distance(place.plus(axis.times(1e-7))) - distance(place);
    }

    private static float[] flat(List<Vec3> vectors) {
        float[] triples = new float[3 * vectors.size()];
        for (int k = 0; k < vectors.size(); k++) {
            vectors.get(k).writeTo(triples, k);
        }
        return triples;
    }
}
