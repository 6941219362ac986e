package vantage.engine.clean;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import vantage.engine.cloud.Neighbourhoods;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.math.DisjointSets;
import vantage.engine.math.Vec3;
import vantage.engine.scan.Scan;
import vantage.engine.work.Workers;

/** Removes outliers, edge spikes and islands from raw points, and gives the rest outward normals. No point is moved. */
public final class Cleaner {
    /** The cosine of 84°. No scanner measures surface that is nearer to edge-on. */
    private static final double GRAZING = 0.1;

    private static final int SMALLEST_ISLAND = 50;

    private final PointCloud cloud;
    private final Neighbourhoods around;
    private final Workers workers;
    private final boolean[] gone;
    private final Planes planes;
    private final Outliers outliers;

    private Cleaner(PointCloud cloud, int neighbours, Workers workers) {
        this.cloud = cloud;
        this.workers = workers;
        around = new Neighbourhoods(cloud, neighbours, workers);
        planes = new Planes(cloud, around, workers);
        outliers = new Outliers(around, planes);
        gone = outliers.find(workers);
    }

    /** Normals that the raw points carry are only a hint about which side is outside. */
    public static Cleaned clean(PointCloud raw, CleanSettings settings, Workers workers) {
        PointCloud distinct = Duplicates.removed(raw);
        PointCloud cloud = settings.finestSpacing() > 0 ? VoxelGrid.thin(distinct, settings.finestSpacing()) : distinct;
        return cloud.size() < Survey.FEWEST_POINTS
                ? nothingLeftOf(cloud)
                : new Cleaner(cloud, settings.neighbours(), workers).clean();
    }

    private static Cleaned nothingLeftOf(PointCloud cloud) {
        PointCloud none = cloud.filter(point -> false).withNormals(new float[0]);
        return new Cleaned(new Scan(none, null, false, 0, 0), cloud.size(), 0, 0);
    }

    private Cleaned clean() {
        int[] kept = kept();
        int outlying = cloud.size() - kept.length;
        if (kept.length < Survey.FEWEST_POINTS) {
            return nothingLeftOf(cloud);
        }
        planes.leaveOut(gone, workers);

        PointCloud unoriented = planes.unoriented();
        Viewpoint viewpoint = Viewpoint.find(
                unoriented.select(kept),
                IntStream.of(kept).mapToDouble(outliers::spacingAt).toArray(),
                outliers.noise());
        Vec3 eye = viewpoint.eye();
        int spikes = eye == null ? 0 : remove(point -> isSpike(unoriented, point, eye));
        DisjointSets patches = patches();
        int smallest = Math.min(SMALLEST_ISLAND, cloud.size() / 10);
        int islands = remove(point -> patches.sizeOf(point) < smallest);

        kept = kept();
        var scan = new Scan(unoriented.select(kept), eye, viewpoint.certain(), outliers.spacing(), outliers.noise());
        return new Cleaned(Orientation.outward(scan, cloud.select(kept), workers), outlying, spikes, islands);
    }

    private static boolean isSpike(PointCloud points, int point, Vec3 eye) {
        return Math.abs(eye.minus(points.position(point)).unit().dot(points.normal(point))) < GRAZING;
    }

    /** Two points touch when the gap between them is small beside the spacing about both. */
    private DisjointSets patches() {
        var patches = new DisjointSets(cloud.size());
        for (int point = 0; point < cloud.size(); point++) {
            for (int rank = 0; rank < around.size() && !gone[point]; rank++) {
                int other = around.neighbour(point, rank);
                if (!gone[other]
                        && around.distance(point, rank)
                                < 2.5 * Math.min(outliers.spacingAt(point), outliers.spacingAt(other))) {
                    patches.join(point, other);
                }
            }
        }
        return patches;
    }

    private int remove(IntPredicate stray) {
        int[] going = IntStream.of(kept()).filter(stray).toArray();
        for (int point : going) {
            gone[point] = true;
        }
        return going.length;
    }

    private int[] kept() {
        return IntStream.range(0, cloud.size()).filter(point -> !gone[point]).toArray();
    }
}
