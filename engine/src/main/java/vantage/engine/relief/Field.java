package vantage.engine.relief;

import java.util.function.IntToDoubleFunction;
import vantage.engine.image.Binomial;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.math.Quantiles;

/**
 * A number for each pixel, row by row from the top. The middle of the first pixel is at (0, 0).
 *
 * <p>A field never changes. It keeps the array that it is given, so its maker must let go of it.
 */
public final class Field {
    private final int width;
    private final int height;
    private final float[] values;

    public Field(int width, int height, float[] values) {
        if (width < 1 || height < 1 || values.length != (long) width * height) {
            throw new IllegalArgumentException(values.length + " values do not make " + width + " by " + height);
        }
        this.width = width;
        this.height = height;
        this.values = values;
    }

    public static Field of(int width, int height, IntToDoubleFunction valueOfPixel) {
        float[] values = new float[width * height];
        for (int pixel = 0; pixel < values.length; pixel++) {
            values[pixel] = (float) valueOfPixel.applyAsDouble(pixel);
        }
        return new Field(width, height, values);
    }

    /** The mean of each square of so many pixels a side. Pixels left over at the right and the bottom are dropped. */
    public static Field reduced(int width, int height, int factor, IntToDoubleFunction valueOfPixel) {
        int across = width / factor;
        int down = height / factor;
        float[] means = new float[across * down];
        double share = 1.0 / (factor * factor);
        for (int row = 0; row < down * factor; row++) {
            for (int cell = 0; cell < across; cell++) {
                double sum = 0;
                for (int column = cell * factor; column < (cell + 1) * factor; column++) {
                    sum += valueOfPixel.applyAsDouble(row * width + column);
                }
                means[row / factor * across + cell] += (float) (sum * share);
            }
        }
        return new Field(across, down, means);
    }

    /** A picture's linear light, reduced by this factor. */
    public static Field lightOf(RgbImage picture, int factor) {
        int width = picture.width();
        return reduced(width, picture.height(), factor, pixel -> light(picture.pixel(pixel % width, pixel / width)));
    }

    /** The linear light of {@code 0xRRGGBB}. The channels count alike, since the eye's weights would waste two. */
    public static float light(int colour) {
        return (Srgb.light(colour, 0) + Srgb.light(colour, 1) + Srgb.light(colour, 2)) / 3;
    }

    /** The least factor that reduces a picture to so many pixels. */
    public static int factorToFit(int width, int height, double mostPixels) {
        return (int) Math.ceil(Math.sqrt((double) width * height / mostPixels));
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public int size() {
        return values.length;
    }

    public float get(int pixel) {
        return values[pixel];
    }

    /** Beyond the edge, the nearest pixel. */
    public float get(int column, int row) {
        return values[Math.max(0, Math.min(height - 1, row)) * width + Math.max(0, Math.min(width - 1, column))];
    }

    /** Blended from the four pixels around a place. */
    public double at(double x, double y) {
        int column = (int) Math.floor(x);
        int row = (int) Math.floor(y);
        double right = x - column;
        double top = (1 - right) * get(column, row) + right * get(column + 1, row);
        double bottom = (1 - right) * get(column, row + 1) + right * get(column + 1, row + 1);
        return top + (y - row) * (bottom - top);
    }

    /** The value that this share of the mask's pixels lies below; 0 when it has none. */
    public double quantile(Mask where, double share) {
        return Quantiles.of(where.pixels().mapToDouble(this::get).toArray(), share);
    }

    public Field reduced(int factor) {
        return factor == 1 ? this : reduced(width, height, factor, this::get);
    }

    /** By so many passes of {@link Binomial}. */
    public Field blurred(int passes) {
        float[] blurred = values.clone();
        Binomial.blur(blurred, width, 1, passes);
        return new Field(width, height, blurred);
    }

    /** The Laplacian: by how much the four neighbours together exceed a pixel. */
    public float curvature(int column, int row) {
        return get(column - 1, row)
                + get(column + 1, row)
                + get(column, row - 1)
                + get(column, row + 1)
                - 4 * get(column, row);
    }
}
