package vantage.engine.scene;

import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.predict.Axis;

/**
 * An object seen as a vessel: the axis that it is most nearly turned about, and its two ends.
 *
 * @param up along the axis, towards the end that is more like a mouth
 * @param turned the share of the surface that is turned about the axis
 */
public record Hollow(Vec3 up, double turned, End mouth, End base) {
    private static final int SAMPLES = 20_000;
    private static final double CELLS_ACROSS = 70;

    /** The part of the height that makes an end, and the part of the radius that is on the axis. */
    private static final double END = 0.2;

    private static final double CORE = 0.1;

    /**
     * One end of the axis.
     *
     * @param depth how far in the first surface across the axis lies, as a share of the height; 1 if there is none
     * @param lining the share of the surface at this end that faces the axis, as the inside of a lip does
     */
    public record End(double depth, double lining) {}

    /** Takes at least one point, with outward normals. */
    public static Hollow of(PointCloud surface) {
        PointCloud sample = surface.sample(SAMPLES);
        double cell = Math.max(Double.MIN_NORMAL, sample.bounds().diagonal() / CELLS_ACROSS);
        PointCloud points = sample.about(sample.centroid());
        Axis axis = Axis.of(points, cell);
        double turned = (double) points.filter(point -> Math.abs(axis.miss(points, point)) < 2 * cell)
                        .size()
                / points.size();
        End one = end(points, axis);
        End other = end(points, new Axis(axis.point(), axis.direction().times(-1)));
        return one.depth() > other.depth() || (one.depth() == other.depth() && one.lining() >= other.lining())
                ? new Hollow(axis.direction(), turned, one, other)
                : new Hollow(axis.direction().times(-1), turned, other, one);
    }

    /** The end that the axis points to. */
    private static End end(PointCloud points, Axis axis) {
        double[] heights = IntStream.range(0, points.size())
                .mapToDouble(point -> axis.heightOf(points.offset(point)))
                .toArray();
        List<Vec3> spokes = IntStream.range(0, points.size())
                .mapToObj(point -> axis.spokeTo(points.offset(point)))
                .toList();
        double top = Quantiles.of(heights, 1);
        double height = Math.max(Double.MIN_NORMAL, top - Quantiles.of(heights, 0));
        double radius = Quantiles.of(spokes.stream().mapToDouble(Vec3::length).toArray(), 0.9);
        double[] across = IntStream.range(0, points.size())
                .filter(point -> spokes.get(point).length() < CORE * radius
                        && Math.abs(points.normal(point).dot(axis.direction())) > 0.7)
                .mapToDouble(point -> (top - heights[point]) / height)
                .toArray();
        int[] near = IntStream.range(0, points.size())
                .filter(point -> top - heights[point] <= END * height)
                .toArray();
        long inward = IntStream.of(near)
                .filter(point -> points.normal(point).dot(spokes.get(point).unit()) < -0.2)
                .count();
        return new End(across.length == 0 ? 1 : Quantiles.of(across, 0.1), (double) inward / near.length);
    }
}
