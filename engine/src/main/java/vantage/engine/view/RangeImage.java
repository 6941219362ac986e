package vantage.engine.view;

import java.util.Arrays;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Scatter3;
import vantage.engine.math.Vec3;

/**
 * A scan put back on its camera's pixels, without its strays. That answers "did this scan measure that place?" to the
 * pixel, and gives normals with no neighbour search. Everything is in the camera's frame.
 */
public final class RangeImage {
    private static final int MOST_PIXELS_ACROSS = 512;

    /** One pixel in this many, each way, is kept as a point. */
    private static final int STRIDE = 2;

    /** In footprints of a pixel: a deeper step between neighbours is an edge. */
    private static final double STEEPEST_STEP = 4;

    private static final int BORDER = 8;

    private final double focal;
    private final double noise;
    private final double middleColumn;
    private final double middleRow;
    private final int columns;
    private final int rows;

    /** Of the nearest point on each pixel, or 0 where nothing returned. Kept apart, since most questions need no more. */
    private final float[] depths;

    private final float[] xs;
    private final float[] ys;

    /** For each pixel, about how many pixels away the nearest return is. */
    private final float[] gaps;

    /** The pixels that any point fell on, and those of them whose point is alone. */
    private final int[] hits;

    private final int[] strays;

    private RangeImage(PointCloud scan, Sensor sensor, int binning) {
        focal = sensor.focalPixels() / binning;
        noise = sensor.noise();
        middleColumn = BORDER + sensor.width() / 2.0 / binning;
        middleRow = BORDER + sensor.height() / 2.0 / binning;
        columns = (int) Math.ceil(2 * middleColumn);
        rows = (int) Math.ceil(2 * middleRow);
        depths = new float[columns * rows];
        xs = new float[depths.length];
        ys = new float[depths.length];
        gaps = new float[columns * rows];
        for (int point = 0; point < scan.size(); point++) {
            int pixel = pixel(scan.x(point), scan.y(point), scan.z(point));
            if (pixel >= 0 && (depth(pixel) == 0 || scan.z(point) < depth(pixel))) {
                xs[pixel] = scan.x(point);
                ys[pixel] = scan.y(point);
                depths[pixel] = scan.z(point);
            }
        }
        hits = hits();
        strays = IntStream.of(hits).filter(this::isStray).toArray();
    }

    /** A scan that is sparser than its camera's pixels gets larger ones, so that its surface has no gaps. */
    public static RangeImage of(PointCloud scan, Sensor sensor) {
        PointCloud points = scan.about(Vec3.ZERO);
        int finest = 1 + (Math.max(sensor.width(), sensor.height()) - 1) / MOST_PIXELS_ACROSS;
        var image = new RangeImage(points, sensor, finest);
        for (int binning = 2 * finest; binning <= 8 * finest && !image.isSolid(); binning *= 2) {
            image = new RangeImage(points, sensor, binning);
        }
        for (int stray : image.strays) {
            image.depths[stray] = 0;
        }
        image.measureGaps();
        return image;
    }

    /** The depth measured on the line of sight through a place, or 0 if nothing returned. */
    public float depthAt(double x, double y, double z) {
        int pixel = pixel(x, y, z);
        return pixel < 0 ? 0 : depth(pixel);
    }

    /** How far aside from a place the nearest line of sight with a return passes; 0 outside the picture. */
    public double gapAt(Vec3 place) {
        int pixel = pixel(place.x(), place.y(), place.z());
        return pixel < 0 ? 0 : gaps[pixel] * place.z() / focal;
    }

    /** The side of a square as large as the returns look from the camera. */
    public double breadth() {
        return Math.sqrt(returns()
                        .mapToDouble(pixel -> depth(pixel) * depth(pixel))
                        .sum())
                / focal;
    }

    /** An even sample of the returns, with normals that face the camera. */
    public PointCloud points() {
        int[] pixels = returns()
                .filter(pixel -> pixel % columns % STRIDE == 0 && pixel / columns % STRIDE == 0)
                .toArray();
        float[] offsets = new float[3 * pixels.length];
        float[] normals = new float[offsets.length];
        var plane = new Scatter3();
        for (int point = 0; point < pixels.length; point++) {
            place(pixels[point]).writeTo(offsets, point);
            normal(pixels[point], plane).writeTo(normals, point);
        }
        return new PointCloud(Vec3.ZERO, offsets).withNormals(normals);
    }

