package vantage.engine.track;

import java.util.Arrays;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;

/** The space that one frame saw to be empty, all the way to the table and the room. */
final class Clearance {
    private static final int PIXELS_ACROSS = 160;

    private final Pinhole camera;

    /** The least depth in and just about each block of pixels; 0 where the sensor saw nothing. */
    private final float[] nearest;

    Clearance(DepthFrame frame) {
        int step = frame.stepFor(PIXELS_ACROSS);
        Pinhole whole = frame.camera;
        camera = whole.reduced(step);
        nearest = new float[camera.width() * camera.height()];
        Arrays.fill(nearest, Float.MAX_VALUE);
        for (int block = 0; block < nearest.length; block++) {
            int left = block % camera.width() * step;
            int top = block / camera.width() * step;
            for (int y = Math.max(0, top - 1); y <= Math.min(whole.height() - 1, top + step); y++) {
                for (int x = Math.max(0, left - 1); x <= Math.min(whole.width() - 1, left + step); x++) {
                    nearest[block] = Math.min(nearest[block], frame.depth(y * whole.width() + x));
                }
            }
        }
    }

    /** Whether the frame saw on past a point by more than the margin. */
    boolean seesThrough(PointCloud points, int point, Pose cameraFromPoints, double margin) {
        float x = points.x(point);
        float y = points.y(point);
        float z = points.z(point);
        double depth = cameraFromPoints.z(x, y, z);
        int pixel = camera.pixelOf(cameraFromPoints.x(x, y, z), cameraFromPoints.y(x, y, z), depth);
        return pixel >= 0 && nearest[pixel] > depth + margin;
    }
}
