package vantage.engine.track;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Bounds;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.scene.Standing;

/** A thing in a frame that may be the object: a camera sees the table, the room and the operator too. */
final class Cutout {
    private static final int PIXELS_ACROSS = 213;

    /** The object is nearer than this many times the nearest quarter of the picture. */
    private static final double FARTHEST = 3;

    private static final double PIXELS_PER_CELL = 2.5;
    private static final double LEAST_SURROUND = 0.4;

    /** Of the picture's width: how far from the middle people let the object stray. */
    private static final double AIM = 0.2;

    /** What the edge of the picture cuts is this much less likely to be the object. */
    private static final double CUT = 0.15;

    final DepthFrame frame;

    /** To a frame about the thing's middle, in which its table, if it has one, is z = 0. */
    final Pose ownFromCamera;

    /** How thick the table seems; 0 without one. */
    final double band;

    final Bounds bounds;
    private final PointCloud cells;
    private final double cell;
    private final double prominence;

    private Cutout(DepthFrame frame, Standing thing, double cell) {
        this.frame = frame;
        this.cell = cell;
        cells = thing.cells();
        ownFromCamera = thing.tableFromCloud();
        band = thing.band();
        bounds = cells.moved(ownFromCamera).bounds();
        Vec3 middle = cells.centroid();
        Pinhole camera = frame.camera;
        double aside = Math.hypot(middle.x(), middle.y()) / middle.z() * camera.fx() / camera.width() / AIM;
        prominence =
                Math.sqrt(cells.size()) * thing.surround() * StrictMath.exp(-aside * aside / 2) * (isCut() ? CUT : 1);
    }

    /** The things that stand on a plane, with the likeliest first. */
    static List<Cutout> standingIn(DepthFrame frame) {
        var view = new View(frame);
        return ranked(
                frame,
                view.cell,
                Standing.allIn(view.points, view.cell).stream()
                        .filter(thing -> thing.surround() >= LEAST_SURROUND)
                        .toList());
    }

    /** The same for an object that hangs or is held. */
    static List<Cutout> looseIn(DepthFrame frame) {
        var view = new View(frame);
        return ranked(
                frame,
                view.cell,
                Standing.lumpsOf(view.points, view.cell).stream()
                        .map(lump -> new Standing(
                                lump, Pose.translation(lump.centroid().times(-1)), 0, 1))
                        .toList());
    }

    boolean isOnTable() {
        return band > 0;
    }

    double height() {
        return bounds.max().z();
    }

    /** The thing's smoothed surface, from every so many pixels, in the camera's frame. */
    PointCloud surface(int step) {
        var tree = new KdTree(cells);
        var near = new Neighbours(1);
        Vec3 middle = cells.bounds().centre();
        double radius = cells.bounds().diagonal() / 2 + cell;
        return frame.surface(frame.pixels(step, pixel -> {
            Vec3 point = frame.point(pixel);
            if (point.distanceTo(middle) > radius
                    || (isOnTable() && ownFromCamera.apply(point).z() <= band)) {
                return false;
            }
            tree.nearest((float) point.x(), (float) point.y(), (float) point.z(), (float) (1.5 * cell), near);
            return near.size() > 0;
        }));
    }

    /** The points within a distance of the thing's middle that lie on its table, in the camera's frame. */
    PointCloud table(double radius) {
        return frame.points(frame.pixels(frame.stepFor(PIXELS_ACROSS), pixel -> {
            Vec3 own = ownFromCamera.apply(frame.point(pixel));
            return Math.abs(own.z()) < 2 * band && own.length() < radius;
        }));
    }

    private boolean isCut() {
        return IntStream.range(0, cells.size())
                .anyMatch(at -> IntStream.range(0, 4)
                        .anyMatch(corner -> frame.camera.pixelOf(
                                        cells.x(at) + (corner % 2 == 0 ? 2 : -2) * cell,
                                        cells.y(at) + (corner < 2 ? 2 : -2) * cell,
                                        cells.z(at))
                                < 0));
    }

    private static List<Cutout> ranked(DepthFrame frame, double cell, List<Standing> things) {
        return things.stream()
                .map(thing -> new Cutout(frame, thing, cell))
                .sorted(Comparator.comparingDouble(cutout -> -cutout.prominence))
                .toList();
    }

    /** The near part of a frame, thinned. */
    private static final class View {
        final PointCloud points;
        final double cell;

        View(DepthFrame frame) {
            int step = frame.stepFor(PIXELS_ACROSS);
            PointCloud all = frame.points(frame.pixels(step, pixel -> true));
            double near = Quantiles.of(
                    IntStream.range(0, all.size()).mapToDouble(all::z).toArray(), 0.25);
            points = all.filter(point -> all.z(point) < FARTHEST * near);
            cell = Math.max(Float.MIN_NORMAL, PIXELS_PER_CELL * step * near / frame.camera.fx());
        }
    }
}
