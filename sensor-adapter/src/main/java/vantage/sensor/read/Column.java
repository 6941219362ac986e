package vantage.sensor.read;

import java.util.Arrays;
import java.util.function.DoublePredicate;

/**
 * One number for each point. It grows by blocks, so memory follows what a file holds and not what it claims, and each
 * full block is kept in the narrowest type that loses nothing.
 */
final class Column {
    private static final int BLOCK_BITS = 12;
    private static final int BLOCK = 1 << BLOCK_BITS;

    private Object[] full = new Object[1];
    private final double[] filling = new double[BLOCK];
    private int size;

    void add(double value) {
        filling[size++ & (BLOCK - 1)] = value;
        if (size % BLOCK == 0) {
            int block = size / BLOCK - 1;
            if (block == full.length) {
                full = Arrays.copyOf(full, 2 * block);
            }
            full[block] = narrowed(filling);
        }
    }

    double get(int point) {
        int at = point & (BLOCK - 1);
        Object block = point >> BLOCK_BITS == size >> BLOCK_BITS ? filling : full[point >> BLOCK_BITS];
        if (block instanceof float[] floats) {
            return floats[at];
        }
        return block instanceof char[] levels ? levels[at] : ((double[]) block)[at];
    }

    int size() {
        return size;
    }

    boolean all(DoublePredicate test) {
        for (int point = 0; point < size; point++) {
            if (!test.test(get(point))) {
                return false;
            }
        }
        return true;
    }

    private static Object narrowed(double[] values) {
        char[] levels = new char[BLOCK];
        float[] floats = new float[BLOCK];
        boolean fitLevels = true;
        for (int at = 0; at < BLOCK; at++) {
            levels[at] = (char) values[at];
            floats[at] = (float) values[at];
            if (Double.compare(floats[at], values[at]) != 0) {
                return values.clone();
            }
            fitLevels &= Double.compare(levels[at], values[at]) == 0;
        }
        return fitLevels ? levels : floats;
    }
}
