package vantage.engine.retrieve;

import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;

/** One picture of a query, against which a shape is judged by drawing it through the same lens. */
final class View {

    /** The picture is this much wider than the scan, to show where a shape sticks out. */
    private static final double MARGIN = 1.35;

    private static final double WIDEST_SLOPE = 2;

    /** In radii of the view: gaps below the first are as good as none, and those above the second are all alike. */
    private static final double FINE_GAP = 0.006;

    private static final double WIDE_GAP = 0.3;

    /** One less the cosine of the angle at which two normals have nothing in common. */
    private static final double WIDE_BEND = 0.15;

    private static final double BEND_SHARE = 0.3;

    /** What surface costs that the scanner should have seen and did not. Shadow, gloss or dark paint may excuse it. */
    private static final double UNSEEN = 0.7;

    final Signature signature;
    final PointCloud points;
    final DepthImage image;

    View(DepthImage image) {
        this.image = image;
        points = image.points();
        signature = Signature.of(points, image.lens.worldFromCamera().shift());
    }

    static View of(PointCloud points, double spacing, Vec3 eye) {
        Vec3 centre = points.centroid();
        PointCloud seen =
                points.sample(2000).moved(Pose.looking(eye, centre, Vec3.Y).inverse());
        double[] slopes = IntStream.range(0, seen.size())
                .mapToObj(seen::position)
                .mapToDouble(at -> Math.max(Math.abs(at.x()), Math.abs(at.y())) / Math.abs(at.z()))
                .toArray();
        double slope = Math.min(WIDEST_SLOPE, MARGIN * Quantiles.of(slopes, 0.995));
        return new View(DepthImage.fineEnough(
                DepthImage.USUAL_ACROSS,
                across -> DepthImage.of(points, spacing, Lens.aimed(eye, centre, slope, across))));
    }

    /** From 0, when the shape would have given this very picture, to 1. */
    double misfit(Mesh mesh, Placing placing) {
        DepthImage drawn = DepthImage.of(mesh, placing, image.lens);
        double cost = 0;
        double pixels = 0;
        for (int pixel = 0; pixel < image.size(); pixel++) {
            if (image.has(pixel)) {
                cost += drawn.has(pixel) ? difference(drawn, pixel) : 1;
                pixels++;
            } else if (drawn.facing(pixel) > DepthImage.WELL_SEEN) {
                double missed = UNSEEN * Math.min(1, (drawn.facing(pixel) - DepthImage.WELL_SEEN) / 0.15);
                cost += missed;
                pixels += missed;
            }
        }
        return pixels > 0 ? cost / pixels : 1;
    }

    /** The fourth root tells an exact fit from a close one, and still tells a close one from a poor one. */
    private double difference(DepthImage drawn, int pixel) {
        double gap = Math.abs(drawn.depth(pixel) - image.depth(pixel)) * image.facing(pixel) / signature.radius;
        double apart = Math.min(
                1, (Math.sqrt(Math.sqrt(gap * gap + FINE_GAP * FINE_GAP)) - Math.sqrt(FINE_GAP)) / Math.sqrt(WIDE_GAP));
        double bend = Math.max(0, 1 - drawn.normal(pixel).dot(image.normal(pixel)));
        return (1 - BEND_SHARE) * apart + BEND_SHARE * Math.min(1, Math.sqrt(bend / WIDE_BEND));
    }
}
