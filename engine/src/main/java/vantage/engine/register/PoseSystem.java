package vantage.engine.register;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.data.DMatrixSparseCSC;
import org.ejml.data.DMatrixSparseTriplet;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.ops.DConvertMatrixStruct;
import org.ejml.sparse.FillReducing;
import org.ejml.sparse.csc.factory.LinearSolverFactory_DSCC;
import vantage.engine.math.Pose;

/** The sparse least-squares problem for a small motion of every piece. Damping alone holds the whole still. */
final class PoseSystem {
    private final int pieces;
    private final Map<Block, DMatrixRMaj> blocks = new LinkedHashMap<>();
    private final DMatrixRMaj gradient;
    private final NormalEquations total = new NormalEquations();

    private record Block(int row, int column) {}

    PoseSystem(int pieces) {
        this.pieces = pieces;
        gradient = new DMatrixRMaj(6 * pieces, 1);
        IntStream.range(0, pieces).forEach(piece -> block(piece, piece));
    }

    /** Adds the contact of two pieces, in the model's frame. Moving the fixed one undoes moving the other. */
    void add(int moving, int fixed, NormalEquations contact) {
        CommonOps_DDRM.addEquals(block(moving, moving), contact.hessian);
        CommonOps_DDRM.addEquals(block(fixed, fixed), contact.hessian);
        CommonOps_DDRM.subtractEquals(block(moving, fixed), contact.hessian);
        CommonOps_DDRM.subtractEquals(block(fixed, moving), contact.hessian);
        for (int k = 0; k < 6; k++) {
            gradient.add(6 * moving + k, 0, contact.gradient.get(k));
            gradient.add(6 * fixed + k, 0, -contact.gradient.get(k));
        }
        total.add(contact, Pose.IDENTITY);
    }

    /** The best motion for each piece; none at all if nothing touches. */
    List<Pose> solve(double radius, double damping) {
        var entries = new DMatrixSparseTriplet(6 * pieces, 6 * pieces, 36 * blocks.size());
        blocks.forEach((at, block) -> {
            for (int row = 0; row < 6; row++) {
                for (int column = 0; column < 6; column++) {
                    double added =
                            at.row() == at.column() && row == column ? damping * total.scale(row, radius) / pieces : 0;
                    entries.addItem(6 * at.row() + row, 6 * at.column() + column, block.get(row, column) + added);
                }
            }
        });
        var solver = LinearSolverFactory_DSCC.cholesky(FillReducing.NONE);
        var solution = new DMatrixRMaj(6 * pieces, 1);
        if (solver.setA(DConvertMatrixStruct.convert(entries, (DMatrixSparseCSC) null))) {
            solver.solve(gradient, solution);
        }
        return IntStream.range(0, pieces)
                .mapToObj(piece -> NormalEquations.motion(solution, 6 * piece))
                .toList();
    }

    private DMatrixRMaj block(int row, int column) {
        return blocks.computeIfAbsent(new Block(row, column), at -> new DMatrixRMaj(6, 6));
    }
}
