package vantage.engine.retrieve.keypoint;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.Srgb;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.retrieve.piece.Support;

/**
 * BIK-BUS, keypoints by bottom-up saliency (Filipe, Itti and Alexandre, 2015): the places that differ from their
 * surroundings in orientation, intensity or colour, where few others do. Orientation is the normal itself, since the
 * paper's Gabor filters would turn with the pose.
 */
public final class Saliency implements Detector {
    /** The levels of the pyramid, in rounds of averaging over each point's ring. Each is twice as wide as the last. */
    private static final int[] LEVELS = {0, 1, 4};

    /** A contrast below this, in light or in a unit normal, is rounding and must not be stretched into a peak. */
    private static final double FAINTEST = 0.01;

    @Override
    public int[] keypoints(Piece piece) {
        PointCloud cloud = piece.points();
        Support ring = piece.ring();
        int[][] rings = new int[cloud.size()][];
        Arrays.setAll(rings, point -> ring.about(point).points());
        double[] saliency = conspicuity(rings, cloud::normalX, cloud::normalY, cloud::normalZ);
        if (cloud.hasColours()) {
            IntToDoubleFunction red = point -> Srgb.light(cloud.colour(point), 0);
            IntToDoubleFunction green = point -> Srgb.light(cloud.colour(point), 1);
            IntToDoubleFunction blue = point -> Srgb.light(cloud.colour(point), 2);
            IntToDoubleFunction yellow = point -> (red.applyAsDouble(point) + green.applyAsDouble(point)) / 2;
            add(
                    saliency,
                    conspicuity(rings, point -> (2 * yellow.applyAsDouble(point) + blue.applyAsDouble(point)) / 3));
            add(saliency, conspicuity(rings, opposed(red, green), opposed(blue, yellow)));
        }
        return Peaks.of(piece, saliency);
    }

    private static IntToDoubleFunction opposed(IntToDoubleFunction excites, IntToDoubleFunction inhibits) {
        return point -> excites.applyAsDouble(point) - inhibits.applyAsDouble(point);
    }

    /** The contrast between centre and surround in one feature, summed over every two levels of its pyramid. */
    private static double[] conspicuity(int[][] rings, IntToDoubleFunction... channels) {
        double[][][] pyramids =
                Arrays.stream(channels).map(channel -> pyramid(rings, channel)).toArray(double[][][]::new);
        double[] sum = new double[rings.length];
        for (int centre = 0; centre < LEVELS.length; centre++) {
            for (int surround = centre + 1; surround < LEVELS.length; surround++) {
                add(sum, inhibited(contrast(pyramids, centre, surround), rings));
            }
        }
        return inhibited(sum, rings);
    }

    private static double[][] pyramid(int[][] rings, IntToDoubleFunction channel) {
        double[][] levels = new double[LEVELS.length][];
        double[] values = IntStream.range(0, rings.length).mapToDouble(channel).toArray();
        for (int level = 0, rounds = 0; level < LEVELS.length; level++) {
            for (; rounds < LEVELS[level]; rounds++) {
                values = blurred(values, rings);
            }
            levels[level] = values;
        }
        return levels;
    }

    private static double[] blurred(double[] values, int[][] rings) {
        double[] blurred = values.clone();
        for (int point = 0; point < values.length; point++) {
            for (int other : rings[point]) {
                blurred[point] += values[other];
            }
            blurred[point] /= 1 + rings[point].length;
        }
        return blurred;
    }

    private static double[] contrast(double[][][] pyramids, int centre, int surround) {
        double[] contrast = new double[pyramids[0][0].length];
        for (int point = 0; point < contrast.length; point++) {
            double squares = 0;
            for (double[][] pyramid : pyramids) {
                double gap = pyramid[centre][point] - pyramid[surround][point];
                squares += gap * gap;
            }
            contrast[point] = Math.sqrt(squares);
        }
        return contrast;
    }

    /** Lateral inhibition (Itti, Koch and Niebur, 1998): a map counts for as much as its peak stands above its others. */
    private static double[] inhibited(double[] map, int[][] rings) {
        double highest = Arrays.stream(map).reduce(FAINTEST, Math::max);
        double usual = IntStream.range(0, map.length)
                .filter(point -> map[point] < highest && isPeak(map, point, rings[point]))
                .mapToDouble(point -> map[point] / highest)
                .average()
                .orElse(0);
        return Arrays.stream(map)
                .map(value -> value / highest * (1 - usual) * (1 - usual))
                .toArray();
    }

    private static boolean isPeak(double[] map, int point, int[] ring) {
        for (int other : ring) {
            if (map[other] > map[point]) {
                return false;
            }
        }
        return true;
    }

    private static void add(double[] sum, double[] map) {
        Arrays.setAll(sum, point -> sum[point] + map[point]);
    }
}
