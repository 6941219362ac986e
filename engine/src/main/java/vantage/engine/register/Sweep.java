package vantage.engine.register;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.work.Workers;

/**
 * Rough poses by brute force, for surfaces so even that their descriptors all look alike. The middle of one piece is set
 * down all over the other, at every turn, and the starts that settle best after a few cheap steps are kept.
 */
final class Sweep {
    private static final double VOXELS_BETWEEN_SITES = 4;
    private static final int MOST_SITES = 600;
    private static final int TURNS = 16;
    private static final int POINTS = 64;
    private static final int KEPT = 32;

    /** In voxels: the gap at which a point's pull fades, step by step. */
    private static final double[] SCALES = {2, 1, 0.5, 0.3, 0.2, 0.1};

    private record Start(Pose fixedFromMoving, double support) {}

    private Sweep() {}

    /** Guesses at fixedFromMoving. One of them is near the truth only if the middle of the moving piece overlaps. */
    static List<Pose> over(Piece moving, Piece fixed, Workers workers) {
        PointCloud own = moving.coarse.points();
        int middle = IntStream.range(0, own.size())
                .boxed()
                .min(Comparator.comparingDouble(point -> own.offset(point).length()))
                .orElseThrow();
        Pose middleFromMoving = frameAt(own, middle).inverse();
        PointCloud few = own.sample(POINTS);
        PointCloud sites = VoxelGrid.thin(fixed.coarse.points(), VOXELS_BETWEEN_SITES * fixed.voxel)
                .sample(MOST_SITES);
        List<Start> starts = workers.map(sites.size() * TURNS, k -> {
            Pose turn = Pose.rotation(Vec3.Z, 2 * Math.PI * (k % TURNS) / TURNS);
            return settle(few, fixed, frameAt(sites, k / TURNS).times(turn).times(middleFromMoving));
        });
        return starts.stream()
                .sorted(Comparator.comparingDouble(start -> -start.support()))
                .limit(KEPT)
                .map(Start::fixedFromMoving)
                .toList();
    }

    private static Start settle(PointCloud few, Piece fixed, Pose start) {
        Pose pose = start;
        double support = 0;
        for (double scale : SCALES) {
            var contact = new Contact(few, fixed.coarse, pose, Level.TABLE_REACH * fixed.voxel, scale * fixed.voxel);
            support = contact.equations.weight();
            if (support < POINTS / 8.0) {
                return new Start(pose, 0);
            }
            pose = contact.equations.solve(fixed.radius, Damping.FREE.coarse).times(pose);
        }
        return new Start(pose, support);
    }

    /** A frame with its origin at a point, and z along the normal there. */
    private static Pose frameAt(PointCloud cloud, int point) {
        Vec3 at = cloud.offset(point);
        return Pose.looking(at, at.plus(cloud.normal(point)), Vec3.Z);
    }
}
