package vantage.engine.register;

import java.util.List;
import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;

/**
 * A rough pose, settled on a known surface. The rough pose keeps a weak pull, so a scan that shares little surface or
 * can slide on it, as on a pot, stays where the rig put it.
 *
 * @param overlap the share of the scan that lies on the known surface
 * @param gap the median gap there, in cells
 */
public record Refinement(Pose knownFromScan, double overlap, double gap) {
    private static final int POINTS = 1500;
    private static final int ANCHORS = 30;

    /** A smaller scan would be pulled about by chance contacts. */
    private static final int FEWEST_POINTS = 100;

    /** The pull of the rough pose on each anchor, beside 1 for a point on the surface. */
    private static final double PULL = 0.03;

    /** In cells: the widest gap that is a contact, round by round. */
    private static final double[] REACHES = {4, 4, 3, 2, 2, 1, 1, 1};

    /** Takes oriented points for both; those of {@code known} are about the origin zero, and about a cell apart. */
    public static Refinement of(PointCloud scan, Pose roughKnownFromScan, PointCloud known, double cell) {
        if (known.size() == 0 || scan.size() < FEWEST_POINTS) {
            return new Refinement(roughKnownFromScan, 0, 0);
        }
        PointCloud moving = scan.sample(POINTS).moved(roughKnownFromScan).about(Vec3.ZERO);
        PointCloud anchors = moving.sample(ANCHORS);
        Level fixed = Level.exact(known, new KdTree(known), cell);
        Pose correction = Pose.IDENTITY;
        double scale = cell;
        for (double reach : REACHES) {
            var contact = new Contact(moving, fixed, correction, reach * cell, scale);
            anchor(anchors, correction, contact.equations);
            correction = contact.equations
                    .solve(moving.bounds().diagonal() / 2, Damping.FREE.fine)
                    .times(correction);
            scale = Math.max(cell / 20, Math.min(scale, 3 * Quantiles.median(contact.gaps())));
        }
        var contact = new Contact(moving, fixed, correction, cell, cell);
        return new Refinement(
                correction.times(roughKnownFromScan),
                (double) contact.count() / moving.size(),
                Quantiles.median(contact.gaps()) / cell);
    }

    private static void anchor(PointCloud anchors, Pose correction, NormalEquations equations) {
        for (int point = 0; point < anchors.size(); point++) {
            Vec3 now = correction.apply(anchors.offset(point));
            for (Vec3 axis : List.of(Vec3.X, Vec3.Y, Vec3.Z)) {
                double gap = now.minus(anchors.offset(point)).dot(axis);
                equations.add(now.x(), now.y(), now.z(), axis.x(), axis.y(), axis.z(), gap, PULL);
            }
        }
    }
}
