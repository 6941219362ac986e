package vantage.engine.clean;

import java.util.stream.IntStream;
import vantage.engine.cloud.Neighbourhoods;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.DisjointSets;
import vantage.engine.math.Vec3;
import vantage.engine.scan.Scan;
import vantage.engine.work.Workers;

/**
 * Turns normals outward. The best witness is the sensor's position, the next is the file's own normals if they agree
 * among themselves, and the last is that objects bulge.
 */
final class Orientation {
    private static final double CLEAR_MAJORITY = 0.9;
    private static final int NEIGHBOURS = 10;

    /** On a lattice, fewer could all lie on a point's own side of a seam. */
    private static final int SEAM_NEIGHBOURS = 4;
    /** A side is passed on across the flattest ground first, so that a mistake at a crease spreads least. */
    private static final double[] FLATNESS_STEPS = {0.98, 0.95, 0.9, 0.8, 0.65, 0.45, 0.2};

    private Orientation() {}

    /** Takes a scan whose normals face either way, and the same points with whatever normals the file gave. */
    static Scan outward(Scan scan, PointCloud stored, Workers workers) {
        PointCloud points = scan.points();
        Vec3 eye = scan.eye();
        PointCloud oneSided = eye == null
                ? agreeingWithNeighbours(points, stored, workers)
                : points.flipped(point -> points.normal(point).dot(eye.minus(points.position(point))) < 0);
        if (scan.sideKnown()) {
            return new Scan(oneSided, eye, true, scan.spacing(), scan.noise());
        }
        double agreement = stored.hasNormals() ? agreement(oneSided, stored) : 0;
        boolean known = Math.abs(agreement) > CLEAR_MAJORITY;
        var guess = new Scan(oneSided, eye, known, scan.spacing(), scan.noise());
        // An eye at the file's zero is seldom chance, even where the density of the points does not prove it.
        boolean reversed = known ? agreement < 0 : !Vec3.ZERO.equals(eye) && oneSided.bulge() < 0;
        return reversed ? guess.insideOut() : guess;
    }

    /** From 1, when every stored normal faces the same way as ours, to -1. */
    private static double agreement(PointCloud ours, PointCloud stored) {
        double votes = 0;
        for (int point = 0; point < ours.size(); point++) {
            votes += Math.signum(ours.normal(point).dot(stored.normal(point)));
        }
        return votes / Math.max(1, ours.size());
    }

    private static PointCloud agreeingWithNeighbours(PointCloud points, PointCloud stored, Workers workers) {
        var around = new Neighbourhoods(points, NEIGHBOURS, workers);
        if (stored.hasNormals() && isSmooth(stored, around)) {
            return points.flipped(point -> points.normal(point).dot(stored.normal(point)) < 0);
        }
        // Member 2p stands for the side that the normal of point p faces, and 2p + 1 for its other side.
        var sides = new DisjointSets(2 * points.size());
        for (double flatness : FLATNESS_STEPS) {
            for (int point = 0; point < points.size(); point++) {
                for (int rank = 0; rank < around.size(); rank++) {
                    joinIfFlat(points, point, around.neighbour(point, rank), flatness, sides);
                }
            }
        }
        Vec3 centre = points.centroid();
        double[] bulges = new double[2 * points.size()];
        for (int point = 0; point < points.size(); point++) {
            bulges[sides.root(2 * point)] +=
                    points.normal(point).dot(points.position(point).minus(centre));
        }
        return points.flipped(point -> bulges[sides.root(2 * point)] < bulges[sides.root(2 * point + 1)]);
    }

    private static void joinIfFlat(PointCloud points, int a, int b, double flatness, DisjointSets sides) {
        double cosine = points.cosine(a, b);
        int root = sides.root(2 * a);
        if (Math.abs(cosine) < flatness || root == sides.root(2 * b) || root == sides.root(2 * b + 1)) {
            return;
        }
        // A neighbour that lies along the normal is on the other face of a thin wall.
        double rise =
                points.normal(a).dot(points.offset(b).minus(points.offset(a)).unit());
        if (Math.abs(cosine) * (1 - rise * rise) >= flatness) {
            int turn = cosine < 0 ? 1 : 0;
            sides.join(2 * a, 2 * b + turn);
            sides.join(2 * a + 1, 2 * b + 1 - turn);
        }
    }

    /** Whether the stored normals have no seam at which they turn over, and no patch where they are missing. */
    private static boolean isSmooth(PointCloud stored, Neighbourhoods around) {
        long breaks = IntStream.range(0, stored.size())
                .filter(point -> IntStream.range(0, Math.min(SEAM_NEIGHBOURS, around.size()))
                        .anyMatch(rank -> isBreak(stored, point, around.neighbour(point, rank))))
                .count();
        return breaks <= 0.001 * stored.size();
    }

    /** A crease turns a normal by less than this, and the other face of a wall lies along it. */
    private static boolean isBreak(PointCloud stored, int point, int other) {
        Vec3 normal = stored.normal(point);
        double rise =
                normal.dot(stored.offset(other).minus(stored.offset(point)).unit());
        return normal.length() == 0 || (stored.cosine(point, other) < -0.5 && Math.abs(rise) < 0.3);
    }
}
