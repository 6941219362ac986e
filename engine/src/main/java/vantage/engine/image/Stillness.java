package vantage.engine.image;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Tells pictures from one viewpoint, as a focus stack's are, from those between which the camera or the object moved.
 * Small copies of neighbouring pictures are compared patch by patch, since blur and exposure then make little difference.
 */
public final class Stillness {
    private static final int SIDE = 128;
    private static final int PATCH = 12;
    /** A stack's pictures grow a little as the focus moves. */
    private static final int SLACK = 1;

    private static final int PAIRS = 5;
    /** The spread of grey levels, out of 255, below which a patch shows no detail. */
    private static final double PLAIN = 3;

    private static final double ALIKE = 0.9;

    /** Fetches one of the pictures, reduced so that neither side is longer than given. */
    @FunctionalInterface
    public interface Pictures {
        RgbImage read(int picture, int longestSide);
    }

    private Stillness() {}

    /**
     * The share of detail that stays in its place, in the middle one of a few pairs out of at least two pictures. They are
     * fetched one at a time, since each may be decoded whole before it is reduced.
     */
    public static double of(int count, Pictures pictures) {
        int pairs = Math.min(PAIRS, count - 1);
        double[] shares = new double[pairs];
        for (int pair = 0; pair < pairs; pair++) {
            int first = (2 * pair + 1) * (count - 1) / (2 * pairs);
            shares[pair] = between(softened(pictures.read(first, SIDE)), softened(pictures.read(first + 1, SIDE)));
        }
        Arrays.sort(shares);
        return shares[pairs / 2];
    }

    /** Each green level averaged with its neighbours, so that detail which only one picture has sharp does not count. */
    private static RgbImage softened(RgbImage image) {
        int width = image.width();
        int[] levels = new int[width * image.height()];
        Arrays.setAll(
                levels,
                at -> IntStream.range(0, 9)
                                .map(near -> image.pixel(
                                        Math.max(0, Math.min(width - 1, at % width + near % 3 - 1)),
                                        Math.max(0, Math.min(image.height() - 1, at / width + near / 3 - 1))))
                                .map(pixel -> (pixel >> 8) & 255)
                                .sum()
                        / 9);
        return new RgbImage(width, image.height(), levels);
    }

    private static double between(RgbImage one, RgbImage other) {
        if (one.width() != other.width() || one.height() != other.height()) {
            return 0;
        }
        int detailed = 0;
        int still = 0;
        for (int top = SLACK; top + PATCH + SLACK <= one.height(); top += PATCH) {
            for (int left = SLACK; left + PATCH + SLACK <= one.width(); left += PATCH) {
                double[] patch = patch(one, left, top);
                if (dot(patch, patch) > PLAIN * PLAIN * patch.length) {
                    detailed++;
                    still += isNear(patch, other, left, top) ? 1 : 0;
                }
            }
        }
        return detailed == 0 ? 1 : still / (double) detailed;
    }

    private static boolean isNear(double[] patch, RgbImage other, int left, int top) {
        for (int down = -SLACK; down <= SLACK; down++) {
            for (int across = -SLACK; across <= SLACK; across++) {
                double[] there = patch(other, left + across, top + down);
                if (dot(patch, there) > ALIKE * Math.sqrt(dot(patch, patch) * dot(there, there))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** The softened levels, less their mean. */
    private static double[] patch(RgbImage image, int left, int top) {
        double[] levels = new double[PATCH * PATCH];
        Arrays.setAll(levels, at -> image.pixel(left + at % PATCH, top + at / PATCH));
        double mean = Arrays.stream(levels).average().orElseThrow();
        return Arrays.stream(levels).map(level -> level - mean).toArray();
    }

    private static double dot(double[] one, double[] other) {
        return IntStream.range(0, one.length)
                .mapToDouble(at -> one[at] * other[at])
                .sum();
    }
}
