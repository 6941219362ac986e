package vantage.engine.register;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.describe.Descriptors;
import vantage.engine.describe.Fpfh;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.scan.EmptySpace;
import vantage.engine.scan.Scan;
import vantage.engine.work.Workers;

/**
 * A scan made ready for matching: moved so that its centroid is zero, and thinned twice. The coarse level finds a rough
 * pose and the fine level settles it.
 */
final class Piece {
    final Pose pieceFromScan;
    final boolean insideOut;
    final double voxel;
    final double radius;
    final Level coarse;
    final Level fine;
    final Descriptors descriptors;
    final EmptySpace emptySpace;
    /** How well the fine level fits itself: the best that another scan of the same surface can be expected to do. */
    final double roughness;

    final PointCloud fewCoarse;
    final PointCloud fewFine;

    /** Where the sensor stood, if that is known. */
    final @Nullable Vec3 eye;

    private final Scan scan;
    private final Workers workers;
    private volatile @Nullable Grain grain;

    Piece(Scan scan, boolean insideOut, double voxel, Workers workers) {
        this.insideOut = insideOut;
        this.voxel = voxel;
        this.scan = scan;
        this.workers = workers;
        pieceFromScan = Pose.translation(scan.points().centroid().times(-1));
        Scan centred = (insideOut ? scan.insideOut() : scan).moved(pieceFromScan);
        eye = centred.eye();
        PointCloud points = centred.points().about(Vec3.ZERO).withColours(null);
        double fineCell = Math.max(voxel / 3, 2 * scan.spacing());
        PointCloud finePoints = VoxelGrid.thin(points, fineCell);
        PointCloud coarsePoints = VoxelGrid.thin(points, voxel);
        var tree = new KdTree(finePoints);
        fine = Level.exact(finePoints, tree, fineCell);
        coarse = Level.tabulated(coarsePoints, voxel);
        descriptors = Fpfh.describe(coarsePoints, 5 * voxel, workers);
        emptySpace = EmptySpace.of(centred);
        fewCoarse = coarsePoints.sample(200);
        fewFine = finePoints.sample(800);
        roughness = Math.max(roughness(finePoints, tree), fineCell / 200);
        radius = Math.sqrt(IntStream.range(0, fewCoarse.size())
                .mapToDouble(p -> fewCoarse.offset(p).dot(fewCoarse.offset(p)))
                .average()
                .orElse(0));
    }

    /** That of the fine level, made when first asked for, since shape alone places most scans. Two threads may both make it. */
    Grain grain() {
        Grain known = grain;
        if (known == null) {
            known = new Grain(
                    scan.points().hasColours() ? VoxelGrid.thin(points(), fine.cell()) : fine.points(),
                    fine.cell(),
                    workers);
            grain = known;
        }
        return known;
    }

    /** All the points, the right side out. */
    PointCloud points() {
        return (insideOut ? scan.insideOut() : scan)
                .points()
                .moved(pieceFromScan)
                .about(Vec3.ZERO);
    }

    /** Other points from the same scanner, seen from no one place, made ready in the same way. */
    Piece like(PointCloud points) {
        return new Piece(new Scan(points, null, true, scan.spacing(), scan.noise()), false, voxel, workers);
    }

    /** Up to {@code count} points of the coarse level, from all over it. */
    int[] spread(int count) {
        return PointCloud.spread(descriptors.size(), count);
    }

    /** The root mean square distance between where two poses put this piece. */
    double apart(Pose one, Pose other) {
        double sum = 0;
        int count = 0;
        for (int point = 0; point < fewCoarse.size(); point += 8, count++) {
            Vec3 gap = one.apply(fewCoarse.offset(point)).minus(other.apply(fewCoarse.offset(point)));
            sum += gap.dot(gap);
        }
        return Math.sqrt(sum / count);
    }

    private double roughness(PointCloud points, KdTree tree) {
        var near = new Neighbours(2);
        return Quantiles.median(fewFine.size(), point -> {
            tree.nearest(fewFine.x(point), fewFine.y(point), fewFine.z(point), near);
            int other = near.point(near.size() - 1);
            Vec3 normal = fewFine.normal(point).plus(points.normal(other)).unit();
            return Math.abs(fewFine.offset(point).minus(points.offset(other)).dot(normal));
        });
    }
}