    /** The area that one of {@link #points} stands for, if it faces the camera squarely. */
    public double areaAt(Vec3 place) {
        double side = STRIDE * place.z() / focal;
        return side * side * place.z() / place.length();
    }

    private Vec3 normal(int pixel, Scatter3 plane) {
        // A noisy sensor needs a wider base for the same accuracy.
        int step = (int) Math.min(BORDER / 2, 1 + 1.5 * noise * focal / depth(pixel));
        plane.clear();
        for (int row = -2; row <= 2; row++) {
            for (int column = -2; column <= 2; column++) {
                int other = pixel + step * (row * columns + column);
                if (adjoins(pixel, other, step * Math.max(Math.abs(row), Math.abs(column)))) {
                    plane.add(xs[other] - xs[pixel], ys[other] - ys[pixel], depth(other) - depth(pixel));
                }
            }
        }
        plane.fit();
        Vec3 toEye = place(pixel).times(-1).unit();
        return plane.isLine() ? toEye : plane.normal().times(plane.normal().dot(toEye) < 0 ? -1 : 1);
    }

    /** A chamfer distance, in one pass down the picture and one pass up. */
    private void measureGaps() {
        for (int pixel = 0; pixel < gaps.length; pixel++) {
            gaps[pixel] = depth(pixel) > 0 ? 0 : columns + rows;
        }
        for (int way = 1; way >= -1; way -= 2) {
            for (int count = columns + 1; count < gaps.length; count++) {
                int pixel = way > 0 ? count : gaps.length - 1 - count;
                int before = pixel - way * columns;
                float slanting = Math.min(gaps[before - 1], gaps[before + 1]) + 1.4f;
                float fromRowBefore = Math.min(gaps[pixel], Math.min(gaps[before] + 1, slanting));
                gaps[pixel] = Math.min(fromRowBefore, gaps[pixel - way] + 1);
            }
        }
    }

    private boolean isStray(int pixel) {
        int company = -1;
        for (int row = pixel - columns; row <= pixel + columns; row += columns) {
            for (int other = row - 1; other <= row + 1; other++) {
                company += adjoins(pixel, other, 1) ? 1 : 0;
            }
        }
        return company < 2;
    }

    private boolean adjoins(int pixel, int other, int pixelsApart) {
        return depth(other) > 0
                && Math.abs(depth(other) - depth(pixel))
                        <= STEEPEST_STEP * (pixelsApart * depth(pixel) / focal + noise);
    }

    private boolean isSolid() {
        long besideGaps = returns()
                .filter(pixel -> skips(pixel, 1) || skips(pixel, columns))
                .count();
        return besideGaps <= 0.2 * hits.length && strays.length <= 0.7 * hits.length;
    }

    private boolean skips(int pixel, int step) {
        return depth(pixel + step) == 0 && depth(pixel + 2 * step) > 0;
    }

    private IntStream returns() {
        return IntStream.of(hits).filter(pixel -> depth(pixel) > 0);
    }

    private int[] hits() {
        int[] found = new int[depths.length];
        int count = 0;
        for (int pixel = 0; pixel < depths.length; pixel++) {
            if (depth(pixel) > 0) {
                found[count++] = pixel;
            }
        }
        return Arrays.copyOf(found, count);
    }

    private float depth(int pixel) {
        return depths[pixel];
    }

    private Vec3 place(int pixel) {
        return new Vec3(xs[pixel], ys[pixel], depths[pixel]);
    }

    private int pixel(double x, double y, double z) {
        double scale = focal / z;
        double column = x * scale + middleColumn;
        double row = y * scale + middleRow;
        boolean inside = z > 0 && column >= BORDER && column < columns - BORDER && row >= BORDER && row < rows - BORDER;
        return inside ? ((int) row) * columns + (int) column : -1;
    }
}
