package vantage.engine.track;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Scatter3;
import vantage.engine.math.Vec3;

/** One exposure of a depth camera. It keeps the array that it is given, so its maker must let go of it. */
public final class DepthFrame {
    /** The pixels to each side that are averaged. A cheap sensor resolves nothing smaller. */
    private static final int WINDOW = 3;

    /** In widths of a pixel. A step in depth of more than this lies between two surfaces. */
    private static final double STEP = 7;

    /** The cosine of 75°. Nearer to edge-on, such sensors smear one surface into the next. */
    private static final double GRAZING = 0.26;

    private static final double LEAST_SUPPORT = 0.55;

    final Pinhole camera;
    final @Nullable RgbImage colour;
    private final float[] depths;

    /** Takes the distance along z for each pixel, row by row; 0 where there is none. The colour may be of any size. */
    public DepthFrame(Pinhole camera, float[] depths, @Nullable RgbImage colour) {
        if (depths.length != camera.width() * camera.height()) {
            throw new IllegalArgumentException(depths.length + " depths do not suit " + camera);
        }
        this.camera = camera;
        this.depths = depths;
        this.colour = colour;
    }

    public float depth(int pixel) {
        return depths[pixel];
    }

    /** The step between pixels that leaves about so many across. */
    int stepFor(int across) {
        return Math.max(1, Math.round((float) camera.width() / across));
    }

    /** Those of every so many pixels each way that have a depth and pass the test. */
    int[] pixels(int step, IntPredicate test) {
        int width = camera.width();
        return IntStream.range(0, depths.length)
                .filter(pixel -> depths[pixel] > 0 && pixel % width % step == 0 && pixel / width % step == 0)
                .filter(test)
                .toArray();
    }

    Vec3 point(int pixel) {
        int row = pixel / camera.width();
        return camera.point(pixel % camera.width(), row, depths[pixel]);
    }

    PointCloud points(int[] pixels) {
        float[] offsets = new float[3 * pixels.length];
        for (int k = 0; k < pixels.length; k++) {
            point(pixels[k]).writeTo(offsets, k);
        }
        return new PointCloud(Vec3.ZERO, offsets);
    }

    /** The pixels' points, each laid on the plane of those about it. Strays and those seen edge-on are left out. */
    PointCloud surface(int[] pixels) {
        float[] offsets = new float[3 * pixels.length];
        float[] normals = new float[3 * pixels.length];
        boolean[] sound = new boolean[pixels.length];
        var plane = new Scatter3();
        for (int k = 0; k < pixels.length; k++) {
            Vec3 point = point(pixels[k]);
            Vec3 toMean = fit(pixels[k], point, plane);
            if (toMean != null) {
                Vec3 normal = plane.normal().times(-Math.signum(plane.normal().dot(point)));
                point.plus(normal.times(normal.dot(toMean))).writeTo(offsets, k);
                normal.writeTo(normals, k);
                sound[k] = -normal.dot(point.unit()) > GRAZING;
            }
        }
        return new PointCloud(Vec3.ZERO, offsets).withNormals(normals).filter(point -> sound[point]);
    }

    /** Fits a plane to the pixel's window, and gives the way to the window's mean; null if too little is there. */
    private @Nullable Vec3 fit(int pixel, Vec3 point, Scatter3 plane) {
        int width = camera.width();
        int column = pixel % width;
        int row = pixel / width;
        double step = STEP * point.z() / camera.fx();
        plane.clear();
        Vec3 sum = Vec3.ZERO;
        int count = 0;
        for (int y = Math.max(0, row - WINDOW); y <= Math.min(camera.height() - 1, row + WINDOW); y++) {
            for (int x = Math.max(0, column - WINDOW); x <= Math.min(width - 1, column + WINDOW); x++) {
                float depth = depths[y * width + x];
                if (depth > 0 && Math.abs(depth - point.z()) < step) {
                    Vec3 way = camera.point(x, y, depth).minus(point);
                    plane.add(way.x(), way.y(), way.z());
                    sum = sum.plus(way);
                    count++;
                }
            }
        }
        if (count < LEAST_SUPPORT * (2 * WINDOW + 1) * (2 * WINDOW + 1)) {
            return null;
        }
        plane.fit();
        return sum.times(1.0 / count);
    }
}
