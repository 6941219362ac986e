package vantage.engine.scene;

import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;

/**
 * The flat face on which an object could stand.
 *
 * @param share of the surface that lies flat at the very end
 * @param tallness how far the object reaches from that face, over its greatest size
 */
public record Foot(Vec3 up, double share, double tallness) {
    private static final int SAMPLES = 20_000;

    /** Within this share of the object's size from its end, and within 15° of level. */
    private static final double LEVEL = 0.015;

    private static final double COS_15_DEGREES = 0.966;

    /** Takes points with outward normals. */
    public static Foot under(PointCloud surface, Vec3 up) {
        PointCloud points = surface.sample(SAMPLES);
        Vec3 box = points.bounds().size();
        double size = Math.max(Double.MIN_NORMAL, Math.max(box.x(), Math.max(box.y(), box.z())));
        double[] heights = IntStream.range(0, points.size())
                .mapToDouble(point -> points.offset(point).dot(up))
                .toArray();
        double lowest = Quantiles.of(heights, 0.001);
        int flat = points.filter(point -> heights[point] - lowest < LEVEL * size
                        && points.normal(point).dot(up) < -COS_15_DEGREES)
                .size();
        return new Foot(up, (double) flat / Math.max(1, points.size()), (Quantiles.of(heights, 1) - lowest) / size);
    }
}
