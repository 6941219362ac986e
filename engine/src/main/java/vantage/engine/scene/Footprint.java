package vantage.engine.scene;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;

/** The outline of some points seen along z, as their furthest point in each direction from the middle. */
final class Footprint {
    static final int SECTORS = 24;

    /** A point this many cells off a circle is on it. */
    private static final double ON_CIRCLE = 1.2;

    final Vec3 middle;

    /** From the middle; zero where there is no point. */
    private final Vec3[] furthest = new Vec3[SECTORS];

    Footprint(PointCloud points) {
        this(points, points.bounds().centre());
    }

    Footprint(PointCloud points, Vec3 about) {
        middle = new Vec3(about.x(), about.y(), 0);
        Arrays.fill(furthest, Vec3.ZERO);
        for (int point = 0; point < points.size(); point++) {
            var spoke = new Vec3(points.x(point) - middle.x(), points.y(point) - middle.y(), 0);
            int sector = (int) ((StrictMath.atan2(spoke.y(), spoke.x()) / Math.PI + 1) / 2 * SECTORS) % SECTORS;
            if (spoke.dot(spoke) > furthest[sector].dot(furthest[sector])) {
                furthest[sector] = spoke;
            }
        }
    }

    double reach(int sector) {
        return furthest[sector].length();
    }

    double width() {
        return Stream.of(furthest)
                .flatMapToDouble(one -> Stream.of(furthest).mapToDouble(one::distanceTo))
                .max()
                .orElseThrow();
    }

    /** The largest share of the outline that lies on one circle with nothing outside it. A shadow may hide the rest. */
    double roundness(double cell) {
        int most = 0;
        for (int first = 0; first < SECTORS; first++) {
            for (int step = SECTORS / 6; step <= SECTORS / 3; step++) {
                Vec3 centre = circumcentre(
                        furthest[first], furthest[(first + step) % SECTORS], furthest[(first + 2 * step) % SECTORS]);
                double radius = centre.distanceTo(furthest[first]);
                double[] beyond = Stream.of(furthest)
                        .mapToDouble(at -> (at.distanceTo(centre) - radius) / cell)
                        .toArray();
                if (DoubleStream.of(beyond).allMatch(cells -> cells < ON_CIRCLE)) {
                    most = Math.max(most, (int) DoubleStream.of(beyond)
                            .filter(cells -> cells > -ON_CIRCLE)
                            .count());
                }
            }
        }
        return (double) most / SECTORS;
    }

    /** Not a number for three points on a line. */
    private static Vec3 circumcentre(Vec3 a, Vec3 b, Vec3 c) {
        Vec3 u = b.minus(a);
        Vec3 v = c.minus(a);
        Vec3 across = u.cross(v);
        return a.plus(v.times(u.dot(u)).minus(u.times(v.dot(v))).cross(across).times(0.5 / across.dot(across)));
    }
}
