package vantage.engine.scene;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.math.Bounds;
import vantage.engine.math.Vec3;
import vantage.engine.scan.EmptySpace;
import vantage.engine.scan.Scan;
import vantage.engine.work.Workers;

/**
 * Removes the stands, wedges and hands that held an object. Their shape does not give them away, but once the object has
 * been turned over, other scans look straight through the place where they were.
 */
public final class Props {
    private static final int SAMPLES = 2000;

    /** One scan can be wrong about a thin or dark part. */
    private static final int WITNESSES = 2;

    /** In sizes of its scan. A further eye was inferred from the points, and its lines of sight are degrees out. */
    private static final double FARTHEST_EYE = 15;

    /** In margins. */
    private static final double WIDENING = 2;

    private final List<Scan> placed;
    private final List<EmptySpace> spaces;
    private final double margin;
    private final Workers workers;

    /** Takes scans in one frame, and a distance well beyond the error of their poses. */
    public Props(List<Scan> placed, double margin, Workers workers) {
        this.placed = placed;
        this.margin = margin;
        this.workers = workers;
        List<Scan> witnesses = placed.stream().filter(Props::isSeenFromNearby).toList();
        spaces = workers.map(witnesses.size(), scan -> EmptySpace.of(witnesses.get(scan)));
    }

    private static boolean isSeenFromNearby(Scan scan) {
        Vec3 eye = scan.eye();
        Bounds bounds = scan.points().bounds();
        return eye != null && eye.distanceTo(bounds.centre()) < FARTHEST_EYE * bounds.diagonal();
    }

    /** The largest share of any one scan that others saw through. */
    public double share() {
        return Collections.max(workers.map(placed.size(), scan -> {
            PointCloud sample = placed.get(scan).points().sample(SAMPLES);
            return (double) sample.filter(point -> isSeenThrough(sample.position(point), margin))
                            .size()
                    / sample.size();
        }));
    }

    /**
     * The scans without what was seen through, and without the rest of each support. Others see through it only where the
     * object lay behind, but that cuts it loose, and the cut is widened so that no strand holds it.
     */
    public List<Scan> removed() {
        Vec3 origin = placed.get(0).points().origin();
        PointCloud all = VoxelGrid.thin(
                PointCloud.joined(placed.stream().map(Scan::points).toList()), margin / 2);
        var cut = new KdTree(all.filter(point -> witnesses(all.position(point), margin / 2) > 0));
        var gone = new KdTree(all.filter(point -> isSeenThrough(all.position(point), margin / 2)));
        var scratch = new Neighbours(1);
        PointCloud clear = all.filter(point -> nearest(cut, all, point, WIDENING, scratch) < 0);
        var lumps = new Lumps(clear, margin / 2);
        int largest = lumps.largest().size();
        Set<Integer> loose = new HashSet<>();
        lumps.byNumber().forEach((number, lump) -> {
            if (2 * lump.size() < largest
                    && IntStream.range(0, lump.size())
                            .anyMatch(at -> nearest(gone, lump, at, 2 * WIDENING, scratch) >= 0)) {
                loose.add(number);
            }
        });
        var tree = new KdTree(clear);
        return workers.map(placed.size(), scan -> {
            PointCloud points = placed.get(scan).points().about(origin);
            if (IntStream.range(0, points.size())
                    .noneMatch(point -> isSeenThrough(points.position(point), margin / 2))) {
                return placed.get(scan);
            }
            var near = new Neighbours(1);
            return placed.get(scan).with(points.filter(point -> {
                int owner = nearest(tree, points, point, 4 * WIDENING, near);
                return !isSeenThrough(points.position(point), margin / 2)
                        && (owner < 0 || !loose.contains(lumps.lumpOf(owner)));
            }));
        });
    }

    /** The point of a tree that is nearest to one of a cloud, or -1 if none is within so many margins. */
    private int nearest(KdTree tree, PointCloud points, int point, double margins, Neighbours scratch) {
        tree.nearest(points.x(point), points.y(point), points.z(point), (float) (margins * margin), scratch);
        return scratch.size() == 0 ? -1 : scratch.point(0);
    }

    private boolean isSeenThrough(Vec3 place, double by) {
        return witnesses(place, by) == WITNESSES;
    }

    /** Counts no further than is needed. */
    private int witnesses(Vec3 place, double by) {
        int witnesses = 0;
        for (int scan = 0; scan < spaces.size() && witnesses < WITNESSES; scan++) {
            witnesses += spaces.get(scan).clearance(place.x(), place.y(), place.z()) > by ? 1 : 0;
        }
        return witnesses;
    }
}
