package vantage.engine.scene;

import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * A flat part of a cloud, in its offsets.
 *
 * @param normal of length 1
 * @param band how far to either side the plane's own points are scattered
 */
record Plane(Vec3 point, Vec3 normal, double band) {
    double heightOf(PointCloud points, int index) {
        return (points.x(index) - point.x()) * normal.x()
                + (points.y(index) - point.y()) * normal.y()
                + (points.z(index) - point.z()) * normal.z();
    }

    Plane reversed() {
        return new Plane(point, normal.times(-1), band);
    }

    /** To a frame in which the plane is z = 0, and the normal is z. */
    Pose planeFromCloud() {
        return Pose.looking(point, point.plus(normal), normal.perpendicular()).inverse();
    }
}
