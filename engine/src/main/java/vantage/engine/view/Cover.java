package vantage.engine.view;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Chooses few rows of a table that together hold enough of its weighted columns. A greedy choice leaves slivers between
 * its first picks, so after each pick every row in the plan is exchanged for a better one while there is any.
 */
final class Cover {
    private static final int LONGEST_PLAN = 24;
    private static final int MOST_SWEEPS = 3;

    private final int[][] columnsOf;
    private final int[][] rowsOf;
    private final double[] weights;

    /** Takes, for each column, the rows that hold it. */
    Cover(int rowCount, List<int[]> columns, double[] weights) {
        this.weights = weights;
        rowsOf = columns.toArray(int[][]::new);
        int[] counts = new int[rowCount];
        for (int[] rows : rowsOf) {
            for (int row : rows) {
                counts[row]++;
            }
        }
        columnsOf = IntStream.of(counts).mapToObj(int[]::new).toArray(int[][]::new);
        for (int column = rowsOf.length - 1; column >= 0; column--) {
            for (int row : rowsOf[column]) {
                columnsOf[row][--counts[row]] = column;
            }
        }
    }

    double gain(int row) {
        double sum = 0;
        for (int column : columnsOf[row]) {
            sum += weights[column];
        }
        return sum;
    }

    double held(BitSet rows) {
        return IntStream.range(0, weights.length)
                .filter(column -> IntStream.of(rowsOf[column]).anyMatch(rows::get))
                .mapToDouble(column -> weights[column])
                .sum();
    }

    /** Holds at least one row, if any open one has weight. */
    BitSet plan(BitSet open, double wanted) {
        var draft = new Draft(open);
        while (draft.chosen.cardinality() < LONGEST_PLAN && (draft.chosen.isEmpty() || draft.held < wanted)) {
            int best = draft.best();
            if (best < 0) {
                break;
            }
            draft.toggle(best);
            int sweeps = 0;
            while (sweeps < MOST_SWEEPS && draft.exchange()) {
                sweeps++;
            }
        }
        return draft.chosen;
    }

    /** A plan in the making, which keeps up to date what each row would add to it. */
    private final class Draft {
        private static final double NEGLIGIBLE = 1e-9;

        private final BitSet open;
        private final BitSet chosen = new BitSet();
        private final int[] holders = new int[weights.length];
        private final double[] gains = IntStream.range(0, columnsOf.length)
                .mapToDouble(Cover.this::gain)
                .toArray();
        private double held;

        Draft(BitSet open) {
            this.open = open;
        }

        int best() {
            int best = -1;
            for (int row = open.nextSetBit(0); row >= 0; row = open.nextSetBit(row + 1)) {
                if (gains[row] > NEGLIGIBLE + (best < 0 ? 0 : gains[best])) {
                    best = row;
                }
            }
            return best;
        }

        boolean exchange() {
            double before = held;
            for (int row : chosen.stream().toArray()) {
                toggle(row);
                int best = best();
                if (best >= 0) {
                    toggle(best);
                }
            }
            return held > before + NEGLIGIBLE;
        }

        void toggle(int row) {
            chosen.flip(row);
            int change = chosen.get(row) ? 1 : -1;
            for (int column : columnsOf[row]) {
                boolean wasFree = holders[column] == 0;
                holders[column] += change;
                if (wasFree || holders[column] == 0) {
                    double weight = change * weights[column];
                    held += weight;
                    for (int other : rowsOf[column]) {
                        gains[other] -= weight;
                    }
                }
            }
        }
    }
}
