package vantage.engine.hand;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoublePredicate;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Scatter3;
import vantage.engine.math.Vec3;
import vantage.engine.view.RangeImage;
import vantage.engine.view.Rig;
import vantage.engine.view.Turntable;
import vantage.engine.view.Volume;

/**
 * Corrects a pose by what the object stands on. A rig cuts each scan off at the height of its turntable, so a pose that
 * is centimetres out would keep the table, or lose the object's foot. Since about where the table must be is known, a
 * strip of it is enough.
 */
public final class Levelling {
    private static final int SAMPLES = 6000;
    private static final int FEWEST_POINTS = 30;
    private static final int ROUNDS = 3;

    /** The cosine of 15°. */
    private static final double LEVEL = 0.966;

    /** In radii of the volume: how far from its middle, and how far up or down, a poor aim may put the table. */
    private static final double ROOM = 1.4;

    private static final double REACH = 0.5;

    /** In radii, beside the noise: the thickness of the table's own points. */
    private static final double BAND = 0.01;

    /** Shares of the object's height: that of its foot, and the least that must show above a table. */
    private static final double FOOT = 0.15;

    private static final double STANDS = 0.5;

    /** The share of points at either end that may be strays. */
    private static final double STRAYS = 0.005;

    private final Turntable table;
    private final Volume volume;
    private final double band;

    /** Oriented, in the rig's frame as the rough pose has it. */
    private final PointCloud points;

    private Levelling(Rig rig, Turntable table, PointCloud scan, Pose roughRigFromCamera) {
        this.table = table;
        volume = rig.volume();
        band = BAND * volume.radius() + 3 * rig.sensor().noise();
        var room = new Volume(roughRigFromCamera.inverse().apply(volume.centre()), ROOM * volume.radius());
        points = RangeImage.of(scan.filter(point -> room.holds(scan.position(point))), rig.sensor())
                .points()
                .sample(SAMPLES)
                .moved(roughRigFromCamera);
    }

    /** The pose at which the scan's table is the rig's, or if it shows none, at which nothing is beneath that. */
    public static Pose rigFromCamera(Rig rig, PointCloud scan, Pose roughRigFromCamera) {
        Turntable table = rig.turntable();
        if (table == null) {
            return roughRigFromCamera;
        }
        var levelling = new Levelling(rig, table, scan, roughRigFromCamera);
        return levelling
                .seenTable()
                .filter(levelling::holdsTheObject)
                .map(levelling::onto)
                .orElseGet(levelling::lift)
                .times(roughRigFromCamera);
    }

    /** The plane that holds most of the level surface near the table's height. */
    private Optional<Turntable> seenTable() {
        PointCloud level = points.filter(point -> points.normal(point).dot(table.up()) > LEVEL
                && Math.abs(table.heightOf(points.position(point))) < REACH * volume.radius());
        if (level.size() < FEWEST_POINTS) {
            return Optional.empty();
        }
        var up = new Vec3(
                Quantiles.median(level.size(), level::normalX),
                Quantiles.median(level.size(), level::normalY),
                Quantiles.median(level.size(), level::normalZ));
        var plane = new Turntable(table.centre(), up, table.radius());
        plane = new Turntable(plane.centre().plus(plane.up().times(height(level, plane, 0.5))), up, table.radius());
        for (int round = 0; round < ROUNDS; round++) {
            PointCloud held = within(level, plane, height -> Math.abs(height) < band);
            if (held.size() < FEWEST_POINTS) {
                return Optional.empty();
            }
            plane = through(held);
        }
        return Optional.of(plane).filter(found -> found.up().dot(table.up()) > LEVEL);
    }

    private Turntable through(PointCloud flat) {
        Vec3 middle = flat.centroid();
        var scatter = new Scatter3();
        for (int point = 0; point < flat.size(); point++) {
            scatter.add(flat.x(point) - flat.x(0), flat.y(point) - flat.y(0), flat.z(point) - flat.z(0));
        }
        scatter.fit();
        return new Turntable(
                middle, scatter.normal().times(scatter.normal().dot(table.up()) < 0 ? -1 : 1), table.radius());
    }

    /** The floor of a bowl is narrower than the wall that rises from it, and little stands on the face of a tile. */
    private boolean holdsTheObject(Turntable plane) {
        double objectHeight = 2 * table.heightOf(volume.centre());
        PointCloud flat = within(points, plane, height -> Math.abs(height) < band);
        PointCloud foot = within(points, plane, height -> height > band && height < band + FOOT * objectHeight);
        return height(points, plane, 1 - STRAYS) > STANDS * objectHeight && width(flat) > width(foot);
    }

    private Pose onto(Turntable seen) {
        Vec3 axis = seen.up().cross(table.up());
        Pose turn = Pose.rotationAbout(
                volume.centre(), axis, StrictMath.atan2(axis.length(), seen.up().dot(table.up())));
        return Pose.translation(table.up().times(-table.heightOf(turn.apply(seen.centre()))))
                .times(turn);
    }

    /** Clear of the table by more than the rig cuts off, since the lowest surface may be the whole floor of a bowl. */
    private Pose lift() {
        return Pose.translation(table.up().times(Math.max(0, 2 * band - height(points, table, STRAYS))));
    }

    /** About the diameter, and 0 for no points. */
    private static double width(PointCloud points) {
        Vec3 middle = points.size() == 0 ? Vec3.ZERO : points.centroid();
        double[] reaches = new double[points.size()];
        Arrays.setAll(reaches, point -> points.position(point).distanceTo(middle));
        return 2 * Quantiles.of(reaches, 0.95);
    }

    /** The height over a plane that this share of the points lie below. */
    private static double height(PointCloud points, Turntable plane, double share) {
        double[] heights = new double[points.size()];
        Arrays.setAll(heights, point -> plane.heightOf(points.position(point)));
        return Quantiles.of(heights, share);
    }

    private static PointCloud within(PointCloud points, Turntable plane, DoublePredicate height) {
        return points.filter(point -> height.test(plane.heightOf(points.position(point))));
    }
}
