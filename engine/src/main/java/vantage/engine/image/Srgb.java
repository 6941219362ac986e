package vantage.engine.image;

import vantage.engine.math.Vec3;

/** Converts between sRGB and linear light, in which alone colours may be averaged or lit. */
public final class Srgb {
    /** Enough steps of light for every one of the 256 levels to have its own. */
    private static final int STEPS = 4095;

    private static final float[] LIGHT = new float[256];
    private static final int[] LEVELS = new int[STEPS + 1];

    static {
        for (int level = 0; level < LIGHT.length; level++) {
            double value = level / 255.0;
            LIGHT[level] = (float) (value <= 0.04045 ? value / 12.92 : StrictMath.pow((value + 0.055) / 1.055, 2.4));
        }
        int level = 0;
        for (int step = 0; step <= STEPS; step++) {
            while (level < 255 && 2.0 * step / STEPS > LIGHT[level] + LIGHT[level + 1]) {
                level++;
            }
            LEVELS[step] = level;
        }
    }

    private Srgb() {}

    /** The light, from 0 to 1, in channel 0 (red), 1 (green) or 2 (blue) of {@code 0xRRGGBB}. */
    public static float light(int colour, int channel) {
        return LIGHT[(colour >> (16 - 8 * channel)) & 255];
    }

    /** The light in all three channels of {@code 0xRRGGBB}. */
    public static Vec3 light(int colour) {
        return new Vec3(light(colour, 0), light(colour, 1), light(colour, 2));
    }

    /** How bright linear light looks. */
    public static double luminance(double red, double green, double blue) {
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
    }

    public static int colour(Vec3 light) {
        return colour(light.x(), light.y(), light.z());
    }

    /** The nearest {@code 0xRRGGBB}; light beyond 0 or 1 is clipped. */
    public static int colour(double red, double green, double blue) {
        return (level(red) << 16) | (level(green) << 8) | level(blue);
    }

    private static int level(double light) {
        return LEVELS[Math.max(0, Math.min(STEPS, (int) (light * STEPS + 0.5)))];
    }
}
