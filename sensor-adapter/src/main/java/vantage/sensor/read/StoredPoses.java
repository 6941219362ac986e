package vantage.sensor.read;

import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/** Turns poses from the forms that files store into ours. */
public final class StoredPoses {
    /** Allows for matrices printed to three decimal places. */
    private static final double TOLERANCE = 3e-3;

    private StoredPoses() {}

    /** Whether it is a turn and a shift, with no scaling or mirroring. */
    public static boolean isRigid(Pose pose) {
        Pose exact = tidied(pose);
        return pose.rowX().distanceTo(exact.rowX()) < TOLERANCE
                && pose.rowY().distanceTo(exact.rowY()) < TOLERANCE
                && pose.rowZ().distanceTo(exact.rowZ()) < TOLERANCE
                && exact.rowZ().length() > 0
                && pose.shift().length() < StoredPoints.FARTHEST;
    }

    /** Without the slight skew that comes of rounding. */
    public static Pose tidied(Pose pose) {
        Vec3 x = pose.rowX().unit();
        Vec3 z = x.cross(pose.rowY()).unit();
        return new Pose(x, z.cross(x), z, pose.shift());
    }

    /** A turn, given as a quaternion of any length, and then a shift. */
    public static Pose of(double w, Vec3 xyz, Vec3 shift) {
        return Pose.translation(shift).times(Pose.rotation(xyz, 2 * StrictMath.atan2(xyz.length(), w)));
    }
}
