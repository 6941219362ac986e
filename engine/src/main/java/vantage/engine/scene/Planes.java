package vantage.engine.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Scatter3;
import vantage.engine.math.Vec3;

/** Finds the large planes of a cloud from a sample of it, so that a scan without any costs next to nothing. */
final class Planes {
    private static final int SAMPLES = 2000;
    private static final int SEEDS = 40;
    private static final int NEIGHBOURS = 16;
    private static final int MOST_TRIED = 6;
    private static final int ROUNDS = 6;
    private static final double LEAST_SHARE = 0.04;

    /** Shares of the cloud's size: the band in which a plane is first looked for, and the limits of its own. */
    private static final double FIRST_BAND = 0.004;

    private static final double THINNEST = 0.0003;
    private static final double THICKEST = 0.02;

    /** A band is this many median distances wide: about four standard deviations. */
    private static final double MEDIANS_PER_BAND = 6;

    /** Beside a curved patch lie about as many points as in it. Beside a plane lie fewer than this share. */
    private static final double MOST_BESIDE = 0.35;

    private final PointCloud sample;
    private final double size;
    private final double spacing;

    /** Takes at least {@link Survey#FEWEST_POINTS} points. */
    Planes(PointCloud cloud) {
        sample = cloud.sample(SAMPLES);
        Survey survey = Survey.of(sample);
        size = survey.size();
        spacing = survey.spacing() * Math.sqrt((double) sample.size() / cloud.size());
    }

    /** The width of the cloud. */
    double size() {
        return size;
    }

    /** Roughly the spacing of the whole cloud. */
    double spacing() {
        return spacing;
    }

    /** The planes, with the one that holds most points first. */
    List<Plane> largestFirst() {
        List<Plane> planes = new ArrayList<>();
        PointCloud left = sample;
        double fewest = Math.max(NEIGHBOURS, LEAST_SHARE * sample.size());
        for (int tried = 0; tried < MOST_TRIED && left.size() >= fewest && size > 0; tried++) {
            Plane rough = likeliest(left);
            if (within(left, rough, 1).length < fewest) {
                break;
            }
            Plane plane = polished(left, rough);
            int held = within(left, plane, 1).length;
            boolean flat = plane.band() < THICKEST * size
                    && held >= fewest
                    && within(left, plane, 3).length - held < MOST_BESIDE * held;
            if (flat) {
                planes.add(plane);
            }
            left = without(left, flat ? plane : rough);
        }
        return planes;
    }

    private Plane likeliest(PointCloud points) {
        var tree = new KdTree(points);
        var near = new Neighbours(NEIGHBOURS);
        Plane best = new Plane(Vec3.ZERO, Vec3.Z, 0);
        int most = -1;
        for (int seed : PointCloud.spread(points.size(), SEEDS)) {
            tree.nearest(points.x(seed), points.y(seed), points.z(seed), near);
            Plane plane = through(
                    points.select(
                            IntStream.range(0, near.size()).map(near::point).toArray()),
                    FIRST_BAND * size);
            int count = within(points, plane, 1).length;
            if (count > most) {
                best = plane;
                most = count;
            }
        }
        return best;
    }

    /** The band shrinks to the noise on a true plane, and swells on a curved surface. */
    private Plane polished(PointCloud points, Plane rough) {
        Plane plane = rough;
        for (int round = 0; round < ROUNDS; round++) {
            PointCloud held = points.select(within(points, plane, 1));
            Plane fitted = through(held, 0);
            double scatter = Quantiles.median(held.size(), point -> Math.abs(fitted.heightOf(held, point)));
            plane = new Plane(fitted.point(), fitted.normal(), Math.max(THINNEST * size, MEDIANS_PER_BAND * scatter));
        }
        return plane;
    }

    private static Plane through(PointCloud points, double band) {
        Vec3 middle = points.centroid().minus(points.origin());
        var scatter = new Scatter3();
        for (int point = 0; point < points.size(); point++) {
            scatter.add(points.x(point) - middle.x(), points.y(point) - middle.y(), points.z(point) - middle.z());
        }
        scatter.fit();
        return new Plane(middle, scatter.normal(), band);
    }

    private static int[] within(PointCloud points, Plane plane, double bands) {
        int[] held = new int[points.size()];
        int count = 0;
        for (int point = 0; point < points.size(); point++) {
            if (Math.abs(plane.heightOf(points, point)) <= bands * plane.band()) {
                held[count++] = point;
            }
        }
        return Arrays.copyOf(held, count);
    }

    private static PointCloud without(PointCloud points, Plane plane) {
        return points.filter(point -> Math.abs(plane.heightOf(points, point)) > plane.band());
    }
}
