package vantage.engine.clean;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import vantage.engine.cloud.Neighbourhoods;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.math.DisjointSets;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Scatter3;
import vantage.engine.math.Vec3;
import vantage.engine.scan.Scan;
import vantage.engine.work.Workers;

/** Removes outliers, edge spikes and islands from raw points, and gives the rest outward normals. No point is moved. */
public final class Cleaner {
    /** Surface seen at a slant is sparse, but not this many times sparser than usual. */
    private static final double SPARSEST = 6;
    /** The cosine of 84°. No scanner measures surface that is nearer to edge-on. */
    private static final double GRAZING = 0.1;

    private static final int SMALLEST_ISLAND = 50;

    private final PointCloud cloud;
    private final Neighbourhoods around;
    private final Workers workers;
    private final boolean[] gone;
    private final float[] normals;
    private final double[] spacings;
    private final double[] thicknesses;
    private final double[] offPlane;

    private Cleaner(PointCloud cloud, int neighbours, Workers workers) {
        this.cloud = cloud;
        this.workers = workers;
        around = new Neighbourhoods(cloud, neighbours, workers);
        gone = new boolean[cloud.size()];
        normals = new float[3 * cloud.size()];
        thicknesses = new double[cloud.size()];
        offPlane = new double[cloud.size()];
        spacings = IntStream.range(0, cloud.size())
                .mapToDouble(point -> Survey.spacing(around.distance(point, around.size() - 1), around.size()))
                .toArray();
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
        fitPlanes(point -> true);
        double spacing = Quantiles.median(spacings);
        double noise = Quantiles.median(thicknesses);
        int outliers = remove(point -> isOutlier(point, spacing, noise));
        if (cloud.size() - outliers < Survey.FEWEST_POINTS) {
            return nothingLeftOf(cloud);
        }
        fitPlanes(this::hasLostANeighbour);

        PointCloud unoriented = cloud.withNormals(normals);
        int[] kept = kept();
        Viewpoint viewpoint = Viewpoint.find(
                unoriented.select(kept),
                IntStream.of(kept).mapToDouble(p -> spacings[p]).toArray(),
                noise);
        Vec3 eye = viewpoint.eye();
        int spikes = eye == null
                ? 0
                : remove(
                        point -> isSpike(point, eye.minus(cloud.position(point)).unit()));
        DisjointSets patches = patches();
        int smallest = Math.min(SMALLEST_ISLAND, cloud.size() / 10);
        int islands = remove(point -> patches.sizeOf(point) < smallest);

        kept = kept();
        var scan = new Scan(unoriented.select(kept), eye, viewpoint.certain(), spacing, noise);
        return new Cleaned(Orientation.outward(scan, cloud.select(kept), workers), outliers, spikes, islands);
    }

    /** A point is left out of its own plane, so that it cannot pull the plane towards itself. */
    private void fitPlanes(IntPredicate wanted) {
        workers.forEachChunk(cloud.size(), (from, to) -> {
            var plane = new Scatter3();
            for (int point = from; point < to; point++) {
                if (!wanted.test(point)) {
                    continue;
                }
                plane.clear();
                for (int rank = 0; rank < around.size(); rank++) {
                    int other = around.neighbour(point, rank);
                    if (!gone[other]) {
                        plane.add(
                                cloud.x(other) - cloud.x(point),
                                cloud.y(other) - cloud.y(point),
                                cloud.z(other) - cloud.z(point));
                    }
                }
                plane.fit();
                plane.normal().writeTo(normals, point);
                thicknesses[point] = plane.thickness();
                offPlane[point] = plane.isLine() ? Double.POSITIVE_INFINITY : plane.distanceToZero();
            }
        });
    }

    private boolean hasLostANeighbour(int point) {
        for (int rank = 0; rank < around.size(); rank++) {
            if (gone[around.neighbour(point, rank)]) {
                return true;
            }
        }
        return false;
    }

    /** A corner stands about one spacing off the plane of its neighbours, and must stay. */
    private boolean isOutlier(int point, double spacing, double noise) {
        double theirSpacing = 0;
        for (int rank = 0; rank < around.size(); rank++) {
            theirSpacing += spacings[around.neighbour(point, rank)] / around.size();
        }
        return spacings[point] > SPARSEST * spacing
                || spacings[point] > 2.5 * theirSpacing
                || offPlane[point] > Math.max(5 * noise, 1.5 * theirSpacing);
    }

    private boolean isSpike(int point, Vec3 toEye) {
        return Math.abs(toEye.x() * normals[3 * point]
                        + toEye.y() * normals[3 * point + 1]
                        + toEye.z() * normals[3 * point + 2])
                < GRAZING;
    }

    /** Two points touch when the gap between them is small beside the spacing about both. */
    private DisjointSets patches() {
        var patches = new DisjointSets(cloud.size());
        for (int point = 0; point < cloud.size(); point++) {
            for (int rank = 0; rank < around.size() && !gone[point]; rank++) {
                int other = around.neighbour(point, rank);
                if (!gone[other] && around.distance(point, rank) < 2.5 * Math.min(spacings[point], spacings[other])) {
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
