package vantage.engine.change;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import vantage.engine.cloud.Neighbours;
import vantage.engine.math.Bounds;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Hit;
import vantage.engine.work.Workers;

/**
 * Measures the volume between two surfaces with parallel rays. A stretch of a ray counts when it begins and ends on changed
 * surface, so neither mesh need be closed, and noise and unscanned parts add nothing. Summing area times height would
 * not do: a handle that has broken off is much further from the stump than it is thick.
 */
final class Soundings {
    private static final int RAYS_ACROSS = 160;
    private static final int MOST_CROSSINGS = 200;

    private final Side before;
    private final Side after;
    private final double level;

    /** In the cube of the surfaces' unit. */
    record Volumes(double lost, double gained) {}

    /** {@code entering} is whether the ray goes into the object there. */
    private record Crossing(Side side, double along, Vec3 position, Vec3 normal, boolean entering) {}

    private Soundings(Side before, Side after, double level) {
        this.before = before;
        this.after = after;
        this.level = level;
    }

    /** Rays that slip out at the side of an open surface miss some volume, so of three directions the most is taken. */
    static Volumes within(Bounds box, Side before, Side after, double level, Workers workers) {
        var soundings = new Soundings(before, after, level);
        Vec3 size = box.size();
        List<Vec3> edges = List.of(Vec3.X.times(size.x()), Vec3.Y.times(size.y()), Vec3.Z.times(size.z()));
        var most = new Volumes(0, 0);
        for (int axis = 0; axis < 3; axis++) {
            Volumes found = soundings.sweep(
                    box.min(), edges.get(axis), edges.get((axis + 1) % 3), edges.get((axis + 2) % 3), workers);
            most = new Volumes(Math.max(most.lost, found.lost), Math.max(most.gained, found.gained));
        }
        return most;
    }

    private Volumes sweep(Vec3 corner, Vec3 depth, Vec3 across, Vec3 up, Workers workers) {
        List<Volumes> rows = workers.map(RAYS_ACROSS, row -> {
            var random = new SplittableRandom(row);
            var hit = new Hit();
            Neighbours near = Side.scratch();
            double[] lengths = new double[2];
            for (int column = 0; column < RAYS_ACROSS; column++) {
                Vec3 start = corner.plus(across.times((column + random.nextDouble()) / RAYS_ACROSS))
                        .plus(up.times((row + random.nextDouble()) / RAYS_ACROSS));
                sound(start, depth, lengths, hit, near);
            }
            return new Volumes(lengths[0], lengths[1]);
        });
        double cell = across.length() * up.length() / (RAYS_ACROSS * RAYS_ACROSS);
        return new Volumes(
                cell * rows.stream().mapToDouble(Volumes::lost).sum(),
                cell * rows.stream().mapToDouble(Volumes::gained).sum());
    }

    /** Adds the lost and the gained length of one ray. */
    private void sound(Vec3 start, Vec3 depth, double[] lengths, Hit hit, Neighbours near) {
        List<Crossing> crossings = new ArrayList<>();
        cross(before, start, depth, hit, crossings);
        cross(after, start, depth, hit, crossings);
        crossings.sort(Comparator.comparingDouble(Crossing::along));
        for (int k = 0; k + 1 < crossings.size(); k++) {
            Crossing first = crossings.get(k);
            Crossing second = crossings.get(k + 1);
            boolean lost = opensLoss(first);
            double length = second.along - first.along;
            if (length > level
                    && lost != opensLoss(second)
                    && shows(first, lost, hit, near)
                    && shows(second, lost, hit, near)) {
                lengths[lost ? 0 : 1] += length;
            }
        }
    }

    private boolean opensLoss(Crossing crossing) {
        return crossing.entering == (crossing.side == before);
    }

    private boolean shows(Crossing crossing, boolean lost, Hit hit, Neighbours near) {
        double height = crossing.side.other.height(crossing.position, crossing.normal, hit);
        return crossing.side.changeAt(crossing.position, height, level, near)
                == (lost == (crossing.side == before) ? 1 : -1);
    }

    /** Filled surface is passed through as if it were not there. */
    private static void cross(Side side, Vec3 start, Vec3 depth, Hit hit, List<Crossing> crossings) {
        Vec3 direction = depth.unit();
        double along = 0;
        for (int count = 0; count < MOST_CROSSINGS; count++) {
            Vec3 from = start.plus(direction.times(along))
                    .minus(side.own.mesh.vertices().origin());
            if (!side.own.tree.firstHit(
                    from.x(),
                    from.y(),
                    from.z(),
                    direction.x(),
                    direction.y(),
                    direction.z(),
                    depth.length() - along,
                    hit)) {
                return;
            }
            along += hit.distance();
            if (!side.own.mesh.isTriangleFilled(hit.triangle())) {
                Vec3 normal = side.own.mesh.normal(hit.triangle());
                crossings.add(new Crossing(
                        side, along, start.plus(direction.times(along)), normal, normal.dot(direction) < 0));
            }
            along += 1e-5 * depth.length();
        }
    }
}
