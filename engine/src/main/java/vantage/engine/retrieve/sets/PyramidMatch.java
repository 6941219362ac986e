package vantage.engine.retrieve.sets;

import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * The pyramid match kernel (Grauman and Darrell, 2005). Two descriptors match at the first of ever coarser grids in which
 * they share a cell, and a match counts half as much at each level. Only the cells that hold something are kept, as hashes.
 */
final class PyramidMatch {
    private static final int LEVELS = 5;

    /** Several pyramids, shifted at random, so that no one wall between cells decides a match. */
    private static final int SHIFTS = 4;

    private static final double FINEST_CELL = 0.5;

    /** So many bits of a hash fit in a float. */
    private static final int HASH_BITS = 24;

    private PyramidMatch() {}

    /** For each shift and level, the cells of the descriptors in rising order. */
    static float[][] pyramid(float[][] set) {
        var random = new SplittableRandom(0);
        float[][] cells = new float[SHIFTS * LEVELS][set.length];
        for (int shift = 0; shift < SHIFTS; shift++) {
            double[] offsets = random.doubles(set[0].length, 0, 1 << LEVELS).toArray();
            for (int level = 0; level < LEVELS; level++) {
                for (int descriptor = 0; descriptor < set.length; descriptor++) {
                    cells[shift * LEVELS + level][descriptor] = cell(set[descriptor], offsets, level);
                }
                Arrays.sort(cells[shift * LEVELS + level]);
            }
        }
        return cells;
    }

    /** From 0 to 1, which a set has with itself. */
    static double kernel(float[][] a, float[][] b) {
        double sum = 0;
        for (int shift = 0; shift < SHIFTS; shift++) {
            int matched = 0;
            for (int level = 0; level < LEVELS; level++) {
                int shared = intersection(a[shift * LEVELS + level], b[shift * LEVELS + level]);
                sum += (double) (shared - matched) / (1 << level);
                matched = shared;
            }
        }
        return sum / SHIFTS / Math.sqrt((double) a[0].length * b[0].length);
    }

    private static float cell(float[] descriptor, double[] offsets, int level) {
        long hash = 0;
        for (int at = 0; at < descriptor.length; at++) {
            long step = (long) Math.floor(descriptor[at] / FINEST_CELL + offsets[at]) >> level;
            hash = (hash + step + 1) * 0x9E3779B97F4A7C15L;
        }
        return (float) (hash >>> (Long.SIZE - HASH_BITS));
    }

    private static int intersection(float[] a, float[] b) {
        int shared = 0;
        for (int i = 0, j = 0; i < a.length && j < b.length; ) {
            int order = Float.compare(a[i], b[j]);
            shared += order == 0 ? 1 : 0;
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
        }
        return shared;
    }
}
