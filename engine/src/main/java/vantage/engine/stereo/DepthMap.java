package vantage.engine.stereo;

import java.util.function.IntPredicate;
import vantage.engine.math.DisjointSets;
import vantage.engine.math.Vec3;

/**
 * What one photograph measured.
 *
 * @param nearness the inverse depth of each cell, which is linear across a plane; 0 where nothing was measured
 * @param pixel the change of nearness that moved a point by one pixel in the photographs that it was matched with
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record DepthMap(Grid grid, float[] nearness, float pixel) {
    /** The tangent of the steepest slant at which neighbouring cells still count as one surface. */
    private static final double STEEPEST = 4;

    boolean has(int cell) {
        return nearness[cell] > 0;
    }

    /** A measured cell's point, in the model's frame. */
    Vec3 place(int cell) {
        return grid.place(cell, 1 / nearness[cell]);
    }

    int count() {
        int count = 0;
        for (int cell = 0; cell < nearness.length; cell++) {
            count += has(cell) ? 1 : 0;
        }
        return count;
    }

    /** The share of the picture that was measured. */
    double share() {
        return (double) count() / grid.size();
    }

    /** Whether two cells, so many apart, lie on one surface. */
    boolean joins(int cell, int other, int apart) {
        return has(cell)
                && has(other)
                && Math.abs(nearness[cell] - nearness[other])
                        < apart * STEEPEST * nearness[cell] / grid.focal() + pixel / 2;
    }

    /** The nearness on the line of sight through a point in the camera's frame; 0 if none was measured. */
    double nearnessTowards(double x, double y, double depth) {
        int nearest = grid.cellAt(x, y, depth);
        if (nearest < 0 || !has(nearest)) {
            return 0;
        }
        float column = (float) (grid.focal() * x / depth + grid.centreX());
        float row = (float) (grid.focal() * y / depth + grid.centreY());
        int corner = ((int) row) * grid.width() + (int) column;
        boolean smooth = column >= 0
                && row >= 0
                && column < grid.width() - 1
                && row < grid.height() - 1
                && joins(corner, corner + 1, 1)
                && joins(corner, corner + grid.width(), 1)
                && joins(corner + 1, corner + grid.width() + 1, 1);
        return smooth ? Plate.between(nearness, grid.width(), column, row) : nearness[nearest];
    }

    /** Forgets the cells that fail a test, which sees the map as it was. */
    void keep(IntPredicate test) {
        float[] kept = new float[nearness.length];
        for (int cell = 0; cell < kept.length; cell++) {
            kept[cell] = has(cell) && test.test(cell) ? nearness[cell] : 0;
        }
        System.arraycopy(kept, 0, nearness, 0, kept.length);
    }

    /** Forgets each piece of surface with fewer cells than this. Chance matches do not join up. */
    void dropSpecks(int fewestCells) {
        DisjointSets pieces = grid.pieces((cell, other) -> joins(cell, other, 1));
        keep(cell -> pieces.sizeOf(cell) >= fewestCells);
    }
}
