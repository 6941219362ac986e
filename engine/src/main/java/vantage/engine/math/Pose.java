package vantage.engine.math;

/**
 * A rigid motion, given by the rows of its rotation and the shift that follows it. Name one {@code aFromB}: it takes
 * coordinates in frame b to frame a, so that {@code aFromB.times(bFromC)} is {@code aFromC}.
 */
public record Pose(Vec3 rowX, Vec3 rowY, Vec3 rowZ, Vec3 shift) {
    public static final Pose IDENTITY = translation(Vec3.ZERO);

    public static Pose translation(Vec3 shift) {
        return new Pose(Vec3.X, Vec3.Y, Vec3.Z, shift);
    }

    /** A right-handed turn about an axis through the origin. */
    public static Pose rotation(Vec3 axis, double radians) {
        if (axis.length() == 0) {
            return IDENTITY;
        }
        Vec3 u = axis.unit();
        double cos = StrictMath.cos(radians);
        Vec3 s = u.times(StrictMath.sin(radians));
        Vec3 t = u.times(1 - cos);
        return new Pose(
                u.times(t.x()).plus(new Vec3(cos, -s.z(), s.y())),
                u.times(t.y()).plus(new Vec3(s.z(), cos, -s.x())),
                u.times(t.z()).plus(new Vec3(-s.y(), s.x(), cos)),
                Vec3.ZERO);
    }

    /** A right-handed turn about an axis through a point. */
    public static Pose rotationAbout(Vec3 point, Vec3 axis, double radians) {
        return translation(point).times(rotation(axis, radians)).times(translation(point.times(-1)));
    }

    /** worldFromCamera for a camera whose x points right, y down and z at the target. */
    public static Pose looking(Vec3 eye, Vec3 target, Vec3 up) {
        Vec3 forward = target.minus(eye).unit();
        Vec3 across = forward.cross(up.unit());
        Vec3 right = across.length() < 1e-9 ? forward.perpendicular() : across.unit();
        return translation(eye).times(new Pose(right, forward.cross(right), forward, Vec3.ZERO).inverse());
    }

    /** Reads the rows of a 4×4 matrix that acts on column vectors. */
    public static Pose ofRows(double[][] m) {
        return new Pose(
                new Vec3(m[0][0], m[0][1], m[0][2]),
                new Vec3(m[1][0], m[1][1], m[1][2]),
                new Vec3(m[2][0], m[2][1], m[2][2]),
                new Vec3(m[0][3], m[1][3], m[2][3]));
    }

    /** The rows of the 4×4 matrix that acts on column vectors. */
    public double[][] rows() {
        return new double[][] {
            {rowX.x(), rowX.y(), rowX.z(), shift.x()},
            {rowY.x(), rowY.y(), rowY.z(), shift.y()},
            {rowZ.x(), rowZ.y(), rowZ.z(), shift.z()},
            {0, 0, 0, 1}
        };
    }

    /** The motion that applies {@code first} and then this. */
    public Pose times(Pose first) {
        return new Pose(first.unrotate(rowX), first.unrotate(rowY), first.unrotate(rowZ), apply(first.shift));
    }

    public Pose inverse() {
        return new Pose(
                rotate(Vec3.X), rotate(Vec3.Y), rotate(Vec3.Z), unrotate(shift).times(-1));
    }

    public Vec3 apply(Vec3 point) {
        return rotate(point).plus(shift);
    }

    public Vec3 rotate(Vec3 direction) {
        return new Vec3(rowX.dot(direction), rowY.dot(direction), rowZ.dot(direction));
    }

    /** The angle turned through, from 0 to π. */
    public double radians() {
        double cos = (rowX.x() + rowY.y() + rowZ.z() - 1) / 2;
        return StrictMath.acos(Math.max(-1, Math.min(1, cos)));
    }

    /** The x of a moved point. This and the five methods below allocate nothing, for use in loops. */
    public double x(double x, double y, double z) {
        return rotatedX(x, y, z) + shift.x();
    }

    public double y(double x, double y, double z) {
        return rotatedY(x, y, z) + shift.y();
    }

    public double z(double x, double y, double z) {
        return rotatedZ(x, y, z) + shift.z();
    }

    public double rotatedX(double x, double y, double z) {
        return rowX.x() * x + rowX.y() * y + rowX.z() * z;
    }

    public double rotatedY(double x, double y, double z) {
        return rowY.x() * x + rowY.y() * y + rowY.z() * z;
    }

    public double rotatedZ(double x, double y, double z) {
        return rowZ.x() * x + rowZ.y() * y + rowZ.z() * z;
    }

    private Vec3 unrotate(Vec3 v) {
        return rowX.times(v.x()).plus(rowY.times(v.y())).plus(rowZ.times(v.z()));
    }
}
