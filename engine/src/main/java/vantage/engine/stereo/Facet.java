package vantage.engine.stereo;

import vantage.engine.math.Scatter3;
import vantage.engine.math.Vec3;

/** The plane through the cells round one cell of a depth map. This is scratch space, for one thread. */
final class Facet {
    private static final int REACH = 2;
    private static final int FEWEST_CELLS = 9;

    private final DepthMap map;
    private final Scatter3 scatter = new Scatter3();

    Facet(DepthMap map) {
        this.map = map;
    }

    /** The unit normal in the model's frame, on the camera's side; zero if too few cells join this one. */
    Vec3 normalAt(int cell) {
        Grid grid = map.grid();
        int column = cell % grid.width();
        int row = cell / grid.width();
        Vec3 middle = new Vec3(grid.slopeX(column), grid.slopeY(row), 1).times(1 / map.nearness()[cell]);
        scatter.clear();
        int count = 0;
        for (int y = Math.max(0, row - REACH); y <= Math.min(grid.height() - 1, row + REACH); y++) {
            for (int x = Math.max(0, column - REACH); x <= Math.min(grid.width() - 1, column + REACH); x++) {
                int other = y * grid.width() + x;
                if (map.joins(cell, other, Math.max(Math.abs(x - column), Math.abs(y - row)))) {
                    double depth = 1 / map.nearness()[other];
                    scatter.add(
                            grid.slopeX(x) * depth - middle.x(),
                            grid.slopeY(y) * depth - middle.y(),
                            depth - middle.z());
                    count++;
                }
            }
        }
        if (count < FEWEST_CELLS) {
            return Vec3.ZERO;
        }
        scatter.fit();
        Vec3 normal = scatter.normal();
        return grid.modelFromCamera().rotate(normal.dot(middle) > 0 ? normal.times(-1) : normal);
    }
}
