package vantage.engine.scene;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vantage.engine.cloud.CellTable;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.math.Bounds;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;

/** A cloud divided by one side of a plane: the floor itself, what stands on it, and what lies under or beside it. */
final class Staging {
    /** A lump of fewer cells, or lower than this many bands, is dust or unevenness of the plane. */
    private static final int FEWEST_CELLS = 12;

    private static final double LOWEST_BANDS = 3;

    /** A wall at the back of a table has the table on half of its sides. What stands on it has more. */
    private static final double SURROUNDED = 0.55;

    private static final double UPSTAGED = 0.25;

    /** A lump is low up to this share of its height. */
    private static final double LOW = 0.4;

    private final PointCloud cloud;
    private final Plane plane;
    private final double cell;
    private final int[] above;
    private final Lumps lumps;
    private final Map<Integer, PointCloud> cellsOfLump;

    /** These are in the plane's frame, where z is the height. */
    private final PointCloud upright;

    private final PointCloud floor;

    Staging(PointCloud cloud, Plane plane, double cell) {
        this.cloud = cloud;
        this.plane = plane;
        this.cell = cell;
        upright = cloud.withNormals(null)
                .withColours(null)
                .moved(plane.planeFromCloud()
                        .times(Pose.translation(cloud.origin().times(-1))))
                .about(Vec3.ZERO);
        above = IntStream.range(0, cloud.size())
                .filter(point -> upright.z(point) > plane.band())
                .toArray();
        lumps = new Lumps(upright.select(above), cell);
        cellsOfLump = lumps.byNumber();
        floor = new Lumps(flattened(upright.filter(this::isOnPlane)), cell).largest();
    }

    /** The measures of the largest thing that the floor surrounds; empty if there is none. */
    Optional<Backing> backing(@Nullable Picture picture) {
        return main().filter(main -> picture == null || isAimedAt(picture)).map(main -> {
            PointCloud thing = PointCloud.joined(cellsOfLump.values().stream()
                    .filter(isPartOf(main))
                    .filter(this::isSubstantial)
                    .toList());
            var own = new Footprint(thing);
            var ground = new Footprint(floor);
            double width = Math.max(cell, own.width());
            Bounds bounds = thing.bounds();
            return new Backing(
                    ground.width(),
                    ground.width() / width,
                    ground.roundness(cell),
                    body() / Math.max(cell, ground.width()),
                    clutter(),
                    new Backing.Thing(
                            bounds.max().z() / width,
                            bounds.min().z() / width,
                            overhang(thing),
                            skirt(thing),
                            (double) thing.size() / Math.max(thing.size(), standingCells())),
                    picture == null
                            ? null
                            : new Backing.View(
                                    picture.cuts(cloud.filter(this::isOnPlane)),
                                    Math.abs(plane.normal().y())));
        });
    }

    /** The points of everything that stands on the floor. Takes a staging that has a backing. */
    PointCloud standing() {
        return raised(true);
    }

    /** Whether what stands on the floor is the scan's subject: little that would go is as central and as near. */
    private boolean isAimedAt(Picture picture) {
        double[] own = picture.depthsInTheMiddle(raised(true));
        double depth = Quantiles.median(own);
        return DoubleStream.of(picture.depthsInTheMiddle(raised(false)))
                        .filter(other -> other < depth)
                        .count()
                < UPSTAGED * own.length;
    }

