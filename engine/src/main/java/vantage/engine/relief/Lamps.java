package vantage.engine.relief;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;

/**
 * The pictures that can be used, with the strength of each one's lamp: a flash held by hand is never twice at the same
 * distance. Normals and strengths are fitted in turn to a sample of the brighter pixels.
 *
 * @param kept the numbers of those pictures, among all that were given
 * @param residual the median miss of Lambert's law where a lamp faces the surface, as a share of the albedo
 */
record Lamps(List<Exposure> exposures, List<Integer> kept, double residual) {
    private static final int SAMPLES = 3000;
    private static final int ROUNDS = 4;
    private static final double WELL_FACING = 0.15;

    /** A lamp with less of the usual strength did not fire, or lights little but shadow. */
    private static final double LEAST_STRENGTH = 0.25;

    /** A picture is not of its lamp when it misses by this share of the albedo, and so many times what the others do. */
    private static final double WRONG_MISS = 0.12;

    private static final double WRONG_FACTOR = 4;

    private record Sample(int pixel, Vec3 normal, double albedo) {}

    static Lamps calibrated(List<Exposure> given, int pixels) {
        List<Exposure> exposures = given;
        List<Sample> samples = samples(exposures, pixels);
        for (int round = 0; round < ROUNDS; round++) {
            exposures = adjusted(exposures, samples);
            samples = samples(exposures, pixels);
        }
        return sifted(exposures, samples);
    }

    private static Lamps sifted(List<Exposure> exposures, List<Sample> samples) {
        double[] misses = exposures.stream()
                .mapToDouble(exposure -> miss(exposure, samples))
                .toArray();
        double usual = Quantiles.median(misses);
        List<Integer> kept = IntStream.range(0, misses.length)
                .filter(lamp -> exposures.get(lamp).strength() >= LEAST_STRENGTH)
                .filter(lamp -> misses[lamp] <= Math.max(WRONG_MISS, WRONG_FACTOR * usual))
                .boxed()
                .toList();
        return new Lamps(kept.stream().map(exposures::get).toList(), kept, usual);
    }

    private static List<Sample> samples(List<Exposure> exposures, int pixels) {
        var fit = new NormalFit(exposures);
        var random = new SplittableRandom(pixels);
        List<Sample> samples = new ArrayList<>();
        random.ints(Math.min(SAMPLES, pixels), 0, pixels).forEach(pixel -> {
            if (fit.fit(pixel)) {
                Vec3 scaled = fit.scaledNormal();
                samples.add(new Sample(pixel, scaled.unit(), scaled.length()));
            }
        });
        double bright =
                Quantiles.of(samples.stream().mapToDouble(Sample::albedo).toArray(), 0.97);
        return samples.stream().filter(sample -> sample.albedo >= bright / 8).toList();
    }

    private static List<Exposure> adjusted(List<Exposure> exposures, List<Sample> samples) {
        double[] factors = exposures.stream()
                .mapToDouble(exposure -> factor(exposure, samples))
                .toArray();
        double usual = Quantiles.median(factors);
        return IntStream.range(0, factors.length)
                .mapToObj(lamp -> exposures.get(lamp).stronger(factors[lamp] / usual))
                .toList();
    }

    /** How much brighter than foretold the picture is. Shadows are left out, unless there is next to nothing else. */
    private static double factor(Exposure exposure, List<Sample> samples) {
        double[] ratios = facing(exposure, samples)
                .mapToDouble(sample ->
                        exposure.brightness(sample.pixel) / (sample.albedo * sample.normal.dot(exposure.light())))
                .toArray();
        double lit = Quantiles.of(ratios, 0.8);
        double[] unshadowed =
                Arrays.stream(ratios).filter(ratio -> ratio >= lit / 2).toArray();
        return ratios.length == 0 ? 1 : Math.max(LEAST_STRENGTH / 2, Quantiles.median(unshadowed));
    }

    private static double miss(Exposure exposure, List<Sample> samples) {
        return Quantiles.median(facing(exposure, samples)
                .mapToDouble(sample -> Math.abs(
                        exposure.brightness(sample.pixel) / sample.albedo - sample.normal.dot(exposure.light())))
                .toArray());
    }

    private static Stream<Sample> facing(Exposure exposure, List<Sample> samples) {
        return samples.stream()
                .filter(sample -> sample.normal.dot(exposure.light()) > WELL_FACING)
                .filter(sample -> !Float.isNaN(exposure.brightness(sample.pixel)));
    }
}
