package vantage.engine.stereo;

import vantage.engine.math.DisjointSets;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * The lines of sight of a camera with a perfect lens, one through each cell. Cells are centred on whole numbers, and
 * counted row by row.
 *
 * @param focal in cells
 */
record Grid(int width, int height, double focal, double centreX, double centreY, Pose modelFromCamera) {
    @FunctionalInterface
    interface Touching {
        boolean test(int cell, int other);
    }

    /** The lines of sight of every so many columns and rows, starting with the first. */
    Grid every(int step) {
        return new Grid(
                (width + step - 1) / step,
                (height + step - 1) / step,
                focal / step,
                centreX / step,
                centreY / step,
                modelFromCamera);
    }

    int size() {
        return width * height;
    }

    Vec3 eye() {
        return modelFromCamera.shift();
    }

    /** How far a column's lines of sight go to the right for each unit of depth. */
    double slopeX(int column) {
        return (column - centreX) / focal;
    }

    double slopeY(int row) {
        return (row - centreY) / focal;
    }

    /** The point of the model at this depth on a cell's line of sight. */
    Vec3 place(int cell, double depth) {
        return modelFromCamera.apply(new Vec3(slopeX(cell % width), slopeY(cell / width), 1).times(depth));
    }

    /** The cell nearest to a point in the camera's frame, or -1 if the point is out of view. */
    int cellAt(double x, double y, double depth) {
        double column = focal * x / depth + centreX + 0.5;
        double row = focal * y / depth + centreY + 0.5;
        boolean inView = depth > 0 && column >= 0 && column < width && row >= 0 && row < height;
        return inView ? ((int) row) * width + (int) column : -1;
    }

    /** Gathers the cells into pieces, by joining each to those beside it that it touches. */
    DisjointSets pieces(Touching touching) {
        var pieces = new DisjointSets(size());
        for (int cell = 0; cell < size(); cell++) {
            if (cell % width > 0 && touching.test(cell, cell - 1)) {
                pieces.join(cell, cell - 1);
            }
            if (cell >= width && touching.test(cell, cell - width)) {
                pieces.join(cell, cell - width);
            }
        }
        return pieces;
    }

    /** Takes this camera's frame to that of another. */
    Pose towards(Grid other) {
        return other.modelFromCamera.inverse().times(modelFromCamera);
    }
}
