package vantage.engine.retrieve;

import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Bounds;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * A second look at a fit, for signs of one type rather than of one object. Misfit counts pixels, so the belly outweighs
 * the handles, lip and foot by which types are known.
 *
 * @param straying the root mean square distance of the scan from what the model shows, in radii of the view
 * @param slopes the Hellinger distance between the two spreads of slope over height
 * @param unseen the share of the model's height that the scan says nothing of
 * @param handleSeen from 0 to 1: how plainly the scan shows something that does not go round the model's axis
 * @param handleDrawn the same, of the model as the scanner would have seen it
 */
record Scrutiny(double straying, double slopes, double unseen, double handleSeen, double handleDrawn) {
    private static final int POINTS = 300;
    private static final int HEIGHTS = 5;
    private static final int SLOPES = 14;

    /** In radians, each way. Surface that goes round the axis is still there after such a turn. */
    private static final double TURN = 0.6;

    /** In radii of the view. */
    private static final double SAME_DEPTH = 0.15;

    private static final double SURELY_SEEN = 0.55;

    /** The share of a picture that a plain handle takes up. */
    private static final double HANDLE = 0.02;

    private enum Sight {
        SURFACE,
        NOTHING,
        HIDDEN
    }

    static Scrutiny of(Overlay fit, View view) {
        DepthImage drawn = DepthImage.of(fit.shape.mesh(), fit.placing, view.image.lens);
        PointCloud shown = drawn.points();
        Bounds bounds = fit.shape.mesh().vertices().bounds();
        Pose scaledFromQuery = fit.placing.queryFromScaled().inverse();
        double low = bounds.min().z() * fit.placing.scale().z();
        double height = Math.max(
                Double.MIN_NORMAL, bounds.max().z() * fit.placing.scale().z() - low);
        Pose standing = Pose.translation(new Vec3(0, 0, -low)).times(scaledFromQuery);
        PointCloud seen = view.points.moved(standing);
        DoubleSummaryStatistics levels = IntStream.range(0, seen.size())
                .mapToDouble(point -> level(seen.position(point), height))
                .summaryStatistics();
        double radius = view.signature.radius;
        return new Scrutiny(
                straying(view.points.sample(POINTS), shown, radius),
                hellinger(spread(seen, height), spread(shown.moved(standing), height)),
                1 - (levels.getMax() - levels.getMin()),
                handle(view.image, fit.placing, radius),
                handle(drawn, fit.placing, radius));
    }

    private static double straying(PointCloud seen, PointCloud shown, double radius) {
        if (shown.size() == 0) {
            return 1;
        }
        var tree = new KdTree(shown.about(seen.origin()));
        var nearest = new Neighbours(1);
        double squares = 0;
        for (int point = 0; point < seen.size(); point++) {
            tree.nearest(seen.x(point), seen.y(point), seen.z(point), (float) radius, nearest);
            squares += nearest.size() == 0 ? 1 : nearest.distanceSquared(0) / (radius * radius);
        }
        return Math.sqrt(squares / seen.size());
    }

    /** Each point is shared between the four nearest cells. */
    private static double[] spread(PointCloud standing, double height) {
        double[] cells = new double[HEIGHTS * SLOPES];
        for (int point = 0; point < standing.size(); point++) {
            Vec3 at = standing.position(point);
            Vec3 normal = standing.normal(point);
            double angle = StrictMath.atan2(normal.z(), normal.dot(new Vec3(at.x(), at.y(), 0).unit()));
            double row = level(at, height) * (HEIGHTS - 1);
            double column = Math.min(0.999, angle / (2 * Math.PI) + 0.5) * (SLOPES - 1);
            for (int y = (int) row; y <= (int) row + 1; y++) {
                for (int x = (int) column; x <= (int) column + 1; x++) {
                    cells[y * SLOPES + x] += (1 - Math.abs(row - y)) * (1 - Math.abs(column - x)) / standing.size();
                }
            }
        }
        return cells;
    }

    private static double level(Vec3 standing, double height) {
        return Math.max(0, Math.min(0.999, standing.z() / height));
    }

    private static double hellinger(double[] a, double[] b) {
        return Math.sqrt(IntStream.range(0, a.length)
                .mapToDouble(cell -> Math.sqrt(a[cell]) - Math.sqrt(b[cell]))
                .map(gap -> gap * gap)
                .sum());
    }

    /** Counts the pixels that, turned about the axis, come to lie where the picture shows that nothing is. */
    private static double handle(DepthImage image, Placing placing, double radius) {
        Pose cameraFromQuery = image.lens.worldFromCamera().inverse();
        Vec3 through = cameraFromQuery.apply(placing.apply(Vec3.ZERO));
        Pose left = Pose.rotationAbout(through, cameraFromQuery.rotate(placing.axis()), TURN);
        Pose right = left.inverse();
        int pixels = 0;
        int apart = 0;
        for (int pixel = 0; pixel < image.size(); pixel++) {
            if (image.facing(pixel) >= DepthImage.WELL_SEEN) {
                Sight one = sight(image, pixel, left, radius);
                Sight other = sight(image, pixel, right, radius);
                boolean goesRound = one == Sight.SURFACE || other == Sight.SURFACE;
                apart += !goesRound && (one == Sight.NOTHING || other == Sight.NOTHING) ? 1 : 0;
                pixels++;
            }
        }
        return Math.min(1, Math.sqrt(apart / (HANDLE * Math.max(1, pixels))));
    }

    private static Sight sight(DepthImage image, int pixel, Pose turn, double radius) {
        Lens lens = image.lens;
        Vec3 at = turn.apply(lens.ray(pixel).times(image.depth(pixel)));
        int column = (int) Math.rint(Math.max(-2, Math.min(lens.across() + 1, lens.pixel(at.x() / at.z()))));
        int row = (int) Math.rint(Math.max(-2, Math.min(lens.across() + 1, lens.pixel(at.y() / at.z()))));
        boolean hidden = -turn.rotate(image.normal(pixel)).dot(at.unit()) < SURELY_SEEN;
        for (int y = Math.max(0, row - 1); y <= Math.min(lens.across() - 1, row + 1); y++) {
            for (int x = Math.max(0, column - 1); x <= Math.min(lens.across() - 1, column + 1); x++) {
                if (image.facing(y * lens.across() + x) >= DepthImage.WELL_SEEN) {
                    double behind = (image.depth(y * lens.across() + x) - at.z()) / radius;
                    if (Math.abs(behind) < SAME_DEPTH) {
                        return Sight.SURFACE;
                    }
                    hidden |= behind < 0;
                }
            }
        }
        return hidden ? Sight.HIDDEN : Sight.NOTHING;
    }
}
