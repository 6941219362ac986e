package vantage.engine.photo;

import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/** Finds where one point after another appears in a picture, and allocates nothing. For one thread at a time. */
public final class Projector {
    private final Lens lens;
    private final Pose cameraFromModel;
    private final double reachSquared;
    private double column;
    private double row;
    private double depth;

    Projector(Camera camera) {
        lens = camera.lens();
        cameraFromModel = camera.cameraFromModel();
        double reach = lens.distortion().reach();
        reachSquared = reach * reach;
    }

    /** Says whether the point lies ahead and within the picture. Its place is worked out in either case. */
    public boolean project(double x, double y, double z) {
        depth = cameraFromModel.z(x, y, z);
        double right = cameraFromModel.x(x, y, z) / depth;
        double down = cameraFromModel.y(x, y, z) / depth;
        column = lens.cx() + lens.fx() * lens.distortion().x(right, down);
        row = lens.cy() + lens.fy() * lens.distortion().y(right, down);
        return depth > 0 && right * right + down * down < reachSquared && margin() > 0;
    }

    public boolean project(Vec3 point) {
        return project(point.x(), point.y(), point.z());
    }

    public double column() {
        return column;
    }

    public double row() {
        return row;
    }

    /** Along the camera's axis. */
    public double depth() {
        return depth;
    }

    /** How many pixels lie between the place and the nearest edge of the picture. */
    public double margin() {
        double across = column < lens.width() - column ? column : lens.width() - column;
        double down = row < lens.height() - row ? row : lens.height() - row;
        return across < down ? across : down;
    }
}
