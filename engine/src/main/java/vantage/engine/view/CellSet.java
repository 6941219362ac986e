package vantage.engine.view;

import java.util.function.IntConsumer;

/** Some cells of a {@link Lattice}, with each row in one word, so that a whole row is handled at once. */
final class CellSet {
    private final int across;
    private final long[] rows;

    CellSet(Lattice lattice) {
        this(lattice.across(), new long[lattice.across() * lattice.across()]);
    }

    private CellSet(int across, long[] rows) {
        if (across > Long.SIZE) {
            throw new IllegalArgumentException("a lattice may be " + Long.SIZE + " cells across, got " + across);
        }
        this.across = across;
        this.rows = rows;
    }

    CellSet copy() {
        return new CellSet(across, rows.clone());
    }

    void add(int i, int j, int k) {
        rows[k * across + j] |= 1L << i;
    }

    /** In the order of their numbers. */
    void forEach(IntConsumer cell) {
        for (int layer = 0; layer < across; layer++) {
            forEachIn(layer, cell);
        }
    }

    void forEachIn(int layer, IntConsumer cell) {
        for (int row = layer * across; row < (layer + 1) * across; row++) {
            for (long bits = rows[row]; bits != 0; bits &= bits - 1) {
                cell.accept(row * across + Long.numberOfTrailingZeros(bits));
            }
        }
    }

    /** For each cell, {@code most} less the moves that a chess king needs to reach the set; 0 if it needs more. */
    byte[] nearness(int most) {
        byte[] nearness = new byte[rows.length * across];
        long[] inner = new long[rows.length];
        long[] outer = rows;
        for (int moves = 0; moves < most; moves++) {
            for (int row = 0; row < rows.length; row++) {
                for (long bits = outer[row] & ~inner[row]; bits != 0; bits &= bits - 1) {
                    nearness[row * across + Long.numberOfTrailingZeros(bits)] = (byte) (most - moves);
                }
            }
            inner = outer;
            outer = grown(grown(widened(outer), 1), across);
        }
        return nearness;
    }

    private long[] widened(long[] old) {
        long[] wide = new long[old.length];
        long all = -1L >>> (Long.SIZE - across);
        for (int row = 0; row < old.length; row++) {
            wide[row] = (old[row] | (old[row] << 1) | (old[row] >>> 1)) & all;
        }
        return wide;
    }

    /** Joins each row with those a stride to either side, where the lattice has them. */
    private long[] grown(long[] old, int stride) {
        long[] joined = old.clone();
        for (int block = 0; block < old.length; block += stride * across) {
            for (int row = block + stride; row < block + stride * across; row++) {
                joined[row] |= old[row - stride];
                joined[row - stride] |= old[row];
            }
        }
        return joined;
    }
}
