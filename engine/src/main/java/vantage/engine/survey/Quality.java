package vantage.engine.survey;

import java.util.stream.IntStream;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Quantiles;
import vantage.engine.relief.Field;
import vantage.engine.relief.Mask;

/**
 * How sharp and how bright a photograph is. Brightness is in levels from 0 to 1, as the file has them.
 *
 * @param blurPixels the standard deviation of the blur of its strongest edges, in the direction where that is worst
 * @param level the median brightness where there is detail, so not of a plain backdrop
 * @param highlights the brightness that a hundredth of the picture exceeds
 * @param burntShare the share of the picture that is pure white, apart from a sky or backdrop that reaches its edge
 */
public record Quality(double blurPixels, double level, double highlights, double burntShare) {
    private static final double WHITE = 250 / 255.0;
    private static final int EXPOSURE_PIXELS = 200_000;
    private static final double STRONGEST_EDGES = 0.003;
    private static final double MOST_BLUR = 20;
    private static final int FIRST_PASSES = 1;
    private static final int FURTHER_PASSES = 6;

    /** Across, down, and the two diagonals. */
    private static final int[][] DIRECTIONS = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};

    public static Quality of(RgbImage picture) {
        Field grey = grey(picture);
        Field fine = grey.blurred(FIRST_PASSES);
        Field coarse = fine.blurred(FURTHER_PASSES);
        double blur = 0;
        for (int[] direction : DIRECTIONS) {
            blur = Math.max(blur, blur(fine, coarse, direction[0], direction[1]));
        }
        Field small = grey.reduced(Field.factorToFit(grey.width(), grey.height(), EXPOSURE_PIXELS));
        int width = small.width();
        var all = new Mask(width, small.height(), pixel -> true);
        Field detail = Field.of(width, small.height(), pixel -> Math.abs(small.curvature(pixel % width, pixel / width)))
                .blurred(8);
        double some = detail.quantile(all, 0.98) / 4;
        Mask white = all.where(pixel -> small.get(pixel) >= WHITE);
        return new Quality(
                blur,
                small.quantile(all.where(pixel -> detail.get(pixel) >= some), 0.5),
                small.quantile(all, 0.99),
                white.share() - white.reachingTheEdge().share());
    }

    /** The mean of the three channels' levels. */
    static Field grey(RgbImage picture) {
        return Field.of(picture.width(), picture.height(), pixel -> {
            int colour = picture.pixel(pixel % picture.width(), pixel / picture.width());
            return ((colour >> 16 & 255) + (colour >> 8 & 255) + (colour & 255)) / 765.0;
        });
    }

    /**
     * A known further blur flattens a sharp edge much and a blurred one little, whatever its contrast (Zhuo and Sim,
     * 2011). A shaken camera leaves the edges along its path sharp, which is why each direction is measured alone.
     */
    private static double blur(Field fine, Field coarse, int right, int down) {
        int[] sample = IntStream.range(0, fine.size() / 3).map(at -> 3 * at).toArray();
        double[] slopes = IntStream.of(sample)
                .mapToDouble(pixel -> slope(coarse, pixel, right, down))
                .toArray();
        double strong = Quantiles.of(slopes, 1 - STRONGEST_EDGES);
        double[] ratios = IntStream.range(0, sample.length)
                .filter(at -> slopes[at] >= strong && slopes[at] > 0)
                .mapToDouble(at -> steepest(fine, sample[at], right, down) / steepest(coarse, sample[at], right, down))
                .toArray();
        double ratio = Quantiles.median(ratios);
        double ours = FIRST_PASSES / 2.0 + (right * right + down * down) / 3.0;
        double variance = FURTHER_PASSES / 2.0 / (ratio * ratio - 1) - ours;
        return ratio > 1 ? Math.min(MOST_BLUR, Math.sqrt(Math.max(0, variance))) : MOST_BLUR;
    }

    /** A strong pixel may lie just beside the middle of its edge. */
    private static double steepest(Field grey, int pixel, int right, int down) {
        int step = right + down * grey.width();
        return Math.max(
                slope(grey, pixel, right, down),
                Math.max(slope(grey, pixel - step, right, down), slope(grey, pixel + step, right, down)));
    }

    private static double slope(Field grey, int pixel, int right, int down) {
        int column = pixel % grey.width();
        int row = pixel / grey.width();
        return Math.abs(grey.get(column + right, row + down) - grey.get(column - right, row - down));
    }
}
