package vantage.engine.retrieve;

import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/** Where a shape lies: it is scaled along each of its own axes, and then moved. */
public record Placing(Pose queryFromScaled, Vec3 scale) {
    public static final Placing IN_PLACE = uniform(Pose.IDENTITY, 1);

    public static Placing uniform(Pose queryFromScaled, double scale) {
        return new Placing(queryFromScaled, new Vec3(scale, scale, scale));
    }

    public Vec3 apply(Vec3 point) {
        return queryFromScaled.apply(new Vec3(point.x() * scale.x(), point.y() * scale.y(), point.z() * scale.z()));
    }

    /** The geometric mean of the three scales. */
    public double size() {
        return StrictMath.cbrt(scale.x() * scale.y() * scale.z());
    }

    /** The logarithm of the greatest scale over the least. */
    double distortion() {
        return StrictMath.log(Math.max(scale.x(), Math.max(scale.y(), scale.z()))
                / Math.min(scale.x(), Math.min(scale.y(), scale.z())));
    }

    Placing unstretched() {
        return uniform(queryFromScaled, size());
    }

    /** The direction of the shape's main axis. */
    Vec3 axis() {
        return queryFromScaled.rotate(Vec3.Z);
    }

    /** Turned about the shape's main axis. */
    Placing spun(double radians) {
        return new Placing(queryFromScaled.times(Pose.rotation(Vec3.Z, radians)), scale);
    }

    Placing moved(Pose newFromQuery) {
        return new Placing(newFromQuery.times(queryFromScaled), scale);
    }

    /** The places of points whose origin is zero, without their normals. */
    public PointCloud apply(PointCloud points) {
        float[] offsets = new float[3 * points.size()];
        for (int point = 0; point < points.size(); point++) {
            double x = points.x(point) * scale.x();
            double y = points.y(point) * scale.y();
            double z = points.z(point) * scale.z();
            offsets[3 * point] = (float) queryFromScaled.rotatedX(x, y, z);
            offsets[3 * point + 1] = (float) queryFromScaled.rotatedY(x, y, z);
            offsets[3 * point + 2] = (float) queryFromScaled.rotatedZ(x, y, z);
        }
        return new PointCloud(queryFromScaled.shift(), offsets);
    }
}
