package vantage.app.geometry;

import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.scan.Scan;

/** Multiplies every coordinate by a factor. */
public final class Resized {
    private Resized() {}

    public static Mesh of(Mesh mesh, double factor) {
        return mesh.withVertices(of(mesh.vertices(), factor));
    }

    public static Scan of(Scan scan, double factor) {
        Vec3 eye = scan.eye();
        return new Scan(
                of(scan.points(), factor),
                eye == null ? null : eye.times(factor),
                scan.sideKnown(),
                factor * scan.spacing(),
                factor * scan.noise());
    }

    private static PointCloud of(PointCloud points, double factor) {
        if (factor == 1) {
            return points;
        }
        float[] offsets = new float[3 * points.size()];
        for (int point = 0; point < points.size(); point++) {
            points.offset(point).times(factor).writeTo(offsets, point);
        }
        return points.withOffsets(offsets)
                .moved(Pose.translation(points.origin().times(factor - 1)));
    }
}
