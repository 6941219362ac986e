package vantage.engine.paint;

import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import vantage.engine.math.Vec3;
import vantage.engine.paint.ColourCard.Corner;

/**
 * The perspective in which a picture shows a flat grid, as the columns of its homography. On a card, the centre of the
 * first patch is (0, 0) and that of the last is (5, 3).
 */
record CardGrid(Vec3 across, Vec3 down, Vec3 start) {
    /** A place on the grid, and where the picture has it. */
    record Node(double u, double v, Corner at) {}

    /** By least squares from four nodes or more. If they lie on a line, the result fits nothing. */
    static CardGrid through(List<Node> nodes) {
        double[][] rows = new double[2 * nodes.size()][];
        var places = new DMatrixRMaj(rows.length, 1);
        for (int index = 0; index < nodes.size(); index++) {
            double u = nodes.get(index).u;
            double v = nodes.get(index).v;
            Corner at = nodes.get(index).at;
            rows[2 * index] = new double[] {u, v, 1, 0, 0, 0, -u * at.column(), -v * at.column()};
            rows[2 * index + 1] = new double[] {0, 0, 0, u, v, 1, -u * at.row(), -v * at.row()};
            places.set(2 * index, at.column());
            places.set(2 * index + 1, at.row());
        }
        var solution = new DMatrixRMaj(8, 1);
        double[] h = CommonOps_DDRM.solve(new DMatrixRMaj(rows), places, solution) ? solution.data : new double[8];
        return new CardGrid(new Vec3(h[0], h[3], h[6]), new Vec3(h[1], h[4], h[7]), new Vec3(h[2], h[5], 1));
    }

    Corner at(double u, double v) {
        Vec3 place = lifted(u, v);
        return new Corner(place.x() / place.z(), place.y() / place.z());
    }

    /** The grid that starts at a place on this one, and takes steps of these lengths. */
    CardGrid from(double u, double v, double stepAcross, double stepDown) {
        return new CardGrid(across.times(stepAcross), down.times(stepDown), lifted(u, v));
    }

    /** The grid turned by a quarter about its start. */
    CardGrid turned() {
        return new CardGrid(down, across.times(-1), start);
    }

    private Vec3 lifted(double u, double v) {
        return start.plus(across.times(u)).plus(down.times(v));
    }
}
