package vantage.engine.relief;

import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.math.Vec3;

/**
 * The surface's own colour. Its brightness is the fitted albedo, and its hue comes from the pictures in which the pixel
 * is as bright as its normal foretells, so from neither shadows nor highlights.
 */
final class Albedo {
    private static final double TOLERANCE = 0.05;

    private final Normals normals;
    private final float[] sums;

    Albedo(Normals normals) {
        this.normals = normals;
        sums = new float[3 * normals.x().size()];
    }

    void add(RgbImage picture, Vec3 light, double strength) {
        for (int pixel = 0; pixel < sums.length / 3; pixel++) {
            int colour = picture.pixel(pixel % picture.width(), pixel / picture.width());
            double weight = 1;
            if (normals.has(pixel)) {
                Vec3 scaled = normals.scaled(pixel);
                double miss = (Field.light(colour) / strength - scaled.dot(light)) / (TOLERANCE * scaled.length());
                weight = (Exposure.isClipped(colour) ? 1e-3 : 1) / ((1 + miss * miss) * (1 + miss * miss));
            }
            for (int channel = 0; channel < 3; channel++) {
                sums[3 * pixel + channel] += (float) (weight * Srgb.light(colour, channel));
            }
        }
    }

    /** A pixel without a normal, being too dark or too bright, gets the mean of the pictures that were added. */
    RgbImage picture(int added) {
        int[] pixels = new int[sums.length / 3];
        for (int pixel = 0; pixel < pixels.length; pixel++) {
            double red = sums[3 * pixel];
            double green = sums[3 * pixel + 1];
            double blue = sums[3 * pixel + 2];
            double gain = normals.has(pixel)
                    ? 3 * normals.scaled(pixel).length() / Math.max(Float.MIN_NORMAL, red + green + blue)
                    : 1.0 / added;
            pixels[pixel] = Srgb.colour(gain * red, gain * green, gain * blue);
        }
        return new RgbImage(normals.x().width(), normals.x().height(), pixels);
    }
}
