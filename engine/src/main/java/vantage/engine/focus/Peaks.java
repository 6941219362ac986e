package vantage.engine.focus;

import java.util.Arrays;
import vantage.engine.relief.Field;
import vantage.engine.relief.Mask;

/**
 * Where in the stack each cell has the most fine detail.
 *
 * @param slice counted from 0, with a fraction between two slices
 * @param detail how much the cell has there
 * @param textured the cells whose detail rises well above what noise gives them
 * @param single those of them that come into focus once, and within the stack
 * @param beyond those that are sharpest in the first or the last slice
 */
record Peaks(Field slice, Field detail, Mask textured, Mask single, Mask beyond) {
    /** Noise alone, pooled over a cell's window, does not reach so many times what the cell has out of focus. */
    private static final float LEAST_CONTRAST = 3;

    /** What a noise of one level in 255 gives. JPEG wipes out less than that in some slices, and keeps it in others. */
    private static final float LEAST_NOISE = 6e-6f;

    private static final float FAINT = 10;

    private enum Kind {
        BLANK,
        SINGLE,
        SEVERAL,
        BEYOND
    }

    /** Takes the detail of each slice in turn. */
    static Peaks of(Field[] details) {
        int width = details[0].width();
        int height = details[0].height();
        float[] slices = new float[width * height];
        float[] heights = new float[slices.length];
        Kind[] kinds = new Kind[slices.length];
        float[] curve = new float[details.length];
        float[] sorted = new float[details.length];
        for (int cell = 0; cell < slices.length; cell++) {
            int best = 0;
            for (int slice = 0; slice < curve.length; slice++) {
                curve[slice] = details[slice].get(cell);
                sorted[slice] = curve[slice];
                best = curve[slice] > curve[best] ? slice : best;
            }
            Arrays.sort(sorted);
            float floor = Math.max(LEAST_NOISE, Math.min(sorted[(curve.length - 1) / 4], lowerEnd(curve)));
            kinds[cell] = kindOf(curve, best, floor);
            slices[cell] = kinds[cell] == Kind.SINGLE ? (float) summit(curve, best, floor) : best;
            heights[cell] = curve[best];
        }
        var textured = new Mask(width, height, cell -> kinds[cell] != Kind.BLANK);
        return new Peaks(
                new Field(width, height, slices),
                new Field(width, height, heights),
                textured,
                textured.where(cell -> kinds[cell] == Kind.SINGLE),
                textured.where(cell -> kinds[cell] == Kind.BEYOND));
    }

    /** In a stack that is only a few depths of field long, nothing but its ends is out of focus. */
    private static float lowerEnd(float[] curve) {
        int count = 1 + curve.length / 12;
        float first = 0;
        float last = 0;
        for (int slice = 0; slice < count; slice++) {
            first += curve[slice];
            last += curve[curve.length - 1 - slice];
        }
        return Math.min(first, last) / count;
    }

    /** Whether most of what has texture only just has, so that much more may have gone unseen. */
    boolean areFaint() {
        return detail.quantile(textured, 0.5) < FAINT * LEAST_NOISE;
    }

    private static Kind kindOf(float[] curve, int best, float floor) {
        if (curve[best] < LEAST_CONTRAST * floor) {
            return Kind.BLANK;
        }
        if (best == 0 || best == curve.length - 1) {
            return Kind.BEYOND;
        }
        float half = (curve[best] + floor) / 2;
        int first = end(curve, best, -1, (half + floor) / 2);
        int last = end(curve, best, 1, (half + floor) / 2);
        for (int slice = 0; slice < curve.length; slice++) {
            if ((slice < first || slice > last) && curve[slice] > half) {
                return Kind.SEVERAL;
            }
        }
        return Kind.SINGLE;
    }

    /**
     * The middle of the peak: that of a Gaussian through its top three slices (Nayar and Nakagawa, 1994), or where fine
     * steps make the top flat and noisy, the centroid of its upper half.
     */
    private static double summit(float[] curve, int best, float floor) {
        float half = (curve[best] + floor) / 2;
        int first = end(curve, best, -1, half);
        int last = end(curve, best, 1, half);
        if (last - first < 3 || first == 0 || last == curve.length - 1) {
            double before = StrictMath.log(curve[best] / Math.max(floor, curve[best - 1]));
            double after = StrictMath.log(curve[best] / Math.max(floor, curve[best + 1]));
            return best + (before - after) / (2 * (before + after));
        }
        double sum = 0;
        double moment = 0;
        for (int slice = first; slice <= last; slice++) {
            sum += curve[slice] - half;
            moment += (curve[slice] - half) * slice;
        }
        return moment / sum;
    }

    /** The furthest slice in one direction up to which the curve stays above a level. */
    private static int end(float[] curve, int from, int direction, float level) {
        int slice = from;
        while (slice + direction >= 0 && slice + direction < curve.length && curve[slice + direction] > level) {
            slice += direction;
        }
        return slice;
    }
}
