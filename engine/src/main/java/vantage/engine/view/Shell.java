package vantage.engine.view;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import vantage.engine.cloud.OrientedPoints;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.work.Workers;

/**
 * A surface that blocks sight from both sides, made of oriented points about a cell apart. Each cell near the surface
 * keeps the plane of its nearest point, so a ray can pass a rim or run along a neck much closer than a cell.
 */
public final class Shell {
    /** In cells: how far a point's plane reaches sideways, and how far off that plane a cell still keeps it. */
    private static final float WIDTH = 0.85f;

    private static final float DEPTH = 0.95f;

    /** In cells: a ray is not blocked this near to its start, where the surface is its own. */
    private static final float OWN_SURFACE = 1.2f;

    /** In cells: the most open space that a ray skips at once. */
    private static final int LONGEST_STRIDE = 8;
    /** In cells: a plane may stand this far off a curved surface without being in the air. */
    private static final double OVERHANG = 0.2;

    private final Lattice lattice;
    private final PointCloud points;

    /** One more than the point that each cell keeps, so that 0 means none. */
    private final int[] kept;

    /** Every cell that keeps a point, and perhaps some that no longer do. */
    private final CellSet claimed;
    /** What each cell takes off the longest stride. Made for the first ray; two threads may both make it. */
    private volatile byte @Nullable [] nearness;

    private Shell(Lattice lattice, PointCloud points, int[] kept, CellSet claimed) {
        this.lattice = lattice;
        this.points = points;
        this.kept = kept;
        this.claimed = claimed;
    }

    /** Takes points about the origin zero. */
    public Shell(Lattice lattice, PointCloud points) {
        this(lattice, points, new int[lattice.size()], new CellSet(lattice));
        claimCellsFrom(0);
    }

    /** The shell of its points followed by these. */
    public Shell with(PointCloud more) {
        var larger = new Shell(lattice, PointCloud.joined(List.of(points, more)), kept.clone(), claimed.copy());
        larger.claimCellsFrom(points.size());
        return larger;
    }

    public PointCloud points() {
        return points;
    }

    /**
     * Drops the plane of each cell where it runs through known air. Planes overhang their points, and round a mouth
     * that would shut out much of the inside.
     */
    public Shell trimmed(Predicate<Vec3> isAir, Workers workers) {
        return trimmed(isAir, kept, 0, workers);
    }

    /** The same for a shell that was made {@link #with} more points, from one that gave {@code trimmedPart}. */
    public Shell trimmed(Predicate<Vec3> isAir, Shell trimmedPart, Workers workers) {
        return trimmed(isAir, trimmedPart.kept, trimmedPart.points.size(), workers);
    }

    private Shell trimmed(Predicate<Vec3> isAir, int[] judged, int pointsJudged, Workers workers) {
        int[] left = new int[kept.length];
        workers.forEach(
                lattice.across(),
                layer -> claimed.forEachIn(layer, cell -> {
                    left[cell] = kept[cell] <= pointsJudged ? judged[cell] : isInAir(cell, isAir) ? 0 : kept[cell];
                }));
        return new Shell(lattice, points, left, claimed);
    }

    /** Visits each cell that keeps a point, in the order of their numbers. */
    public void forEachCell(IntConsumer visitor) {
        claimed.forEach(cell -> {
            if (kept[cell] > 0) {
                visitor.accept(cell);
            }
        });
    }

    /** The point whose plane passes through the cell of a place, or -1. */
    public int pointAt(double x, double y, double z) {
        int cell = lattice.cellAt(x, y, z);
        return cell < 0 ? -1 : pointIn(cell);
    }

    public int pointIn(int cell) {
        return kept[cell] - 1;
    }

    /** Points spread evenly over the surface, each of which stands for one face of a cell in area. */
    public PointCloud samples() {
        var samples = new OrientedPoints();
        forEachCell(cell -> {
            double height = heightOf(cell);
            if (Math.abs(height) <= lattice.cell() / 2) {
                Vec3 normal = points.normal(pointIn(cell));
                samples.add(lattice.centre(cell).minus(normal.times(height)), normal);
            }
        });
        return samples.cloud();
    }

