package vantage.engine.image;

/**
 * A picture with eight bits for each of red, green and blue. Row 0 is at the top.
 *
 * <p>An image never changes. It keeps the array that it is given, so its maker must let go of it.
 */
public final class RgbImage {
    private final int width;
    private final int height;
    private final int[] pixels;

    /** Takes each row in turn, with a pixel as {@code 0xRRGGBB}. */
    public RgbImage(int width, int height, int[] pixels) {
        if (width < 1 || height < 1 || pixels.length != (long) width * height) {
            throw new IllegalArgumentException(pixels.length + " pixels do not make " + width + " by " + height);
        }
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** The pixel as {@code 0xRRGGBB}. */
    public int pixel(int column, int row) {
        return pixels[row * width + column];
    }

    /** This picture, reduced if need be so that neither side is longer than {@code longestSide}. */
    public RgbImage within(int longestSide) {
        return Math.max(width, height) <= longestSide
                ? this
                : Reduction.within(
                        longestSide,
                        width,
                        height,
                        (row, line) -> System.arraycopy(pixels, row * width, line, 0, width));
    }

    /** This picture, turned clockwise by 0 to 3 quarters. */
    public RgbImage turned(int quarters) {
        if (quarters == 0) {
            return this;
        }
        int[] turned = new int[pixels.length];
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                int at = quarters == 2 ? row * width + column : column * height + height - 1 - row;
                turned[quarters == 1 ? at : pixels.length - 1 - at] = pixel(column, row);
            }
        }
        return quarters == 2 ? new RgbImage(width, height, turned) : new RgbImage(height, width, turned);
    }

    /** Writes the linear red, green and blue at a place, blended from the four pixels whose centres surround it. */
    public void lightAt(double x, double y, float[] light) {
        int left = Math.max(0, Math.min(width - 1, (int) (x - 0.5)));
        int top = Math.max(0, Math.min(height - 1, (int) (y - 0.5)));
        int at = top * width + left;
        int right = left < width - 1 && x > 0.5 ? 1 : 0;
        int below = top < height - 1 && y > 0.5 ? width : 0;
        float across = (float) (x - 0.5 - left);
        float down = (float) (y - 0.5 - top);
        for (int channel = 0; channel < 3; channel++) {
            float upper = Srgb.light(pixels[at], channel);
            float lower = Srgb.light(pixels[at + below], channel);
            upper += across * (Srgb.light(pixels[at + right], channel) - upper);
            lower += across * (Srgb.light(pixels[at + below + right], channel) - lower);
            light[channel] = upper + down * (lower - upper);
        }
    }

    /** The same from sixteen pixels, by Catmull and Rom's spline, which keeps the edges that a plain blend softens. */
    public void crispLightAt(double x, double y, float[] light) {
        int left = (int) Math.floor(x - 0.5);
        int top = (int) Math.floor(y - 0.5);
        if (left < 1 || top < 1 || left > width - 3 || top > height - 3) {
            lightAt(x, y, light);
            return;
        }
        float across = (float) (x - 0.5 - left);
        float down = (float) (y - 0.5 - top);
        int at = (top - 1) * width + left - 1;
        for (int channel = 0; channel < 3; channel++) {
            float value = spline(
                    down,
                    along(at, across, channel),
                    along(at + width, across, channel),
                    along(at + 2 * width, across, channel),
                    along(at + 3 * width, across, channel));
            light[channel] = value > 0 ? value : 0;
        }
    }

    /** Copies all the pixels, row by row, to the start of {@code target}. */
    public void copyTo(int[] target) {
        System.arraycopy(pixels, 0, target, 0, pixels.length);
    }

    private float along(int at, float share, int channel) {
        return spline(
                share,
                Srgb.light(pixels[at], channel),
                Srgb.light(pixels[at + 1], channel),
                Srgb.light(pixels[at + 2], channel),
                Srgb.light(pixels[at + 3], channel));
    }

    /** The value so far from b to c. */
    private static float spline(float share, float a, float b, float c, float d) {
        return b + share / 2 * (c - a + share * (2 * a - 5 * b + 4 * c - d + share * (3 * (b - c) + d - a)));
    }
}
