package vantage.engine.view;

import vantage.engine.math.Vec3;

/** A cube of cells, numbered with x running fastest. Places are offsets from the origin zero. */
public record Lattice(Vec3 corner, double cell, int across) {
    public static Lattice round(Volume volume, int across) {
        double radius = volume.radius();
        return new Lattice(volume.centre().minus(new Vec3(radius, radius, radius)), 2 * radius / across, across);
    }

    public int size() {
        return across * across * across;
    }

    /** The cell that holds a place, or -1. */
    public int cellAt(double x, double y, double z) {
        double i = (x - corner.x()) / cell;
        double j = (y - corner.y()) / cell;
        double k = (z - corner.z()) / cell;
        boolean inside = i >= 0 && i < across && j >= 0 && j < across && k >= 0 && k < across;
        return inside ? number((int) i, (int) j, (int) k) : -1;
    }

    public int cellAt(Vec3 place) {
        return cellAt(place.x(), place.y(), place.z());
    }

    public int number(int i, int j, int k) {
        return (k * across + j) * across + i;
    }

    public Vec3 centre(int number) {
        int row = number / across;
        int layer = row / across;
        return new Vec3(
                corner.x() + cell * (number - row * across + 0.5),
                corner.y() + cell * (row - layer * across + 0.5),
                corner.z() + cell * (layer + 0.5));
    }

    /** Hears of a cell, and of how far its middle lies from a place along each axis. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int i, int j, int k, float dx, float dy, float dz);
    }

    /** Visits each cell whose middle is within reach of a place along every axis. */
    public void forEachNear(Vec3 place, double reach, Visitor visitor) {
        Vec3 at = place.minus(corner).times(1 / cell).minus(new Vec3(0.5, 0.5, 0.5));
        double cells = reach / cell;
        int firstI = first(at.x() - cells);
        int lastI = last(at.x() + cells);
        int firstJ = first(at.y() - cells);
        int lastJ = last(at.y() + cells);
        int lastK = last(at.z() + cells);
        for (int k = first(at.z() - cells); k <= lastK; k++) {
            for (int j = firstJ; j <= lastJ; j++) {
                for (int i = firstI; i <= lastI; i++) {
                    visitor.visit(i, j, k, (float) ((i - at.x()) * cell), (float) ((j - at.y()) * cell), (float)
                            ((k - at.z()) * cell));
                }
            }
        }
    }

    /** For each cell, the distance in cells to the nearest marked one. Method: Saito and Toriwaki, 1994. */
    public float[] distancesTo(boolean[] marked) {
        float[] squares = new float[size()];
        for (int row = 0; row < squares.length; row += across) {
            sweep(marked, squares, row);
        }
        float[] inLayers = new float[squares.length];
        for (int layer = 0; layer < squares.length; layer += across * across) {
            spread(squares, inLayers, layer, across);
        }
        spread(inLayers, squares, 0, across * across);
        for (int number = 0; number < squares.length; number++) {
            squares[number] = (float) Math.sqrt(squares[number]);
        }
        return squares;
    }

    /** Along one row, there and back. */
    private void sweep(boolean[] marked, float[] squares, int row) {
        int steps = across;
        for (int number = row; number < row + across; number++) {
            steps = marked[number] ? 0 : Math.min(across, steps + 1);
            squares[number] = steps;
        }
        for (int number = row + across - 1; number >= row; number--) {
            steps = Math.min((int) squares[number], steps + 1);
            squares[number] = steps * steps;
        }
    }

    /** Along another axis, within a block that holds whole lines. It goes through memory in order, not line by line. */
    private void spread(float[] before, float[] squares, int block, int stride) {
        for (int at = 0, number = block; at < across; at++) {
            for (int line = 0; line < stride; line++, number++) {
                float least = before[number];
                for (int step = 1; step * step < least; step++) {
                    float behind = before[number - Math.min(at, step) * stride];
                    float ahead = before[number + Math.min(across - 1 - at, step) * stride];
                    float through = (behind < ahead ? behind : ahead) + step * step;
                    least = through < least ? through : least;
                }
                squares[number] = least;
            }
        }
    }

    private static int first(double at) {
        return Math.max(0, (int) Math.ceil(at));
    }

    private int last(double at) {
        return Math.min(across - 1, (int) Math.floor(at));
    }
}