    /** The points above the plane that stand on the floor, or those that do not. */
    private PointCloud raised(boolean standing) {
        Predicate<PointCloud> isPart = isPartOf(main().orElseThrow());
        Set<Integer> kept = cellsOfLump.entrySet().stream()
                .filter(lump -> (isPart.test(lump.getValue()) && isRaised(lump.getValue())) || stands(lump.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
        return cloud.select(IntStream.range(0, above.length)
                .filter(k -> kept.contains(lumps.lumpOf(k)) == standing)
                .map(k -> above[k])
                .toArray());
    }

    private Optional<PointCloud> main() {
        return cellsOfLump.values().stream().filter(this::stands).max(Comparator.comparingInt(PointCloud::size));
    }

    private double clutter() {
        return 1
                - (double) IntStream.range(0, cloud.size())
                                .filter(this::isOnPlane)
                                .count()
                        / (cloud.size() - standing().size());
    }

    private int standingCells() {
        return cellsOfLump.values().stream()
                .filter(this::stands)
                .mapToInt(PointCloud::size)
                .sum();
    }

    private boolean stands(PointCloud lump) {
        return isSubstantial(lump) && surround(lump) >= SURROUNDED;
    }

    /** One view often shows an object in pieces, such as a bowl's near wall and its far one. */
    private static Predicate<PointCloud> isPartOf(PointCloud main) {
        var whole = new Footprint(main);
        double width = whole.width();
        return lump -> {
            Bounds bounds = lump.bounds();
            Vec3 middle = new Vec3(bounds.centre().x(), bounds.centre().y(), 0);
            return middle.distanceTo(whole.middle) <= width
                    && Math.max(bounds.size().x(), bounds.size().y()) <= 2 * width;
        };
    }

    private boolean isSubstantial(PointCloud lump) {
        return lump.size() >= FEWEST_CELLS && isRaised(lump);
    }

    private boolean isRaised(PointCloud lump) {
        return lump.bounds().max().z() > LOWEST_BANDS * plane.band();
    }

    private boolean isOnPlane(int point) {
        return Math.abs(upright.z(point)) <= plane.band();
    }

    private double surround(PointCloud thing) {
        var own = new Footprint(thing);
        var ground = new Footprint(floor, own.middle);
        return (double) IntStream.range(0, Footprint.SECTORS)
                        .filter(sector -> ground.reach(sector) > own.reach(sector) + 2 * cell)
                        .count()
                / Footprint.SECTORS;
    }

    /** A column counts only with floor all round it, so that the foot of an upright wall does not. */
    private double overhang(PointCloud thing) {
        CellTable ground = columns(floor);
        return (double) thing.filter(
                                at -> thing.z(at) > LOWEST_BANDS * plane.band() && floorAbout(thing, at, ground) == 9)
                        .size()
                / thing.size();
    }

    private double skirt(PointCloud thing) {
        double low = LOW * thing.bounds().max().z();
        return 1
                - (double) columns(thing.filter(at -> thing.z(at) > low)).size()
                        / columns(thing).size();
    }

    private double body() {
        CellTable ground = columns(floor);
        PointCloud under =
                VoxelGrid.thin(upright.filter(point -> upright.z(point) < -LOWEST_BANDS * plane.band()), cell);
        double[] depths = IntStream.range(0, under.size())
                .filter(at -> floorAbout(under, at, ground) > 0)
                .mapToDouble(at -> -under.z(at))
                .toArray();
        return depths.length < FEWEST_CELLS ? 0 : Quantiles.of(depths, 0.9);
    }

    /** How many of the nine columns at and beside a point hold floor. */
    private int floorAbout(PointCloud points, int point, CellTable ground) {
        return (int) IntStream.range(0, 9)
                .filter(k -> ground.find(column(points, point, k % 3 - 1, k / 3 - 1)) >= 0)
                .count();
    }

    private CellTable columns(PointCloud points) {
        var columns = new CellTable(points.size());
        for (int point = 0; point < points.size(); point++) {
            columns.add(column(points, point, 0, 0));
        }
        return columns;
    }

    private long column(PointCloud points, int point, int right, int back) {
        return CellTable.key(
                (long) Math.floor(points.x(point) / cell) + right, (long) Math.floor(points.y(point) / cell) + back, 0);
    }

    private static PointCloud flattened(PointCloud points) {
        float[] offsets = new float[3 * points.size()];
        for (int point = 0; point < points.size(); point++) {
            offsets[3 * point] = points.x(point);
            offsets[3 * point + 1] = points.y(point);
        }
        return points.withOffsets(offsets);
    }
}
