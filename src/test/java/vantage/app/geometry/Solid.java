package vantage.app.geometry;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import vantage.engine.cloud.OrientedPoints;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/** A shape in millimetres with z up, given by a distance to it that is never too large, and a scanner for it. */
@FunctionalInterface
interface Solid {
    double NOISE = 0.04;
    double STAND_OFF = 400;
    double SPACING = 1;

    double distance(double x, double y, double z);

    /** A plain, solid vase 100 tall, turned on a lathe. */
    Solid VASE =
            (x, y, z) -> Math.max(0.8 * (radius(x, y) - 30 - 9 * Math.sin(z / 16 + 2.6) + z / 8), Math.abs(z) - 50);

    static Solid ball(Vec3 centre, double radius) {
        return (x, y, z) -> radius(radius(x - centre.x(), y - centre.y()), z - centre.z()) - radius;
    }

    static Solid box(Vec3 centre, double width, double depth, double height) {
        return (x, y, z) -> Math.max(
                Math.abs(x - centre.x()) - width / 2,
                Math.max(Math.abs(y - centre.y()) - depth / 2, Math.abs(z - centre.z()) - height / 2));
    }

    static Solid disc(double radius, double bottom, double top) {
        return (x, y, z) -> Math.max(radius(x, y) - radius, Math.max(bottom - z, z - top));
    }

    /** The lower part of a hollow ball of radius 45, up to a height. */
    static Solid bowl(double wall, double lip) {
        return (x, y, z) -> Math.max(Math.abs(radius(radius(x, y), z) - 45) - wall / 2, z - lip);
    }

    /** A ball of radius 40 with bumps and dents, no two alike. */
    static Solid pebble(long seed) {
        double[] waves = new SplittableRandom(seed).doubles(24, -0.13, 0.13).toArray();
        return (x, y, z) -> {
            double length = radius(radius(x, y), z);
            double height = 0;
            for (int at = 0; at < waves.length && length < 60; at += 4) {
                height += 1.6 * Math.sin(waves[at] * x + waves[at + 1] * y + waves[at + 2] * z + 24 * waves[at + 3]);
            }
            return length < 60 ? 0.7 * (length - 40 - height) : length - 52;
        };
    }

    static double radius(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    /** solidFromCamera, for an upright camera that looks at zero. */
    static Pose view(double azimuthDegrees, double elevationDegrees) {
        Vec3 out = turn(azimuthDegrees)
                .times(Pose.rotation(Vec3.Y, -Math.toRadians(elevationDegrees)))
                .rotate(Vec3.X);
        return Pose.looking(out.times(STAND_OFF), Vec3.ZERO, Vec3.Z);
    }

    static List<Pose> views(double elevationDegrees, double... azimuthDegrees) {
        return DoubleStream.of(azimuthDegrees)
                .mapToObj(azimuth -> view(azimuth, elevationDegrees))
                .toList();
    }

    static Pose turn(double degrees) {
        return Pose.rotation(Vec3.Z, Math.toRadians(degrees));
    }

    default double distance(Vec3 place) {
        return distance(place.x(), place.y(), place.z());
    }

    default Solid and(Solid other) {
        return (x, y, z) -> Math.min(distance(x, y, z), other.distance(x, y, z));
    }

    default Solid moved(Pose newFromOld) {
        Pose back = newFromOld.inverse();
        return (x, y, z) -> distance(back.x(x, y, z), back.y(x, y, z), back.z(x, y, z));
    }

    default Vec3 normal(Vec3 place) {
        ToDoubleFunction<Vec3> slope = axis -> distance(place.plus(axis.times(1e-4))) - distance(place);
        return new Vec3(slope.applyAsDouble(Vec3.X), slope.applyAsDouble(Vec3.Y), slope.applyAsDouble(Vec3.Z)).unit();
    }

    default List<PointCloud> scans(List<Pose> solidFromCamera) {
        return solidFromCamera.stream().map(view -> scan(view, 130)).toList();
    }

    /** Bare noisy points in the camera's frame, up to 72° of incidence. */
    default PointCloud scan(Pose solidFromCamera, int pixels) {
        var random = new SplittableRandom(solidFromCamera.hashCode());
        var points = new OrientedPoints();
        for (int pixel = 0; pixel < pixels * pixels; pixel++) {
            Vec3 ray = new Vec3(
                            pixel % pixels - pixels / 2.0,
                            Math.floorDiv(pixel, pixels) - pixels / 2.0,
                            STAND_OFF / SPACING)
                    .unit();
            Vec3 way = solidFromCamera.rotate(ray);
            double range = range(solidFromCamera.shift(), way);
            if (range > 0 && normal(solidFromCamera.apply(ray.times(range))).dot(way) < -0.3) {
                points.add(ray.times(range + NOISE * random.nextGaussian()), ray);
            }
        }
        return points.cloud().withNormals(null);
    }

    private double range(Vec3 eye, Vec3 way) {
        double range = STAND_OFF / 3;
        for (int step = 0; step < 90 && range < 2 * STAND_OFF; step++) {
            double gap = distance(eye.x() + range * way.x(), eye.y() + range * way.y(), eye.z() + range * way.z());
            if (gap < NOISE / 20) {
                return range;
            }
            range += gap;
        }
        return -1;
    }
}
