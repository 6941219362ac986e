package vantage.engine.retrieve;

import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * What one view shows, free of its position and size: the outline, the depth and the slant of the surface, as Fourier
 * series round each of a few rings. Turning the picture only shifts their phases, so one product of two signatures
 * compares them at every angle.
 */
final class Signature {
    static final int HARMONICS = 6;
    static final int TERMS = 1 + 2 * HARMONICS;
    private static final int RINGS = 6;
    private static final int CHANNELS = 4;
    static final int BANDS = RINGS * CHANNELS;
    static final int LENGTH = BANDS * TERMS;

    /** For each ring: the mean of each channel but the last, and the strength of the first, second and later harmonics. */
    static final int KEY_LENGTH = RINGS * (CHANNELS + 2);

    /** In radii. */
    private static final double RING_WIDTH = 0.36;

    private static final int MIRRORS = 72;
    private static final int FEWEST_POINTS = 8;

    /** At the middle of the surface seen, with z along the line of sight. */
    final Pose worldFromView;

    /** The root mean square distance of that surface from the line of sight. */
    final double radius;

    /** Of length 1 in all: for each band, its mean and then the cosine and sine terms of each harmonic. */
    final float[] values;

    private Signature(Pose worldFromView, double radius, float[] values) {
        this.worldFromView = worldFromView;
        this.radius = radius;
        this.values = values;
    }

    /** A view that shows next to nothing has a signature of zeros, which is like no other. */
    static Signature of(PointCloud points, Vec3 eye) {
        if (points.size() < FEWEST_POINTS) {
            return new Signature(Pose.IDENTITY, 1, new float[LENGTH]);
        }
        Vec3 centre = points.centroid();
        Pose aim = Pose.looking(eye, centre, Vec3.Y);
        var worldFromView = new Pose(aim.rowX(), aim.rowY(), aim.rowZ(), centre);
        PointCloud seen = points.moved(worldFromView.inverse()).about(Vec3.ZERO);
        double squares = 0;
        for (int point = 0; point < seen.size(); point++) {
            squares += (double) seen.x(point) * seen.x(point) + (double) seen.y(point) * seen.y(point);
        }
        double radius = Math.sqrt(squares / seen.size());
        return new Signature(worldFromView, radius, normalised(sums(seen, radius)));
    }

    /** A summary that no turn of the picture changes. Two keys are never further apart than their signatures. */
    float[] key() {
        float[] key = new float[KEY_LENGTH];
        for (int ring = 0; ring < RINGS; ring++) {
            float[] energies = new float[3];
            int start = ring * (CHANNELS + 2);
            for (int channel = 0; channel < CHANNELS; channel++) {
                int band = (ring * CHANNELS + channel) * TERMS;
                key[start + channel] = values[band];
                for (int term = 1; term < TERMS; term++) {
                    energies[Math.min(2, (term - 1) / 2)] += values[band + term] * values[band + term];
                }
            }
            for (int group = 0; group < energies.length; group++) {
                key[start + CHANNELS - 1 + group] = (float) Math.sqrt(energies[group]);
            }
        }
        return key;
    }

    /** From 0, if the picture is its own mirror image about some line, to about 1. */
    double lopsidedness() {
        double best = 0;
        for (int step = 0; step < MIRRORS; step++) {
            double likeness = 0;
            for (int term = 0; term < TERMS; term += term == 0 ? 1 : 2) {
                int harmonic = (term + 1) / 2;
                double angle = harmonic * 2 * Math.PI * step / MIRRORS;
                likeness += squared(term, StrictMath.cos(angle), StrictMath.sin(angle));
            }
            best = Math.max(best, likeness);
        }
        return 1 - best;
    }

    /** One harmonic times its mirror image, over all bands. A mirror reverses the slant round a ring, which comes last. */
    private double squared(int term, double cos, double sin) {
        double sum = 0;
        for (int band = 0; band < BANDS; band++) {
            double real = values[band * TERMS + term];
            double imaginary = term == 0 ? 0 : values[band * TERMS + term + 1];
            double product = (real * real - imaginary * imaginary) * cos + 2 * real * imaginary * sin;
            sum += band % CHANNELS == CHANNELS - 1 ? -product : product;
        }
        return sum;
    }

    private static float[] sums(PointCloud seen, double radius) {
        float[] sums = new float[LENGTH];
        float[] waves = new float[TERMS];
        float[] channels = new float[CHANNELS];
        for (int point = 0; point < seen.size(); point++) {
            double x = seen.x(point) / radius;
            double y = seen.y(point) / radius;
            double z = seen.z(point) / radius;
            double out = Math.sqrt(x * x + y * y) + 1e-9;
            writeWaves(x / out, y / out, waves);
            channels[0] = 1;
            channels[1] = (float) (2 * z / Math.sqrt(1 + z * z));
            channels[2] = (float) (2 * (seen.normalX(point) * x + seen.normalY(point) * y) / out);
            channels[3] = (float) (2 * (seen.normalY(point) * x - seen.normalX(point) * y) / out);
            double ring = Math.max(0, Math.min(RINGS - 1.001, out / RING_WIDTH - 0.5));
            float outer = (float) (ring - (int) ring);
            for (int channel = 0; channel < CHANNELS; channel++) {
                int at = (((int) ring) * CHANNELS + channel) * TERMS;
                for (int term = 0; term < TERMS; term++) {
                    float value = channels[channel] * waves[term];
                    sums[at + term] += (1 - outer) * value;
                    sums[at + CHANNELS * TERMS + term] += outer * value;
                }
            }
        }
        return sums;
    }

    private static void writeWaves(double cos, double sin, float[] waves) {
        waves[0] = (float) Math.sqrt(0.5);
        double real = 1;
        double imaginary = 0;
        for (int term = 1; term < TERMS; term += 2) {
            double next = real * cos - imaginary * sin;
            imaginary = real * sin + imaginary * cos;
            real = next;
            waves[term] = (float) real;
            waves[term + 1] = (float) imaginary;
        }
    }

    /** Dividing by the root of a ring's area makes the product of two signatures that of their pictures. */
    private static float[] normalised(float[] sums) {
        double squares = 0;
        for (int at = 0; at < LENGTH; at++) {
            int ring = at / (CHANNELS * TERMS);
            sums[at] /= (float) Math.sqrt(ring + 0.5);
            squares += sums[at] * sums[at];
        }
        for (int at = 0; at < LENGTH; at++) {
            sums[at] /= (float) Math.sqrt(squares);
        }
        return sums;
    }
}
