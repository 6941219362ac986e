package vantage.engine.retrieve.views;

import boofcv.alg.interpolate.InterpolatePixelS;
import boofcv.factory.interpolate.FactoryInterpolation;
import boofcv.struct.border.BorderType;
import boofcv.struct.image.GrayF32;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import vantage.engine.retrieve.sets.Vectors;

/**
 * Describes a picture whatever its position, size, turn and handedness, by polar Fourier coefficients and Zernike and
 * Krawtchouk moments. Each is the magnitude of a harmonic round the picture's centre, summed over rings with a weight for
 * each ring, and the three families differ only in those weights.
 */
final class PolarMoments {
    private static final int RINGS = 24;
    private static final int SPOKES = 128;
    private static final int HARMONICS = 13;
    private static final int RADIAL_ORDERS = 6;
    private static final int ZERNIKE_ORDER = 13;

    /** The rings reach this many root mean square radii, which unlike the greatest radius no stray pixel can move. */
    private static final double REACH = 2.2;

    private static final List<Moment> MOMENTS = moments();

    @SuppressWarnings("ArrayRecordComponent") // never changed
    private record Moment(int harmonic, double[] real, double[] imaginary) {
        /** Takes the weight of a ring by its radius, from 0 to 1, and scales all to the length of a plain mean's. */
        static Moment of(int harmonic, DoubleUnaryOperator size, DoubleUnaryOperator phase) {
            double[] real = new double[RINGS];
            double[] imaginary = new double[RINGS];
            double length = Math.sqrt(RINGS
                    * IntStream.range(0, RINGS)
                            .mapToDouble(ring -> size.applyAsDouble(radius(ring)))
                            .map(weight -> weight * weight)
                            .sum());
            for (int ring = 0; ring < RINGS; ring++) {
                double weight = size.applyAsDouble(radius(ring)) / length;
                real[ring] = weight * StrictMath.cos(phase.applyAsDouble(radius(ring)));
                imaginary[ring] = weight * StrictMath.sin(phase.applyAsDouble(radius(ring)));
            }
            return new Moment(harmonic, real, imaginary);
        }

        /** A mirror swaps a harmonic with its negative, so their magnitudes are taken together. */
        float measure(float[][] rings) {
            return (measure(rings, harmonic) + measure(rings, (SPOKES - harmonic) % SPOKES)) / 2;
        }

        private float measure(float[][] rings, int term) {
            double x = 0;
            double y = 0;
            for (int ring = 0; ring < RINGS; ring++) {
                x += real[ring] * rings[ring][2 * term] - imaginary[ring] * rings[ring][2 * term + 1];
                y += real[ring] * rings[ring][2 * term + 1] + imaginary[ring] * rings[ring][2 * term];
            }
            return Fourier.magnitude(x, y);
        }
    }

    private PolarMoments() {}

    /** 78 Fourier coefficients, 78 Krawtchouk moments and 56 Zernike moments. The ground must be 0. */
    static float[] of(GrayF32 picture) {
        float[][] rings = Fourier.ofRows(unrolled(picture));
        return Vectors.of(MOMENTS.size(), at -> MOMENTS.get(at).measure(rings));
    }

    /** A row for each ring. */
    private static GrayF32 unrolled(GrayF32 picture) {
        Spread spread = Spread.of(picture.width, picture.height, pixel -> picture.data[pixel] > 0);
        InterpolatePixelS<GrayF32> smooth = FactoryInterpolation.bilinearPixelS(picture, BorderType.ZERO);
        var polar = new GrayF32(SPOKES, RINGS);
        for (int spoke = 0; spoke < SPOKES; spoke++) {
            double across = REACH * spread.radius() * StrictMath.cos(2 * Math.PI * spoke / SPOKES);
            double down = REACH * spread.radius() * StrictMath.sin(2 * Math.PI * spoke / SPOKES);
            for (int ring = 0; ring < RINGS; ring++) {
                double out = radius(ring);
                polar.set(spoke, ring, smooth.get((float) (spread.x() + out * across), (float)
                        (spread.y() + out * down)));
            }
        }
        return polar;
    }

    private static List<Moment> moments() {
        List<Moment> moments = new ArrayList<>();
        for (int harmonic = 0; harmonic < HARMONICS; harmonic++) {
            for (int order = 0; order < RADIAL_ORDERS; order++) {
                int n = order;
                moments.add(Moment.of(harmonic, r -> 1, r -> -2 * Math.PI * n * r));
                moments.add(Moment.of(harmonic, r -> krawtchouk(n, (int) (r * RINGS)), r -> 0));
            }
        }
        for (int order = 0; order <= ZERNIKE_ORDER; order++) {
            for (int harmonic = order % 2; harmonic <= order; harmonic += 2) {
                int n = order;
                int m = harmonic;
                moments.add(Moment.of(m, r -> r * zernike(n, m, r), r -> 0));
            }
        }
        return List.copyOf(moments);
    }

    private static double radius(int ring) {
        return (ring + 0.5) / RINGS;
    }

    /** The radial polynomial of order n and repetition m. */
    static double zernike(int n, int m, double r) {
        return IntStream.rangeClosed(0, (n - m) / 2)
                .mapToDouble(k -> (k % 2 == 0 ? 1 : -1)
                        * choose(n - k, k)
                        * choose(n - 2 * k, (n - m) / 2 - k)
                        * StrictMath.pow(r, n - 2 * k))
                .sum();
    }

    /** The weighted polynomial of order n for p = ½, but for a constant factor. */
    static double krawtchouk(int n, int ring) {
        return Math.sqrt(choose(RINGS - 1, ring))
                * IntStream.rangeClosed(0, n)
                        .mapToDouble(k -> (k % 2 == 0 ? 1 : -1) * choose(ring, k) * choose(RINGS - 1 - ring, n - k))
                        .sum();
    }

    private static double choose(int n, int k) {
        double ways = 1;
        for (int taken = 0; taken < k; taken++) {
            ways = ways * (n - taken) / (taken + 1);
        }
        return ways;
    }
}
