package vantage.engine.relief;

import java.util.Arrays;
import java.util.List;
import vantage.engine.math.Vec3;

/**
 * Fits Lambert's law to one pixel's brightness under every lamp (Woodham, 1980), by reweighted least squares that come
 * to ignore shadows and highlights. Reuse one for many pixels.
 */
final class NormalFit {
    private static final int ROUNDS = 7;

    /** Level 6 of 255 in sRGB, below which a picture holds little but noise. */
    private static final float DARK = 0.0018f;

    /** Of the brightness in the upper quartile: less is taken for shadow at first. */
    private static final float SHADOW = 0.2f;

    /** The miss, as a share of the albedo, at which a picture has a quarter of its say: at first, and at the least. */
    private static final double FIRST_TOLERANCE = 0.25;

    private static final double LEAST_TOLERANCE = 0.025;

    /** Three lamps 10 degrees off a common axis give this determinant, once the trace is 1. */
    private static final double LEAST_SPREAD = 2e-4;

    private final List<Exposure> exposures;
    private final float[] lights;
    private final float[] halfways;
    private final float[] brightness;
    private final float[] sorted;
    private final float[] weights;

    private double x;
    private double y;
    private double z;
    private double albedo;

    NormalFit(List<Exposure> exposures) {
        this.exposures = exposures;
        lights = new float[3 * exposures.size()];
        halfways = new float[lights.length];
        brightness = new float[exposures.size()];
        sorted = new float[brightness.length];
        weights = new float[brightness.length];
        for (int lamp = 0; lamp < brightness.length; lamp++) {
            Vec3 light = exposures.get(lamp).light();
            light.writeTo(lights, lamp);
            light.plus(Vec3.Z).unit().writeTo(halfways, lamp);
        }
    }

    /** False where too few lamps light the pixel, or they tell of no surface that faces the camera. */
    boolean fit(int pixel) {
        if (!start(pixel) || !solve(LEAST_SPREAD)) {
            return false;
        }
        double tolerance = FIRST_TOLERANCE;
        for (int round = 0; round < ROUNDS; round++) {
            double miss = reweigh(tolerance);
            tolerance = Math.max(LEAST_TOLERANCE, Math.min(tolerance, Math.max(0.5 * tolerance, 2.5 * miss)));
            if (!solve(LEAST_SPREAD / 10)) {
                break;
            }
        }
        return z > 0;
    }

    /** The unit normal times the albedo. */
    Vec3 scaledNormal() {
        return new Vec3(x * albedo, y * albedo, z * albedo);
    }

    /** The share of the lamps that should light the pixel well, and that something stands in the way of. */
    double shadowedShare() {
        int shadowed = 0;
        for (int lamp = 0; lamp < brightness.length; lamp++) {
            double facing = cosine(lights, lamp);
            shadowed += facing > 0.1 && brightness[lamp] < 0.5 * albedo * facing ? 1 : 0;
        }
        return (double) shadowed / brightness.length;
    }

    /** Gives a say to the pictures that are neither in shadow nor far brighter than the rest. */
    private boolean start(int pixel) {
        int usable = 0;
        for (int lamp = 0; lamp < brightness.length; lamp++) {
            brightness[lamp] = exposures.get(lamp).brightness(pixel);
            if (brightness[lamp] > DARK) {
                sorted[usable++] = brightness[lamp];
            }
        }
        if (usable < Lighting.FEWEST) {
            return false;
        }
        Arrays.sort(sorted, 0, usable);
        float upper = sorted[3 * (usable - 1) / 4];
        float least = Math.max(DARK, Math.min(SHADOW * upper, 0.999f * sorted[usable - Lighting.FEWEST]));
        for (int lamp = 0; lamp < brightness.length; lamp++) {
            float dimming = Math.min(1, upper / brightness[lamp]);
            weights[lamp] = brightness[lamp] > least ? dimming * dimming * dimming * dimming : 0;
        }
        return true;
    }

    /**
     * Geman and McClure's weights, lowered for a lamp near the mirror direction, since the skirt of a highlight is too
     * faint to stand out and still tilts the normal. Returns the weighted mean miss.
     */
    private double reweigh(double tolerance) {
        double sum = 0;
        double missSum = 0;
        for (int lamp = 0; lamp < brightness.length; lamp++) {
            double facing = cosine(lights, lamp);
            if (brightness[lamp] > DARK && facing > 0) {
                double miss = Math.abs(brightness[lamp] / albedo - facing);
                double gloss = cosine(halfways, lamp);
                for (int squaring = 0; squaring < 4; squaring++) {
                    gloss *= gloss;
                }
                double doubt = 1 + miss * miss / (tolerance * tolerance);
                weights[lamp] = (float) (1 / (doubt * doubt * (1 + 100 * gloss * gloss)));
                sum += weights[lamp];
                missSum += weights[lamp] * miss;
            } else {
                weights[lamp] = 0;
            }
        }
        return sum > 0 ? missSum / sum : 0;
    }

    /** Cramer's rule on the normal equations. Where the lamps with a say are too alike, it changes nothing. */
    private boolean solve(double leastSpread) {
        double xx = 0;
        double xy = 0;
        double xz = 0;
        double yy = 0;
        double yz = 0;
        double zz = 0;
        double bx = 0;
        double by = 0;
        double bz = 0;
        for (int lamp = 0; lamp < weights.length; lamp++) {
            if (weights[lamp] > 0) {
                double wx = (double) weights[lamp] * lights[3 * lamp];
                double wy = (double) weights[lamp] * lights[3 * lamp + 1];
                double wz = (double) weights[lamp] * lights[3 * lamp + 2];
                xx += wx * lights[3 * lamp];
                xy += wx * lights[3 * lamp + 1];
                xz += wx * lights[3 * lamp + 2];
                yy += wy * lights[3 * lamp + 1];
                yz += wy * lights[3 * lamp + 2];
                zz += wz * lights[3 * lamp + 2];
                bx += wx * brightness[lamp];
                by += wy * brightness[lamp];
                bz += wz * brightness[lamp];
            }
        }
        double cxx = yy * zz - yz * yz;
        double cxy = xz * yz - xy * zz;
        double cxz = xy * yz - xz * yy;
        double cyz = xy * xz - xx * yz;
        double determinant = xx * cxx + xy * cxy + xz * cxz;
        double trace = xx + yy + zz;
        if (!(determinant > leastSpread * trace * trace * trace)) {
            return false;
        }
        x = cxx * bx + cxy * by + cxz * bz;
        y = cxy * bx + (xx * zz - xz * xz) * by + cyz * bz;
        z = cxz * bx + cyz * by + (xx * yy - xy * xy) * bz;
        double length = Math.sqrt(x * x + y * y + z * z);
        x /= length;
        y /= length;
        z /= length;
        albedo = length / determinant;
        return true;
    }

    private double cosine(float[] directions, int lamp) {
        return x * directions[3 * lamp] + y * directions[3 * lamp + 1] + z * directions[3 * lamp + 2];
    }
}
