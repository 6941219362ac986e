package vantage.engine.focus;

import java.util.ArrayList;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import vantage.engine.relief.Field;

/**
 * A slice at several sizes, to be aligned with its neighbour from coarse to fine (Lucas and Kanade, 1981). Neighbours
 * differ in blur as well, which would pass for a change of size, so that and a flicker of the lamp are fitted too.
 */
final class Pyramid {
    private static final int MOST_PIXELS = 400_000;
    private static final int LEAST_SIDE = 40;
    private static final int STEPS = 4;
    private static final int MARGIN = 3;

    /** Scale, two shifts, blur and brightness. */
    private static final int UNKNOWNS = 5;

    /** The square of the slope of light for each pixel that noise alone gives: a blank slice is not moved by it. */
    private static final double DAMPING = 1e-7;

    private final List<Field> levels = new ArrayList<>();

    Pyramid(Field light) {
        Field level = light.reduced(Field.factorToFit(light.width(), light.height(), MOST_PIXELS))
                .blurred(4);
        levels.add(level);
        while (Math.min(level.width(), level.height()) >= 2 * LEAST_SIDE) {
            level = level.reduced(2).blurred(3);
            levels.add(0, level);
        }
    }

    /** Where the other shows what this one does. */
    Drift driftTo(Pyramid other) {
        Drift drift = Drift.NONE;
        for (int level = 0; level < levels.size(); level++) {
            for (int step = 0; step < STEPS; step++) {
                Drift correction = correction(levels.get(level), other.levels.get(level), drift);
                drift = correction.then(drift);
                double moved = Math.abs(correction.scale() - 1) + Math.hypot(correction.right(), correction.down());
                if (moved * levels.get(level).width() < 0.02) {
                    break;
                }
            }
        }
        return drift;
    }

    private static Drift correction(Field fixed, Field moving, Drift drift) {
        int width = fixed.width();
        int height = fixed.height();
        Field moved = Field.of(
                width, height, at -> moving.at(drift.column(at % width, width), drift.row(at / width, width, height)));
        Field mean = Field.of(width, height, at -> (fixed.get(at) + moved.get(at)) / 2);
        var matrix = new DMatrixRMaj(UNKNOWNS, UNKNOWNS);
        var load = new DMatrixRMaj(UNKNOWNS, 1);
        double[] terms = new double[UNKNOWNS];
        for (int row = MARGIN; row < height - MARGIN; row++) {
            for (int column = MARGIN; column < width - MARGIN; column++) {
                if (isInside(drift.column(column, width), width) && isInside(drift.row(row, width, height), height)) {
                    terms[1] = (mean.get(column + 1, row) - mean.get(column - 1, row)) / 2;
                    terms[2] = (mean.get(column, row + 1) - mean.get(column, row - 1)) / 2;
                    terms[0] =
                            (terms[1] * (column - (width - 1) / 2.0) + terms[2] * (row - (height - 1) / 2.0)) / width;
                    terms[3] = mean.curvature(column, row);
                    terms[4] = mean.get(column, row);
                    add(terms, fixed.get(column, row) - moved.get(column, row), matrix, load);
                }
            }
        }
        for (int unknown = 0; unknown < UNKNOWNS; unknown++) {
            matrix.add(unknown, unknown, DAMPING * fixed.size());
        }
        var pixels = new DMatrixRMaj(UNKNOWNS, 1);
        CommonOps_DDRM.solve(matrix, load, pixels);
        return new Drift(1 + pixels.get(0) / width, pixels.get(1) / width, pixels.get(2) / width);
    }

    private static boolean isInside(double place, int side) {
        return place >= MARGIN && place <= side - 1 - MARGIN;
    }

    private static void add(double[] terms, double miss, DMatrixRMaj matrix, DMatrixRMaj load) {
        for (int row = 0; row < UNKNOWNS; row++) {
            load.data[row] += terms[row] * miss;
            for (int column = 0; column < UNKNOWNS; column++) {
                matrix.data[row * UNKNOWNS + column] += terms[row] * terms[column];
            }
        }
    }
}
