package vantage.engine.track;

import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.register.NormalEquations;

/** The object as some placed frames show it, on which others are laid by point-to-plane ICP. A table is at z = 0. */
final class Model {
    /** In cells: the widest gap that is a contact, round by round. */
    private static final double[] REACHES = {10, 8, 6, 4, 3, 2, 2, 1.5, 1.5, 1.5};

    private static final int MOST_FURTHER_ROUNDS = 20;
    private static final double AT_REST = Math.toRadians(0.15);

    /** The cosine of 50°. Normals keep the two faces of a wall apart. */
    private static final double SAME_FACE = 0.64;

    private static final int NEIGHBOURS = 5;
    private static final int MOST_WITNESSES = 16;
    private static final double DAMPING = 2e-3;

    /** Beside the object's own points, how firmly the table holds a frame level, and its marks in place. */
    private static final double LEVELLING = 0.1;

    private static final double MARKING = 0.1;

    /** In cells. */
    private static final double MARGIN = 3;

    /** A frame with its place. */
    record Placed(Glimpse glimpse, Pose modelFromOwn) {
        static Placed at(Glimpse glimpse, Pose modelFromCamera) {
            return new Placed(glimpse, modelFromCamera.times(glimpse.ownFromCamera.inverse()));
        }

        Pose modelFromCamera() {
            return modelFromOwn.times(glimpse.ownFromCamera);
        }
    }

    final PointCloud points;
    private final double size;
    private final double cell;
    private final KdTree tree;
    private final PointCloud few;
    private final Cloth cloth;
    private final List<Placed> witnesses;

    /** The table's marks are to be heeded only if the object did not move on it. */
    Model(List<Placed> frames, double size, boolean heedMarks) {
        this.size = size;
        cell = size / Glimpse.CELLS_ACROSS;
        points = VoxelGrid.thin(
                PointCloud.joined(frames.stream()
                                .map(frame -> frame.glimpse.points.moved(frame.modelFromOwn))
                                .toList())
                        .about(Vec3.ZERO),
                cell);
        tree = new KdTree(points);
        few = points.sample(1000);
        cloth = new Cloth(size);
        if (heedMarks) {
            frames.forEach(frame -> cloth.add(frame.glimpse.marks, frame.modelFromOwn));
        }
        witnesses = IntStream.of(PointCloud.spread(frames.size(), MOST_WITNESSES))
                .mapToObj(frames::get)
                .toList();
    }

    /** modelFromOwn, where the frame comes to rest from a rough start. */
    Pose settle(Glimpse glimpse, Pose start) {
        Pose pose = start;
        for (double reach : REACHES) {
            pose = step(glimpse, glimpse.few, pose, reach * cell);
        }
        return ease(glimpse, pose);
    }

    /** The same from a good start. It reaches less far, so surface that the model lacks cannot drag the frame off. */
    Pose ease(Glimpse glimpse, Pose start) {
        Pose pose = start;
        for (int round = 0; round < MOST_FURTHER_ROUNDS; round++) {
            Pose before = pose;
            pose = step(glimpse, glimpse.few, pose, 2 * cell);
            if (before.inverse().times(pose).radians() < AT_REST) {
                break;
            }
        }
        return pose;
    }

    /** The same with all its points, from a start that is nearly right. */
    Pose polish(Glimpse glimpse, Pose start) {
        Pose pose = start;
        for (int round = 0; round < 5; round++) {
            pose = step(glimpse, glimpse.points, pose, 1.5 * cell);
        }
        return pose;
    }

    Match measure(Glimpse glimpse, Pose modelFromOwn) {
        PointCloud moved = glimpse.points.sample(few.size()).moved(modelFromOwn).about(Vec3.ZERO);
        var near = new Neighbours(NEIGHBOURS);
        long touching = IntStream.range(0, moved.size())
                .filter(point -> partner(moved, point, 1.2 * cell, near) >= 0)
                .count();
        Pose modelFromCamera = modelFromOwn.times(glimpse.ownFromCamera);
        return new Match(
                modelFromCamera,
                (double) touching / moved.size(),
                shareSeenThrough(moved, witnesses) + shareSeenThrough(few, List.of(new Placed(glimpse, modelFromOwn))),
                cloth.agreement(glimpse.marks, modelFromOwn));
    }

    /** How far a frame usually lies from the model, where they touch. */
    double medianGap(Placed frame) {
        PointCloud moved = frame.glimpse.few.moved(frame.modelFromOwn).about(Vec3.ZERO);
        var near = new Neighbours(NEIGHBOURS);
        return Quantiles.median(IntStream.range(0, moved.size())
                .filter(point -> partner(moved, point, cell, near) >= 0)
                .mapToDouble(point -> Math.abs(moved.offset(point)
                        .minus(points.offset(partner(moved, point, cell, near)))
                        .dot(moved.normal(point))))
                .toArray());
    }

    /** Which points the frames saw past by so many cells. Among many frames, one may be wrong about an edge or a glint. */
    boolean[] seenThrough(PointCloud cloud, List<Placed> frames, double cells) {
        int[] votes = new int[cloud.size()];
        boolean[] refuted = new boolean[cloud.size()];
        for (Placed frame : frames) {
            Pose cameraFromModel = frame.modelFromCamera().inverse();
            for (int point = 0; point < votes.length; point++) {
                if (frame.glimpse.clearance.seesThrough(cloud, point, cameraFromModel, cells * cell)) {
                    refuted[point] = ++votes[point] > frames.size() / 6;
                }
            }
        }
        return refuted;
    }

    private double shareSeenThrough(PointCloud cloud, List<Placed> frames) {
        boolean[] refuted = seenThrough(cloud, frames, MARGIN);
        return (double) IntStream.range(0, refuted.length)
                        .filter(point -> refuted[point])
                        .count()
                / refuted.length;
    }

    private Pose step(Glimpse glimpse, PointCloud own, Pose pose, double reach) {
        PointCloud moved = own.moved(pose).about(Vec3.ZERO);
        var equations = new NormalEquations();
        var near = new Neighbours(NEIGHBOURS);
        for (int point = 0; point < moved.size(); point++) {
            int partner = partner(moved, point, reach, near);
            if (partner >= 0) {
                Vec3 at = moved.offset(point);
                Vec3 normal = points.normal(partner).plus(moved.normal(point)).unit();
                double gap = at.minus(points.offset(partner)).dot(normal);
                double weight = 1 / (1 + 9 * gap * gap / (reach * reach));
                equations.add(at.x(), at.y(), at.z(), normal.x(), normal.y(), normal.z(), gap, weight);
            }
        }
        if (glimpse.onTable) {
            for (Vec3 corner : List.of(Vec3.X, Vec3.Y, Vec3.X.times(-1), Vec3.Y.times(-1))) {
                Vec3 at = pose.apply(corner.times(size));
                equations.add(at.x(), at.y(), at.z(), 0, 0, 1, at.z(), LEVELLING * own.size() / 4);
            }
            cloth.pull(glimpse.marks, pose, MARKING * own.size(), equations);
        }
        return equations.solve(size / 2, DAMPING).times(pose);
    }

    /** The nearest point of the model that faces the same way, or -1. */
    private int partner(PointCloud moved, int point, double reach, Neighbours near) {
        tree.nearest(moved.x(point), moved.y(point), moved.z(point), (float) reach, near);
        for (int rank = 0; rank < near.size(); rank++) {
            if (points.normal(near.point(rank)).dot(moved.normal(point)) > SAME_FACE) {
                return near.point(rank);
            }
        }
        return -1;
    }
}
