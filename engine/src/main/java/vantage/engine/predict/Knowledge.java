package vantage.engine.predict;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.cloud.OrientedPoints;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.math.Bounds;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.scan.Scan;
import vantage.engine.view.Lattice;
import vantage.engine.view.Rig;
import vantage.engine.view.Sensor;
import vantage.engine.view.Shell;
import vantage.engine.view.Turntable;
import vantage.engine.view.Volume;
import vantage.engine.work.Workers;

/** What the scans so far have shown: oriented surface, its area, and space that is empty. In the object's frame. */
public final class Knowledge {
    private static final int CELLS_ACROSS = 64;

    /** Steep surface returns nothing, so an object reaches beyond its returns by this share of their breadth. */
    private static final double OUTLINE_MARGIN = 0.12;

    /** Among fewer points than this, a few that graze a thin edge must not amount to a conflict. */
    private static final double SLIGHT = 100;

    private final Rig rig;
    private final List<Sighting> sightings = new ArrayList<>();
    private final List<Scan> scans = new ArrayList<>();
    private PointCloud points = OrientedPoints.NONE;
    private PointCloud surface = OrientedPoints.NONE;
    private double area;
    private Volume room;
    private Lattice lattice;
    private Shell shell;
    private Shell trimmedShell;
    private boolean[] empty;

    public Knowledge(Rig rig) {
        this.rig = rig;
        room = rig.volume();
        lattice = Lattice.round(room, CELLS_ACROSS);
        shell = new Shell(lattice, surface);
        trimmedShell = shell;
        empty = new boolean[lattice.size()];
    }

    /** Takes a scan and its {@link RangeImage#points}, which are in the camera's frame. */
    public void add(Sighting sighting, PointCloud seen, Workers workers) {
        Pose objectFromCamera = sighting.station().cameraFromObject().inverse();
        PointCloud placed = seen.moved(objectFromCamera).about(Vec3.ZERO);
        int[] fresh = IntStream.range(0, placed.size())
                .filter(point -> !isMeasured(placed, point))
                .toArray();
        double leastCosine = Math.max(0.2, rig.sensor().leastCosine(0));
        for (int point : fresh) {
            area += sighting.image().areaAt(seen.offset(point))
                    / Math.max(leastCosine, sighting.station().cosine(placed, point));
        }
        sightings.add(sighting);
        double spacing = Math.sqrt(sighting.image().areaAt(seen.centroid()));
        scans.add(new Scan(
                placed, sighting.station().eye(), true, spacing, rig.sensor().noise()));
        points = PointCloud.joined(List.of(points, placed.select(fresh)));
        List<Sighting> uncarved = fitRoom() ? sightings : List.of(sighting);
        List<Runnable> updates = List.of(() -> thin(workers), () -> uncarved.forEach(each -> carve(each, workers)));
        workers.forEach(updates.size(), k -> updates.get(k).run());
    }

    /** The measured surface, a point for each cell and each side of a wall, with normals that face the air. */
    public PointCloud surface() {
        return surface;
    }

    /** The same surface as densely as it is kept. */
    public PointCloud points() {
        return points;
    }

    /** The measured area. Overlaps count once, and each side of a wall counts. */
    public double area() {
        return area;
    }

    /** The spacing at which shapes are guessed. */
    public double cell() {
        return lattice.cell();
    }

    /** The share of a scan's points that lie in space seen empty, or of the known points that it looks through. */
    public double conflict(Sighting sighting, PointCloud seen) {
        PointCloud placed = seen.sample(1000)
                .moved(sighting.station().cameraFromObject().inverse())
                .about(Vec3.ZERO);
        PointCloud known = surface.sample(2000);
        long intruding = IntStream.range(0, placed.size())
                .filter(point -> isLookedThrough(placed, point))
                .count();
        long inView = IntStream.range(0, known.size())
                .filter(point -> sighting.clearance(known, point) > -tolerance())
                .count();
        long vanished = IntStream.range(0, known.size())
                .filter(point -> sighting.lookedThrough(known, point, tolerance()))
                .count();
        return Math.max(intruding / (placed.size() + SLIGHT), vanished / (inView + SLIGHT));
    }

