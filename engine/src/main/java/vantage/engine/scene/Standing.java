package vantage.engine.scene;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * One of the things that stand on a plane in a view of a room, where {@link Scenery} would keep them all.
 *
 * @param cells the thing, thinned, in the cloud's frame
 * @param tableFromCloud to a frame with the plane at z = 0 and the middle of the thing on the z axis
 * @param band how far to either side the plane's own points are scattered near the thing
 * @param surround the share of its sides on which the plane was seen close by
 */
public record Standing(PointCloud cells, Pose tableFromCloud, double band, double surround) {
    private static final int FEWEST_CELLS = 12;
    private static final int MOST_PLANES = 3;
    private static final int MOST_THINGS = 8;
    private static final double LOWEST_BANDS = 3;

    /** In widths of the thing, from its middle. A cheap sensor bends a table, so only this much of it is trusted. */
    private static final double NEARBY = 1.5;

    /** Takes a view about the origin zero, where the eye is, and the gap that parts one thing from another. */
    public static List<Standing> allIn(PointCloud view, double cell) {
        List<Standing> things = new ArrayList<>();
        for (Plane plane : planesOf(view).stream().limit(MOST_PLANES).toList()) {
            PointCloud upright = view.moved(plane.planeFromCloud()).about(Vec3.ZERO);
            PointCloud floor = upright.filter(point -> Math.abs(upright.z(point)) <= plane.band());
            var lumps = new Lumps(upright.filter(point -> upright.z(point) > plane.band()), cell);
            for (PointCloud thing : gathered(lumps, plane.band())) {
                measure(thing, floor, plane, things);
            }
        }
        return things;
    }

    /** The parts of a cloud that do not touch, thinned, for a view in which nothing stands on anything. */
    public static List<PointCloud> lumpsOf(PointCloud view, double cell) {
        return new Lumps(view, cell)
                .byNumber().values().stream()
                        .filter(lump -> lump.size() >= FEWEST_CELLS)
                        .toList();
    }

    private static List<Plane> planesOf(PointCloud points) {
        return points.size() < Survey.FEWEST_POINTS
                ? List.of()
                : new Planes(points)
                        .largestFirst().stream()
                                .map(plane -> plane.normal().dot(plane.point()) < 0 ? plane : plane.reversed())
                                .toList();
    }

    /** One view often shows a thing in pieces, such as a cup's near wall, its floor and its handle. */
    private static List<PointCloud> gathered(Lumps lumps, double band) {
        List<PointCloud> left = new ArrayList<>(lumps.byNumber().values());
        left.removeIf(lump -> lump.size() < FEWEST_CELLS / 3);
        left.sort(Comparator.comparingInt(lump -> -lump.size()));
        List<PointCloud> things = new ArrayList<>();
        while (!left.isEmpty() && left.get(0).size() >= FEWEST_CELLS && things.size() < MOST_THINGS) {
            PointCloud main = left.remove(0);
            double top = main.bounds().max().z();
            if (top > LOWEST_BANDS * band) {
                var whole = new Footprint(main);
                double width = whole.width();
                List<PointCloud> parts = new ArrayList<>(List.of(main));
                left.stream()
                        .filter(lump -> lump.bounds().min().z() < top + width / 2)
                        .filter(lump -> within(lump, whole.middle, width).size() == lump.size())
                        .filter(lump -> lump.bounds().max().z() > LOWEST_BANDS * band
                                || within(lump, whole.middle, width / 3).size() > lump.size() / 2)
                        .forEach(parts::add);
                left.removeAll(parts);
                things.add(PointCloud.joined(parts));
            }
        }
        return things;
    }

    private static void measure(PointCloud thing, PointCloud floor, Plane rough, List<Standing> things) {
        var own = new Footprint(thing);
        double width = own.width();
        if (thing.bounds().min().z() > width) {
            return;
        }
        PointCloud near = within(floor, own.middle, NEARBY * width);
        var ground = new Footprint(VoxelGrid.thin(near, width / FEWEST_CELLS), own.middle);
        long sides = IntStream.range(0, Footprint.SECTORS)
                .filter(sector -> ground.reach(sector) > own.reach(sector))
                .count();
        Pose cloudFromPlane = rough.planeFromCloud().inverse();
        Plane plane = planesOf(near.moved(cloudFromPlane).about(Vec3.ZERO)).stream()
                .findFirst()
                .orElse(rough);
        Vec3 middle = plane.planeFromCloud().apply(cloudFromPlane.apply(own.middle));
        things.add(new Standing(
                thing.moved(cloudFromPlane).about(Vec3.ZERO),
                Pose.translation(new Vec3(-middle.x(), -middle.y(), 0)).times(plane.planeFromCloud()),
                plane.band(),
                (double) sides / Footprint.SECTORS));
    }

    private static PointCloud within(PointCloud points, Vec3 middle, double radius) {
        return points.filter(point -> {
            double x = points.x(point) - middle.x();
            double y = points.y(point) - middle.y();
            return x * x + y * y <= radius * radius;
        });
    }
}
