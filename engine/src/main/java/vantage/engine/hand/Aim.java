package vantage.engine.hand;

import java.util.Arrays;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * Finds how far a scan was shifted by a poor aim. Three degrees at half a metre turn a scan by only that much, but shift
 * it by 26 mm, and a local fit would take up that shift by rolling the scan round a pot. So the turn is trusted here:
 * each point votes for the shifts that would bring it onto known surface that faces the same way.
 */
public final class Aim {
    private static final int VOTERS = 400;
    private static final int BINS_EACH_WAY = 12;
    private static final int BINS = 2 * BINS_EACH_WAY + 1;

    /** The cosine of 12°. */
    private static final double SAME_WAY = 0.978;

    /** The longest shift along any axis, as a share of the scanner's distance: about 7° of aim. */
    private static final double REACH = 0.12;

    private Aim() {}

    /** Takes oriented points: a scan in its camera's frame, and the known surface about the origin zero. */
    public static Pose corrected(PointCloud scan, Pose roughKnownFromScan, PointCloud known) {
        if (scan.size() == 0) {
            return roughKnownFromScan;
        }
        double bin = REACH * scan.centroid().length() / BINS_EACH_WAY;
        int[] votes = votes(scan.sample(VOTERS).moved(roughKnownFromScan).about(Vec3.ZERO), known, bin);
        Vec3 best = Vec3.ZERO;
        double most = 0;
        for (int at = 0; at < votes.length; at++) {
            var shift = new Vec3(steps(at), steps(at / BINS), steps(at / BINS / BINS));
            // A cylinder fits anywhere along its length, and then the shortest shift is the likeliest.
            double support = votes[at] / (1 + shift.dot(shift) / (BINS_EACH_WAY * BINS_EACH_WAY));
            if (support > most) {
                most = support;
                best = shift;
            }
        }
        return Pose.translation(best.times(bin)).times(roughKnownFromScan);
    }

    private static int[] votes(PointCloud voters, PointCloud known, double bin) {
        int[] votes = new int[BINS * BINS * BINS];
        int[] lastVoter = new int[votes.length];
        Arrays.fill(lastVoter, -1);
        for (int voter = 0; voter < voters.size(); voter++) {
            Vec3 normal = voters.normal(voter);
            for (int point = 0; point < known.size(); point++) {
                double agreement = normal.x() * known.normalX(point)
                        + normal.y() * known.normalY(point)
                        + normal.z() * known.normalZ(point);
                int at = agreement < SAME_WAY
                        ? -1
                        : binOf(
                                (known.x(point) - voters.x(voter)) / bin,
                                (known.y(point) - voters.y(voter)) / bin,
                                (known.z(point) - voters.z(voter)) / bin);
                if (at >= 0 && lastVoter[at] != voter) {
                    lastVoter[at] = voter;
                    votes[at]++;
                }
            }
        }
        return votes;
    }

    /** -1 beyond the reach. */
    private static int binOf(double x, double y, double z) {
        return Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z))) > BINS_EACH_WAY
                ? -1
                : (place(z) * BINS + place(y)) * BINS + place(x);
    }

    private static int place(double steps) {
        return (int) Math.round(steps) + BINS_EACH_WAY;
    }

    private static int steps(int place) {
        return place % BINS - BINS_EACH_WAY;
    }
}
