package vantage.engine.image;

import java.util.Arrays;

/** Makes a picture smaller row by row, so that it is never held whole. A new pixel is the mean light of its area. */
public final class Reduction {
    /** Hands over the rows of a picture. */
    @FunctionalInterface
    public interface Rows {
        /** Writes a row's pixels, each as {@code 0xRRGGBB}, to the start of {@code target}. */
        void read(int row, int[] target);
    }

    private Reduction() {}

    /** The picture with neither side longer than {@code longestSide}. It is never enlarged. */
    public static RgbImage within(int longestSide, int width, int height, Rows rows) {
        double scale = Math.min(1, longestSide / (double) Math.max(width, height));
        int newWidth = (int) Math.max(1, Math.round(scale * width));
        int newHeight = (int) Math.max(1, Math.round(scale * height));
        int[] pixels = new int[newWidth * newHeight];
        int[] line = new int[width];
        float[] narrowed = new float[3 * newWidth];
        float[] sums = new float[3 * newWidth];
        for (int row = 0, newRow = 0; row < height; row++) {
            rows.read(row, line);
            if (scale == 1) {
                System.arraycopy(line, 0, pixels, row * width, width);
                continue;
            }
            narrow(line, narrowed);
            // In units of which an old row has newHeight, and a new one has height.
            long left = (newRow + 1L) * height - (long) row * newHeight;
            add(narrowed, Math.min(left, newHeight) / (float) height, sums);
            if (left <= newHeight) {
                for (int column = 0; column < newWidth; column++) {
                    int at = 3 * column;
                    pixels[newRow * newWidth + column] = Srgb.colour(sums[at], sums[at + 1], sums[at + 2]);
                }
                Arrays.fill(sums, 0);
                add(narrowed, (newHeight - left) / (float) height, sums);
                newRow++;
            }
        }
        return new RgbImage(newWidth, newHeight, pixels);
    }

    private static void narrow(int[] line, float[] narrowed) {
        int newWidth = narrowed.length / 3;
        float unit = 1f / line.length;
        int column = 0;
        int unspent = newWidth;
        for (int at = 0; at < narrowed.length; at += 3) {
            float red = 0;
            float green = 0;
            float blue = 0;
            for (int wanted = line.length; wanted > 0; ) {
                int share = Math.min(wanted, unspent);
                red += share * Srgb.light(line[column], 0);
                green += share * Srgb.light(line[column], 1);
                blue += share * Srgb.light(line[column], 2);
                wanted -= share;
                unspent -= share;
                if (unspent == 0) {
                    column++;
                    unspent = newWidth;
                }
            }
            narrowed[at] = red * unit;
            narrowed[at + 1] = green * unit;
            narrowed[at + 2] = blue * unit;
        }
    }

    private static void add(float[] light, float share, float[] sums) {
        for (int at = 0; at < sums.length; at++) {
            sums[at] += share * light[at];
        }
    }
}
