package vantage.app.dome;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;
import vantage.sensor.write.JpegWriter;

/**
 * A specimen on a blank table, in square pictures from a camera that comes nearer on a shaky rail. Each point spreads
 * over a disc that grows with its distance from the plane of focus. A patch of the specimen has no texture.
 *
 * @param top the height of the first slice, in picture widths; the last is just below the table
 */
public record StackScene(Specimen specimen, int side, int count, double top) {
    /** From the lens to the plane of focus, in picture widths. */
    private static final double DISTANCE = 8;

    /** The radius of the blur for each unit out of focus. */
    private static final double APERTURE = 0.15;

    private static final Vec3 TABLE = new Vec3(0.3, 0.3, 0.32);

    /** In picture widths. */
    public double step() {
        return (top + 0.04) / (count - 1);
    }

    public double focus(int slice) {
        return top - slice * step();
    }

    /** How far a place lies inside the patch without texture. */
    public static double blankness(double x, double y) {
        return 0.08 - Math.hypot(x - 0.12, y + 0.05);
    }

    public RgbImage slice(int slice) {
        return picture(slice, APERTURE);
    }

    /** The middle slice through a pinhole. */
    public RgbImage sharp() {
        return picture(count / 2, 0);
    }

    /** Numbered without leading zeros. */
    public void writeTo(Path folder) throws IOException {
        for (int slice = 0; slice < count; slice++) {
            try (var out = Files.newOutputStream(folder.resolve("slice " + (slice + 1) + ".jpg"))) {
                JpegWriter.write(slice(slice), out);
            }
        }
    }

    private RgbImage picture(int slice, double aperture) {
        var random = new SplittableRandom(slice);
        double shake = slice == count / 2 ? 0 : 1.5 / side;
        double right = shake * random.nextDouble(-1, 1);
        double up = shake * random.nextDouble(-1, 1);
        double[] sums = new double[4 * side * side];
        for (int pixel = 0; pixel < side * side; pixel++) {
            int row = pixel / side;
            double u = (pixel % side + 0.5) / side - 0.5 + right;
            double v = 0.5 - (row + 0.5) / side + up;
            double spread = 1;
            double ahead = 0;
            for (int round = 0; round < 2; round++) {
                ahead = specimen.height(u * spread, v * spread) - focus(slice);
                spread = 1 - ahead / DISTANCE;
            }
            splat(sums, pixel % side, row, Math.hypot(0.6, aperture * side * ahead), colour(u * spread, v * spread));
        }
        int[] pixels = new int[side * side];
        for (int pixel = 0; pixel < pixels.length; pixel++) {
            var sum = new Vec3(sums[4 * pixel], sums[4 * pixel + 1], sums[4 * pixel + 2]);
            pixels[pixel] = DomeScene.noisy(sum.times(1 / sums[4 * pixel + 3]), random);
        }
        return new RgbImage(side, side, pixels);
    }

    private Vec3 colour(double x, double y) {
        if (!specimen.covers(x, y)) {
            return TABLE;
        }
        return blankness(x, y) > 0
                ? new Vec3(0.5, 0.3, 0.16)
                : specimen.albedo(x, y).times(0.4 + specimen.grain(0.45 * side * x, 0.45 * side * y));
    }

    private void splat(double[] sums, int column, int row, double radius, Vec3 colour) {
        int reach = (int) (radius + 0.5);
        for (int y = Math.max(0, row - reach); y <= Math.min(side - 1, row + reach); y++) {
            for (int x = Math.max(0, column - reach); x <= Math.min(side - 1, column + reach); x++) {
                double inside = radius + 0.5 - Math.sqrt((x - column) * (x - column) + (y - row) * (y - row));
                double weight = Math.max(0, Math.min(1, inside)) / (radius * radius);
                int at = 4 * (y * side + x);
                sums[at] += weight * colour.x();
                sums[at + 1] += weight * colour.y();
                sums[at + 2] += weight * colour.z();
                sums[at + 3] += weight;
            }
        }
    }
}
