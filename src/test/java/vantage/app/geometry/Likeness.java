package vantage.app.geometry;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.math.Vec3;

/**
 * How well a picture predicts a photograph, over the blocks of 8 by 8 pixels that a mask covers wholly. No model can know
 * the photograph's exposure, so the picture is first given its mean light in each channel.
 *
 * @param decibels the peak signal-to-noise ratio of the sRGB levels
 * @param structure the structural similarity (SSIM) of the green levels, averaged over the blocks
 * @param detail the mean step from pixel to pixel, over the photograph's. Blur raises the other two, but lowers this
 */
record Likeness(double decibels, double structure, double detail) {
    private static final int BLOCK = 8;
    private static final double STEADY_MEAN = 2.55 * 2.55;
    private static final double STEADY_SPREAD = 7.65 * 7.65;

    static Likeness of(RgbImage picture, RgbImage photograph, RgbImage mask) {
        int across = mask.width() / BLOCK;
        int[] blocks = IntStream.range(0, across * (mask.height() / BLOCK))
                .filter(block -> Arrays.stream(pixels(mask, block)).allMatch(pixel -> pixel == 0xFFFFFF))
                .toArray();
        Vec3 ours = totalLight(picture, blocks);
        Vec3 theirs = totalLight(photograph, blocks);
        double squares = 0;
        double structure = 0;
        double ourSteps = 0;
        double theirSteps = 0;
        for (int block : blocks) {
            int[] real = pixels(photograph, block);
            int[] guess = Arrays.stream(pixels(picture, block))
                    .mapToObj(Srgb::light)
                    .mapToInt(light -> Srgb.colour(
                            light.x() * theirs.x() / ours.x(),
                            light.y() * theirs.y() / ours.y(),
                            light.z() * theirs.z() / ours.z()))
                    .toArray();
            for (int at = 0; at < real.length; at++) {
                for (int shift = 0; shift < 24; shift += 8) {
                    squares += Math.pow(((real[at] >> shift) & 255) - ((guess[at] >> shift) & 255), 2);
                }
            }
            structure += similarity(greens(guess), greens(real));
            ourSteps += steps(greens(guess));
            theirSteps += steps(greens(real));
        }
        double meanSquare = squares / (3.0 * BLOCK * BLOCK * blocks.length);
        return new Likeness(10 * Math.log10(255 * 255 / meanSquare), structure / blocks.length, ourSteps / theirSteps);
    }

    static Likeness mean(List<Likeness> all) {
        return new Likeness(
                all.stream().mapToDouble(Likeness::decibels).sum() / all.size(),
                all.stream().mapToDouble(Likeness::structure).sum() / all.size(),
                all.stream().mapToDouble(Likeness::detail).sum() / all.size());
    }

    private static int[] pixels(RgbImage image, int block) {
        int across = image.width() / BLOCK;
        return IntStream.range(0, BLOCK * BLOCK)
                .map(at -> image.pixel(block % across * BLOCK + at % BLOCK, block / across * BLOCK + at / BLOCK))
                .toArray();
    }

    private static Vec3 totalLight(RgbImage image, int[] blocks) {
        return Arrays.stream(blocks)
                .flatMap(block -> Arrays.stream(pixels(image, block)))
                .mapToObj(Srgb::light)
                .reduce(Vec3.ZERO, Vec3::plus);
    }

    private static int[] greens(int[] pixels) {
        return Arrays.stream(pixels).map(pixel -> (pixel >> 8) & 255).toArray();
    }

    private static double similarity(int[] a, int[] b) {
        double meanA = Arrays.stream(a).average().orElseThrow();
        double meanB = Arrays.stream(b).average().orElseThrow();
        double spreads = 0;
        double shared = 0;
        for (int at = 0; at < a.length; at++) {
            spreads += (Math.pow(a[at] - meanA, 2) + Math.pow(b[at] - meanB, 2)) / a.length;
            shared += (a[at] - meanA) * (b[at] - meanB) / a.length;
        }
        return (2 * meanA * meanB + STEADY_MEAN)
                * (2 * shared + STEADY_SPREAD)
                / ((meanA * meanA + meanB * meanB + STEADY_MEAN) * (spreads + STEADY_SPREAD));
    }

    private static double steps(int[] levels) {
        return IntStream.range(BLOCK, levels.length)
                .filter(at -> at % BLOCK > 0)
                .map(at -> Math.abs(levels[at] - levels[at - 1]) + Math.abs(levels[at] - levels[at - BLOCK]))
                .sum();
    }
}
