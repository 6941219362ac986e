package vantage.engine.predict;

import java.util.List;
import java.util.function.IntPredicate;
import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.OrientedPoints;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.view.Scene;
import vantage.engine.view.Shell;
import vantage.engine.view.Station;
import vantage.engine.work.Workers;

/** Cuts from a guess all that the scans have measured or ruled out, and lists the faces that are still to be seen. */
final class Carving {
    /** A guessed normal is trusted to this many degrees, and a measured one to that many. */
    private static final double GUESSED_DEGREES = 15;

    private static final double MEASURED_DEGREES = 8;

    /** In cells: a guess this near to a cell of measured surface, and parallel to it, means that surface. */
    private static final int SAME_SURFACE = 1;

    /** In cells: a face this near behind another is in a wall or a limb, and not in a hollow. */
    private static final int BURIED = 5;

    /** A patch has this many points within this many cells; anything less is a scrap that carving left behind. */
    private static final int PATCH_POINTS = 20;

    private static final double PATCH_RADIUS = 3;

    /** A face this many degrees inside the incidence limit should have been measured. */
    private static final double SURE_DEGREES = 3;

    /** Relief finer than a cell hides from one view and shows in the next, so it is given up only after this many. */
    private static final int NARROW_MISSES = 2;

    private final Knowledge known;
    private final Workers workers;
    private final double sureCosine;

    Carving(Knowledge known, Workers workers) {
        this.known = known;
        this.workers = workers;
        sureCosine = known.sensor().leastCosine(SURE_DEGREES);
    }

    /** The part of a guessed surface that adds to the measured one and may still be true. Either face counts. */
    PointCloud remainder(PointCloud guessed) {
        return possible(filter(guessed, point -> !repeats(guessed, point, known.shell())));
    }

    /** A remainder, with smooth closure over the gaps that it leaves. */
    PointCloud closed(PointCloud remainder) {
        Shell shell = known.shell().with(remainder);
        PointCloud skin = SmoothClosure.over(known, shell);
        return PointCloud.joined(List.of(remainder, remainder(skin.filter(point -> !repeats(skin, point, shell)))));
    }

    /** The scene in which a remainder is true. */
    Scene scene(PointCloud remainder) {
        Shell shell = remainder.size() == 0
                ? known.trimmedShell()
                : known.shell().with(remainder).trimmed(known::isAir, known.trimmedShell(), workers);
        PointCloud fronts = shell.samples();
        PointCloud backs = fronts.flipped(point -> true);
        double leastCosine = known.sensor().leastCosine(MEASURED_DEGREES);
        boolean[] frontAwaited = new boolean[fronts.size()];
        boolean[] backAwaited = new boolean[fronts.size()];
        workers.forEachChunk(fronts.size(), (from, to) -> {
            for (int point = from; point < to; point++) {
                boolean front = known.isMeasured(fronts, point);
                boolean back = known.isMeasured(backs, point);
                if (front
                        || back
                        || !(known.isLookedThrough(fronts, point) || isMissed(fronts, point, leastCosine, shell))) {
                    frontAwaited[point] = !front && isAwaited(fronts, point, shell);
                    backAwaited[point] = !back && isAwaited(backs, point, shell);
                }
            }
        });
        var unseen = new OrientedPoints();
        for (int point = 0; point < fronts.size(); point++) {
            if (frontAwaited[point]) {
                unseen.add(fronts.offset(point), fronts.normal(point));
            }
            if (backAwaited[point]) {
                unseen.add(backs.offset(point), backs.normal(point));
            }
        }
        return new Scene(1, shell, unseen.cloud(), known.cell() * known.cell());
    }

    /** The broad patches of a guess whose own face is unmeasured, such as the inside of a wall seen from outside. */
    PointCloud unmeasured(PointCloud guessed) {
        PointCloud open = possible(guessed.filter(point -> !known.isMeasured(guessed, point)
                && !known.isAir(guessed.offset(point))
                && !known.shell().isBuried(guessed.offset(point), guessed.normal(point), BURIED)));
        var tree = new KdTree(open);
        var near = new Neighbours(PATCH_POINTS);
        return open.filter(point -> {
            tree.nearest(open.x(point), open.y(point), open.z(point), (float) (PATCH_RADIUS * known.cell()), near);
            return near.size() == PATCH_POINTS;
        });
    }

    /** Whether an unmeasured face is neither buried in a wall or limb, nor one that a scan should have shown. */
    private boolean isAwaited(PointCloud faces, int face, Shell shell) {
        if (shell.isBuried(faces.offset(face), faces.normal(face), BURIED)) {
            return false;
        }
        int chances = NARROW_MISSES;
        for (Sighting sighting : known.sightings()) {
            Station station = sighting.station();
            if (station.cosine(faces, face) > sureCosine && station.reaches(faces, face, shell)) {
                if (!sighting.narrowlyMissed(faces, face, known.cell() / 2) || --chances == 0) {
                    return false;
                }
            }
        }
        return true;
    }

    private PointCloud possible(PointCloud guessed) {
        PointCloud left = filter(
                guessed,
                point -> !known.isOutOfBounds(guessed.offset(point)) && !known.isLookedThrough(guessed, point));
        if (left.size() == 0) {
            return left;
        }
        Shell shell = known.shell().with(left);
        double leastCosine = known.sensor().leastCosine(GUESSED_DEGREES);
        return filter(left, point -> !isMissed(left, point, leastCosine, shell));
    }

    private PointCloud filter(PointCloud points, IntPredicate keep) {
        boolean[] kept = new boolean[points.size()];
        workers.forEachChunk(kept.length, (from, to) -> {
            for (int point = from; point < to; point++) {
                kept[point] = keep.test(point);
            }
        });
        return points.filter(point -> kept[point]);
    }

    private boolean repeats(PointCloud guessed, int point, Shell shell) {
        PointCloud surface = shell.points();
        Vec3 normal = guessed.normal(point);
        for (int cells = -SAME_SURFACE; cells <= SAME_SURFACE; cells++) {
            Vec3 place = guessed.offset(point).plus(normal.times(cells * known.cell()));
            int other = shell.pointAt(place.x(), place.y(), place.z());
            if (other >= 0 && Math.abs(surface.normal(other).dot(normal)) > 0.7) {
                Vec3 gap = place.minus(surface.offset(other));
                if (gap.cross(surface.normal(other)).length() < 0.7 * known.cell()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether a return was certain in some scan, and none came from the point or from beside it. */
    private boolean isMissed(PointCloud points, int point, double leastCosine, Shell shell) {
        for (Sighting sighting : known.sightings()) {
            if (sighting.missed(points, point, leastCosine, shell)
                    && sighting.nearestAbout(points.offset(point), known.cell() / 2) > known.tolerance()) {
                return true;
            }
        }
        return false;
    }
}
