package vantage.engine.retrieve.drawing;

import boofcv.alg.filter.binary.GThresholdImageOps;
import boofcv.struct.image.GrayU8;
import java.util.Optional;
import java.util.stream.IntStream;
import vantage.engine.image.BoofThreads;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Quantiles;

/** Tells what was drawn or photographed from the ground, whose colour is that of the picture's border. */
final class Ink {
    /** Of 255: a smaller difference from the ground is a stain, a fold or a soft shadow. */
    private static final int FAINTEST = 32;

    /** A ground is not plain if a quarter of the border differs from it by more than this. */
    private static final int ROUGHEST = 48;

    static {
        BoofThreads.forbid();
    }

    private Ink() {}

    /** Empty if the ground is not plain. */
    static Optional<Mask> of(RgbImage picture) {
        int[] border = border(picture);
        int ground = IntStream.of(0, 8, 16)
                .map(shift -> (int) Quantiles.median(border.length, k -> (border[k] >> shift) & 255) << shift)
                .sum();
        var contrast = new GrayU8(picture.width(), picture.height());
        contrast.forEachXY((x, y) -> contrast.set(x, y, difference(picture.pixel(x, y), ground)));
        double roughness = Quantiles.of(
                IntStream.of(border).mapToDouble(rgb -> difference(rgb, ground)).toArray(), 0.75);
        if (roughness > ROUGHEST) {
            return Optional.empty();
        }
        // Otsu's threshold alone would part a pot's black paint from its pale clay, and leave the clay with the ground.
        double threshold =
                Math.max(FAINTEST, Math.min(3 * roughness, GThresholdImageOps.computeOtsu(contrast, 0, 255)));
        return Optional.of(Mask.of(picture.width(), picture.height(), (x, y) -> contrast.get(x, y) > threshold));
    }

    private static int[] border(RgbImage picture) {
        return IntStream.concat(
                        IntStream.range(0, picture.width())
                                .flatMap(
                                        x -> IntStream.of(picture.pixel(x, 0), picture.pixel(x, picture.height() - 1))),
                        IntStream.range(0, picture.height())
                                .flatMap(y -> IntStream.of(picture.pixel(0, y), picture.pixel(picture.width() - 1, y))))
                .toArray();
    }

    /** In whichever of red, green and blue it is greatest. */
    private static int difference(int a, int b) {
        int greatest = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            greatest = Math.max(greatest, Math.abs(((a >> shift) & 255) - ((b >> shift) & 255)));
        }
        return greatest;
    }
}
