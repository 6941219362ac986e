package vantage.engine.view;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/** The sensor at one place in the object's frame, and the limits of what it can measure from there. */
public final class Station {
    private final Sensor sensor;
    private final Pose cameraFromObject;
    private final double leastCosine;
    private final Vec3 eye;
    private final Vec3 projector;
    private final @Nullable Turntable turntable;

    /** Takes the turntable in the object's frame. */
    public Station(Sensor sensor, Pose objectFromCamera, @Nullable Turntable turntable) {
        this.sensor = sensor;
        this.turntable = turntable;
        leastCosine = sensor.leastCosine(0);
        cameraFromObject = objectFromCamera.inverse();
        eye = objectFromCamera.shift();
        projector = objectFromCamera.apply(sensor.projectorOffset());
    }

    public Sensor sensor() {
        return sensor;
    }

    public Pose cameraFromObject() {
        return cameraFromObject;
    }

    public Vec3 eye() {
        return eye;
    }

    /** The cosine of incidence at a point, which is negative when the point faces away. */
    public double cosine(PointCloud points, int point) {
        double dx = eye.x() - points.x(point);
        double dy = eye.y() - points.y(point);
        double dz = eye.z() - points.z(point);
        return facing(points, point) / Math.sqrt(dx * dx + dy * dy + dz * dz);
    }

    /** How far the eye lies in front of a point's plane. */
    public double facing(PointCloud points, int point) {
        return (eye.x() - points.x(point)) * points.normalX(point)
                + (eye.y() - points.y(point)) * points.normalY(point)
                + (eye.z() - points.z(point)) * points.normalZ(point);
    }

    /** Whether a point is in the picture, with nothing between it and either the camera or the projector. */
    public boolean reaches(PointCloud points, int point, Shell shell) {
        float x = points.x(point);
        float y = points.y(point);
        float z = points.z(point);
        return frames(x, y, z) && shell.isClear(x, y, z, eye) && shell.isClear(x, y, z, projector);
    }

    /** Whether a place is in the picture, and the turntable neither hides nor shades it. */
    public boolean frames(Vec3 place) {
        return frames(place.x(), place.y(), place.z());
    }

    private boolean frames(double x, double y, double z) {
        double depth = cameraFromObject.z(x, y, z);
        return 2 * Math.abs(cameraFromObject.x(x, y, z)) * sensor.focalPixels() < sensor.width() * depth
                && 2 * Math.abs(cameraFromObject.y(x, y, z)) * sensor.focalPixels() < sensor.height() * depth
                && (turntable == null || isClearOf(turntable, new Vec3(x, y, z)));
    }

    private boolean isClearOf(Turntable table, Vec3 place) {
        return !table.hides(eye, place) && !table.hides(projector, place);
    }

    /** The points, each a single face, that a scan from here would measure. */
    public BitSet measures(PointCloud faces, Shell shell) {
        var measured = new BitSet(faces.size());
        for (int face = 0; face < faces.size(); face++) {
            if (measures(faces, face, shell)) {
                measured.set(face);
            }
        }
        return measured;
    }

    boolean measures(PointCloud faces, int face, Shell shell) {
        return facing(faces, face) >= 0 && cosine(faces, face) >= leastCosine && reaches(faces, face, shell);
    }
}
