package vantage.engine.retrieve.views;

import boofcv.alg.filter.blur.BlurImageOps;
import boofcv.struct.image.GrayF32;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntToDoubleFunction;
import vantage.engine.image.BoofThreads;
import vantage.engine.math.Quantiles;
import vantage.engine.retrieve.Silhouette;

/**
 * An upright silhouette as an archaeologist describes it: level by level from one end to the other. Each level has the width
 * of the body, the slope of the wall, and how far a handle or a spout sticks out. Levels are matched by dynamic time warping
 * (Sakoe and Chiba, 1978), so a shoulder meets a shoulder although it sits a little higher.
 *
 * <p>An outline is one vector: the three numbers of each level in turn, and then the slenderness. Each is weighted already.
 */
final class Outline {
    /** Measurements are taken at this many heights, and averaged in pairs. */
    private static final int HEIGHTS = 64;

    private static final int LEVELS = HEIGHTS / 2;
    private static final int CHANNELS = 3;

    /** In levels: how far a level may be from its match. */
    private static final int BAND = 6;

    private static final float WARP_COST = 0.1f;
    private static final float SLOPE_WEIGHT = 0.8f;
    private static final float HANDLE_WEIGHT = 1.2f;
    private static final float SLENDERNESS_WEIGHT = 0.075f;

    /** In radii of the whole: what sticks out less than this is ornament, or a potter's unsteady hand. */
    private static final double ROUGHNESS = 0.04;

    private static final double TINY = 0.01;

    static {
        BoofThreads.forbid();
    }

    private Outline() {}

    /**
     * The silhouette must not be blank. It does not show where a handle begins, so the body is
     * all that is symmetric, and what one side has more than the other sticks out.
     */
    static float[] of(Silhouette drawing) {
        int width = drawing.width();
        BitSet inside = drawing.inside();
        int top = inside.nextSetBit(0) / width;
        int rows = (inside.length() - 1) / width + 1 - top;
        double[] lefts = new double[HEIGHTS];
        double[] rights = new double[HEIGHTS];
        for (int level = 0; level < HEIGHTS; level++) {
            int start = (top + (int) ((level + 0.5) * rows / HEIGHTS)) * width;
            BitSet row = inside.get(start, start + width);
            lefts[level] = row.isEmpty() ? width / 2.0 : row.nextSetBit(0);
            rights[level] = row.isEmpty() ? width / 2.0 : row.length();
        }
        double axis = Quantiles.median(HEIGHTS, level -> (lefts[level] + rights[level]) / 2);
        double size = Math.max(
                        rows,
                        Arrays.stream(rights).max().orElseThrow()
                                - Arrays.stream(lefts).min().orElseThrow())
                / 2;
        double[] body = new double[HEIGHTS];
        double[] beyond = new double[HEIGHTS];
        Arrays.setAll(body, level -> Math.max(0, Math.min(axis - lefts[level], rights[level] - axis)) / size);
        Arrays.setAll(
                beyond, level -> Math.max(0, (rights[level] - lefts[level]) / size - 2 * body[level] - ROUGHNESS));
        return levels(body, beyond, rows / 2.0 / size);
    }

    static float[] upsideDown(float[] outline) {
        float[] turned = outline.clone();
        for (int level = 0; level < LEVELS; level++) {
            System.arraycopy(outline, CHANNELS * (LEVELS - 1 - level), turned, CHANNELS * level, CHANNELS);
            turned[CHANNELS * level + 1] *= -1;
        }
        return turned;
    }

    /** The same either way round, and 0 between an outline and itself. */
    static double distance(float[] a, float[] b) {
        float[] before = new float[LEVELS + 1];
        float[] costs = new float[LEVELS + 1];
        Arrays.fill(costs, 1, costs.length, Float.POSITIVE_INFINITY);
        for (int i = 0; i < LEVELS; i++) {
            System.arraycopy(costs, 0, before, 0, costs.length);
            Arrays.fill(costs, Float.POSITIVE_INFINITY);
            for (int j = Math.max(0, i - BAND); j < Math.min(LEVELS, i + BAND + 1); j++) {
                float gap = gap(a, CHANNELS * i, b, CHANNELS * j);
                costs[j + 1] = gap + Math.min(before[j] + gap, Math.min(before[j + 1], costs[j]) + WARP_COST);
            }
        }
        int whole = CHANNELS * LEVELS;
        return costs[LEVELS] / (2 * LEVELS) + Math.abs(a[whole] - b[whole]);
    }

    private static float gap(float[] a, int fromA, float[] b, int fromB) {
        float sum = 0;
        for (int at = 0; at < CHANNELS; at++) {
            sum += Math.abs(a[fromA + at] - b[fromB + at]);
        }
        return sum;
    }

    /** The levels, and the slenderness. */
    private static float[] levels(double[] body, double[] beyond, double halfHeight) {
        double widest = Arrays.stream(body).reduce(TINY, Math::max);
        float[] slopes = smoothed(1, height -> {
            double widening = body[Math.min(HEIGHTS - 1, height + 1)] - body[Math.max(0, height - 1)];
            return widening / Fourier.magnitude(widening, 4 * halfHeight / HEIGHTS);
        });
        float[] handles = smoothed(2, height -> beyond[height]);
        float[] values = new float[CHANNELS * LEVELS + 1];
        for (int height = 0; height < HEIGHTS; height++) {
            int at = CHANNELS * (height / 2);
            values[at] += (float) (body[height] / widest) / 2;
            values[at + 1] += SLOPE_WEIGHT * slopes[height] / 2;
            values[at + 2] += HANDLE_WEIGHT * (float) Math.sqrt(handles[height]) / 2;
        }
        values[CHANNELS * LEVELS] = SLENDERNESS_WEIGHT * (float) StrictMath.log(halfHeight / widest);
        return values;
    }

    private static float[] smoothed(double sigma, IntToDoubleFunction byHeight) {
        var line = new GrayF32(HEIGHTS, 1);
        line.forEachXY((height, row) -> line.set(height, row, (float) byHeight.applyAsDouble(height)));
        return BlurImageOps.gaussian(line, null, sigma, -1, null).data;
    }
}
