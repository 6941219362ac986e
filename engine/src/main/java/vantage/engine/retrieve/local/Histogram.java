package vantage.engine.retrieve.local;

import vantage.engine.retrieve.sets.Rows;

/**
 * A histogram over a few axes. A count is shared between the two nearest bins of each, so that a small change in the
 * surface makes a small change in the descriptor. Give a place on each axis in turn, and then a weight:
 * {@code histogram.along(distance, 6).around(angle, 8).add(1)}.
 */
public final class Histogram {
    private static final int MOST_AXES = 4;

    private final float[] counts;
    private final int[] bins = new int[1 << MOST_AXES];
    private final float[] shares = new float[1 << MOST_AXES];
    private int touched;

    /** Takes the product of the numbers of bins on the axes. */
    public Histogram(int length) {
        counts = new float[length];
        begin();
    }

    /** On an axis whose first bin is at 0 and whose last is at 1. */
    public Histogram along(double place, int count) {
        double at = Math.max(0, Math.min(1, place)) * (count - 1);
        int below = Math.min(count - 2, (int) at);
        return split(count, below, below + 1, (float) (at - below));
    }

    /** On an axis whose first bin is at -1 and whose last is at 1. */
    public Histogram across(double place, int count) {
        return along((place + 1) / 2, count);
    }

    /** On an axis that is a circle. */
    public Histogram around(double radians, int count) {
        double at = radians / (2 * Math.PI) * count;
        double below = Math.floor(at);
        int bin = Math.floorMod((int) below, count);
        return split(count, bin, bin + 1 == count ? 0 : bin + 1, (float) (at - below));
    }

    public void add(double weight) {
        for (int k = 0; k < touched; k++) {
            counts[bins[k]] += (float) weight * shares[k];
        }
        begin();
    }

    /** The square root of each bin's share of the whole, which makes Euclidean distance the Hellinger distance. */
    public float[] roots() {
        float[] roots = Rows.toUnitSum(counts.clone());
        for (int bin = 0; bin < roots.length; bin++) {
            roots[bin] = (float) Math.sqrt(roots[bin]);
        }
        return roots;
    }

    private void begin() {
        touched = 1;
        bins[0] = 0;
        shares[0] = 1;
    }

    private Histogram split(int count, int below, int above, float shareAbove) {
        for (int k = 0; k < touched; k++) {
            bins[touched + k] = bins[k] * count + above;
            shares[touched + k] = shares[k] * shareAbove;
            bins[k] = bins[k] * count + below;
            shares[k] *= 1 - shareAbove;
        }
        touched *= 2;
        return this;
    }
}
