package vantage.engine.relief;

import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;

/** The brightness of one picture, at a byte a pixel so that a whole dome's fit in memory, with its lamp. */
final class Exposure {
    private static final int CLIPPED = 255;

    /** JPEG leaves a clipped channel a few levels short of full. */
    private static final int NEARLY_FULL = 252;

    private final byte[] levels;
    private final Vec3 light;
    private final float[] lights = new float[CLIPPED + 1];
    private final double strength;

    private Exposure(byte[] levels, Vec3 light, double strength) {
        this.levels = levels;
        this.light = light;
        this.strength = strength;
        for (int level = 0; level < CLIPPED; level++) {
            lights[level] = (float) (level * level / (double) (CLIPPED * CLIPPED) / strength);
        }
        lights[CLIPPED] = Float.NaN;
    }

    /** Levels follow the square root of the light, as a sensor's noise does. */
    static Exposure of(RgbImage picture, Vec3 light) {
        byte[] levels = new byte[picture.width() * picture.height()];
        for (int row = 0; row < picture.height(); row++) {
            for (int column = 0; column < picture.width(); column++) {
                int colour = picture.pixel(column, row);
                long level = isClipped(colour) ? CLIPPED : Math.round(CLIPPED * Math.sqrt(Field.light(colour)));
                levels[row * picture.width() + column] = (byte) level;
            }
        }
        return new Exposure(levels, light, 1);
    }

    static boolean isClipped(int colour) {
        return Math.max(colour >> 16 & 255, Math.max(colour >> 8 & 255, colour & 255)) >= NEARLY_FULL;
    }

    /** The same picture, with its lamp taken to be so many times as strong as was thought. */
    Exposure stronger(double factor) {
        return new Exposure(levels, light, strength * factor);
    }

    /** The unit vector towards the lamp. */
    Vec3 light() {
        return light;
    }

    /** Of the lamp, where the usual one has 1. */
    double strength() {
        return strength;
    }

    /** The linear light that the usual lamp would have given; NaN where the picture is clipped. */
    float brightness(int pixel) {
        return lights[levels[pixel] & 255];
    }
}
