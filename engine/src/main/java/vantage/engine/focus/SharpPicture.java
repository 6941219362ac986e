package vantage.engine.focus;

import java.util.Arrays;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.relief.Field;
import vantage.engine.work.Workers;

/** Takes each pixel from the two slices on either side of its depth. Give it every slice, in order. */
final class SharpPicture {
    private final int width;
    private final int height;
    private final int[] pixels;
    private final Field slices;
    private final int cellPixels;

    /** Takes the slice in which each cell is sharpest. */
    SharpPicture(int width, int height, Field slices, int cellPixels) {
        this.width = width;
        this.height = height;
        this.slices = slices;
        this.cellPixels = cellPixels;
        pixels = new int[width * height];
    }

    void add(int slice, RgbImage picture, Drift drift, Workers workers) {
        workers.forEach(height, row -> {
            double[] light = new double[3];
            int cellRow = row / cellPixels;
            for (int column = 0; column < width; column++) {
                // The cell's own slice, since a blend across a step in depth would pick slices that are sharp nowhere.
                double ahead = slices.get(column / cellPixels, cellRow) - slice;
                if (Math.abs(ahead) < 1) {
                    sample(picture, drift.column(column, width), drift.row(row, width, height), light);
                    blend(row * width + column, light, Math.max(0, -ahead));
                }
            }
        });
    }

    RgbImage picture() {
        return new RgbImage(width, height, pixels);
    }

    private void blend(int pixel, double[] light, double earlierShare) {
        for (int channel = 0; channel < 3; channel++) {
            light[channel] += earlierShare * (Srgb.light(pixels[pixel], channel) - light[channel]);
        }
        pixels[pixel] = Srgb.colour(light[0], light[1], light[2]);
    }

    /** Catmull and Rom's cubic, as a straight blend of four pixels would blur what the stack was taken to keep. */
    private void sample(RgbImage picture, double x, double y, double[] light) {
        int left = (int) Math.floor(x) - 1;
        int top = (int) Math.floor(y) - 1;
        Arrays.fill(light, 0);
        for (int row = top; row < top + 4; row++) {
            double rowWeight = cubic(Math.abs(row - y));
            for (int column = left; column < left + 4; column++) {
                int colour =
                        picture.pixel(Math.max(0, Math.min(width - 1, column)), Math.max(0, Math.min(height - 1, row)));
                double weight = rowWeight * cubic(Math.abs(column - x));
                for (int channel = 0; channel < 3; channel++) {
                    light[channel] += weight * Srgb.light(colour, channel);
                }
            }
        }
    }

    private static double cubic(double distance) {
        return distance < 1
                ? (1.5 * distance - 2.5) * distance * distance + 1
                : ((2.5 - 0.5 * distance) * distance - 4) * distance + 2;
    }
}
