package vantage.engine.stereo;

import java.util.BitSet;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import vantage.engine.math.DisjointSets;
import vantage.engine.math.Quantiles;

/**
 * The plain parts of a plate, such as sky or a backdrop. A window that is centred there but reaches over an object's
 * outline matches at the object's depth, in every photograph alike, and would give the object a fringe.
 */
final class Blanks {
    /** In pixels: half the side of the square that must be plain, and how far beyond its middle a fringe can lie. */
    private static final int HALF = 3;

    private static final int REACH = 8;

    /** A square is plain if it varies little more than the plainest twentieth do, within these grey levels. */
    private static final double TIMES_NOISE = 1.5;

    private static final double LEAST_NOISE = 1.2;
    private static final double MOST_NOISE = 3.5;

    /** A pixel within so many times that of a plain square's grey is a part of it. */
    private static final double ALIKE = 4;

    /** As a share of the picture. A smaller plain area is more likely a patch of the object than what lies behind. */
    private static final double SMALLEST = 0.002;

    private final Plate plate;
    private final int stride;
    private final Grid grid;
    private final float[] means;
    private final float[] deviations;
    private final double plain;
    private final BitSet blank = new BitSet();

    /** Only what the map could not measure counts as plain. */
    Blanks(Plate plate, int stride, DepthMap map) {
        this.plate = plate;
        this.stride = stride;
        grid = plate.grid().every(stride);
        means = new float[grid.size()];
        deviations = new float[grid.size()];
        for (int cell = 0; cell < grid.size(); cell++) {
            measure(cell);
        }
        double[] sample = IntStream.iterate(0, cell -> cell < grid.size(), cell -> cell + 7)
                .mapToDouble(cell -> deviations[cell])
                .toArray();
        plain = Math.max(LEAST_NOISE, Math.min(MOST_NOISE, TIMES_NOISE * Quantiles.of(sample, 0.05)));
        IntPredicate empty = cell -> deviations[cell] < plain && !map.has(cell);
        DisjointSets areas = grid.pieces((cell, other) -> empty.test(cell) && empty.test(other));
        for (int cell = 0; cell < grid.size(); cell++) {
            blank.set(cell, empty.test(cell) && areas.sizeOf(cell) > SMALLEST * grid.size());
        }
    }

    /** Whether a cell has the grey of a plain square close by. */
    boolean includes(int cell) {
        int column = cell % grid.width();
        int row = cell / grid.width();
        float grey = plate.grey()[(row * plate.grid().width() + column) * stride];
        int reach = Math.max(1, REACH / stride);
        for (int y = Math.max(0, row - reach); y <= Math.min(grid.height() - 1, row + reach); y++) {
            for (int x = Math.max(0, column - reach); x <= Math.min(grid.width() - 1, column + reach); x++) {
                int other = y * grid.width() + x;
                if (blank.get(other) && Math.abs(means[other] - grey) < ALIKE * plain) {
                    return true;
                }
            }
        }
        return false;
    }

    private void measure(int cell) {
        int width = plate.grid().width();
        int column = cell % grid.width() * stride;
        int row = cell / grid.width() * stride;
        double sum = 0;
        double squares = 0;
        int count = 0;
        for (int y = Math.max(0, row - HALF); y <= Math.min(plate.grid().height() - 1, row + HALF); y++) {
            for (int x = Math.max(0, column - HALF); x <= Math.min(width - 1, column + HALF); x++) {
                float grey = plate.grey()[y * width + x];
                sum += grey;
                squares += grey * grey;
                count++;
            }
        }
        means[cell] = (float) (sum / count);
        deviations[cell] = (float) Math.sqrt(Math.max(0, squares - sum * sum / count) / count);
    }
}