    /** Whether a face looks at the back of other surface, no more than this many cells away. */
    public boolean isBuried(Vec3 place, Vec3 normal, int cells) {
        for (int step = 0; step <= cells; step++) {
            Vec3 ahead = place.plus(normal.times(step * lattice.cell()));
            int point = pointAt(ahead.x(), ahead.y(), ahead.z());
            if (point >= 0
                    && points.normal(point).dot(normal) > 0.3
                    && points.offset(point).minus(place).dot(points.normal(point)) > lattice.cell() / 2) {
                return true;
            }
        }
        return false;
    }

    /** Whether the way from a place on the surface to an eye is open. */
    public boolean isClear(float x, float y, float z, Vec3 eye) {
        float perCell = 1 / (float) lattice.cell();
        float dx = (float) eye.x() - x;
        float dy = (float) eye.y() - y;
        float dz = (float) eye.z() - z;
        float length = (float) Math.sqrt(dx * dx + dy * dy + dz * dz);
        float unit = 1 / length;
        dx *= unit;
        dy *= unit;
        dz *= unit;
        float startI = (x - (float) lattice.corner().x()) * perCell + 1;
        float startJ = (y - (float) lattice.corner().y()) * perCell + 1;
        float startK = (z - (float) lattice.corner().z()) * perCell + 1;
        int last = lattice.across() - 1;
        byte[] near = nearness();
        for (float along = OWN_SURFACE + 0.3f; along < length * perCell; ) {
            int i = (int) (startI + along * dx) - 1;
            int j = (int) (startJ + along * dy) - 1;
            int k = (int) (startK + along * dz) - 1;
            if ((i | j | k | (last - i) | (last - j) | (last - k)) < 0) {
                break;
            }
            int cell = lattice.number(i, j, k);
            int stride = LONGEST_STRIDE - near[cell];
            int point = stride > 0 ? -1 : pointIn(cell);
            if (point >= 0) {
                float nx = points.normalX(point);
                float ny = points.normalY(point);
                float nz = points.normalZ(point);
                float crossing = ((points.x(point) - x) * nx + (points.y(point) - y) * ny + (points.z(point) - z) * nz)
                        * perCell
                        / (dx * nx + dy * ny + dz * nz);
                if (crossing > OWN_SURFACE && Math.abs(crossing - along) < 1) {
                    return false;
                }
            }
            along += Math.max(1, stride);
        }
        return true;
    }

    private boolean isInAir(int cell, Predicate<Vec3> isAir) {
        Vec3 normal = points.normal(pointIn(cell));
        Vec3 foot = lattice.centre(cell).minus(normal.times(heightOf(cell)));
        Vec3 margin = normal.times(OVERHANG * lattice.cell());
        return isAir.test(foot.minus(margin)) && isAir.test(foot.plus(margin));
    }

    private byte[] nearness() {
        byte[] known = nearness;
        if (known == null) {
            known = claimed.nearness(LONGEST_STRIDE);
            nearness = known;
        }
        return known;
    }

    /** How far the middle of a cell lies in front of the plane that it keeps. */
    private double heightOf(int cell) {
        return lattice.centre(cell).minus(points.offset(pointIn(cell))).dot(points.normal(pointIn(cell)));
    }

    private void claimCellsFrom(int firstPoint) {
        for (int point = firstPoint; point < points.size(); point++) {
            claimCells(point);
        }
    }

    private void claimCells(int point) {
        float width = (float) (WIDTH * lattice.cell());
        float depth = (float) (DEPTH * lattice.cell());
        float nx = points.normalX(point);
        float ny = points.normalY(point);
        float nz = points.normalZ(point);
        lattice.forEachNear(points.offset(point), Math.sqrt(width * width + depth * depth), (i, j, k, dx, dy, dz) -> {
            float height = dx * nx + dy * ny + dz * nz;
            float squared = dx * dx + dy * dy + dz * dz;
            if (Math.abs(height) < depth && squared - height * height < width * width) {
                int cell = lattice.number(i, j, k);
                if (kept[cell] == 0 || squared < squaredFrom(pointIn(cell), point, dx, dy, dz)) {
                    kept[cell] = point + 1;
                    claimed.add(i, j, k);
                }
            }
        });
    }

    /** The squared distance from a rival to the place that lies so far from a point. */
    private float squaredFrom(int rival, int point, float dx, float dy, float dz) {
        float x = points.x(point) - points.x(rival) + dx;
        float y = points.y(point) - points.y(rival) + dy;
        float z = points.z(point) - points.z(rival) + dz;
        return x * x + y * y + z * z;
    }
}