    List<Sighting> sightings() {
        return sightings;
    }

    List<Scan> scans() {
        return scans;
    }

    Sensor sensor() {
        return rig.sensor();
    }

    /** The ball that the object is taken to lie in. */
    Volume room() {
        return room;
    }

    Lattice lattice() {
        return lattice;
    }

    Shell shell() {
        return shell;
    }

    /** Without the planes that overhang into known air. */
    Shell trimmedShell() {
        return trimmedShell;
    }

    /** Whether a cell was looked through, is out of bounds, or lay well outside the object's outline in some scan. */
    boolean seemsEmpty(int cell) {
        return cell < 0 || empty[cell];
    }

    boolean seemsEmpty(Vec3 place) {
        return seemsEmpty(lattice.cellAt(place));
    }

    /** Whether a place is outside the room, or inside the turntable on which the object first stood. */
    boolean isOutOfBounds(Vec3 place) {
        Turntable table = rig.turntable();
        return !room.holds(place) || (table != null && table.heightOf(place) < -cell() / 2);
    }

    /** Along a line of sight, places nearer together than this are on one surface. */
    double tolerance() {
        return 1.5 * cell() + 3 * rig.sensor().noise();
    }

    boolean isMeasured(PointCloud faces, int face) {
        double tolerance = tolerance();
        for (Sighting sighting : sightings) {
            if (sighting.measured(faces, face, tolerance)) {
                return true;
            }
        }
        return false;
    }

    /** Whether some scan looked through exactly this place. */
    boolean isAir(Vec3 place) {
        double tolerance = tolerance();
        for (Sighting sighting : sightings) {
            if (sighting.clearance(place.x(), place.y(), place.z()) > tolerance) {
                return true;
            }
        }
        return false;
    }

    boolean isLookedThrough(PointCloud places, int place) {
        double tolerance = tolerance();
        for (Sighting sighting : sightings) {
            if (sighting.lookedThrough(places, place, tolerance)) {
                return true;
            }
        }
        return false;
    }

    /** A small object in a large volume gets a room of its own, so that the cells suit it. True if the room changed. */
    private boolean fitRoom() {
        Bounds bounds = points.bounds();
        double radius = bounds.diagonal() / 2;
        boolean outgrown = bounds.centre().distanceTo(room.centre()) + radius > room.radius();
        if (sightings.size() > 1 && (!outgrown || room.equals(rig.volume()))) {
            return false;
        }
        boolean small = radius > 0 && 3 * radius < rig.volume().radius();
        room = small ? new Volume(bounds.centre(), 2 * radius) : rig.volume();
        lattice = Lattice.round(room, CELLS_ACROSS);
        empty = new boolean[lattice.size()];
        return true;
    }

    private void thin(Workers workers) {
        surface = VoxelGrid.thin(points, cell());
        shell = new Shell(lattice, surface);
        trimmedShell = shell.trimmed(this::isAir, workers);
    }

    private void carve(Sighting sighting, Workers workers) {
        double margin = cell() + 3 * rig.sensor().noise();
        double aside = cell() + OUTLINE_MARGIN * sighting.image().breadth();
        workers.forEachChunk(empty.length, (from, to) -> {
            for (int cell = from; cell < to; cell++) {
                empty[cell] = empty[cell] || seemsEmpty(lattice.centre(cell), sighting, margin, aside);
            }
        });
    }

    private boolean seemsEmpty(Vec3 place, Sighting sighting, double margin, double aside) {
        double clearance = sighting.clearance(place.x(), place.y(), place.z());
        return clearance > margin
                || isOutOfBounds(place)
                || (Double.isNaN(clearance) && sighting.isFarFromReturns(place, aside));
    }
}
