package vantage.engine.register;

import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/** The least-squares problem for the small motion, three turns then three shifts, that brings points onto planes. */
public final class NormalEquations {
    /** Just enough damping to keep a motion that the surfaces do not resist, such as sliding on a plane, from running away. */
    public static final double FREE = 1e-5;

    final DMatrixRMaj hessian = new DMatrixRMaj(6, 6);
    final DMatrixRMaj gradient = new DMatrixRMaj(6, 1);
    private final double[] row = new double[6];

    /** Adds a point that lies {@code gap} in front of the plane with this unit normal. */
    public void add(double x, double y, double z, double nx, double ny, double nz, double gap, double weight) {
        row[0] = y * nz - z * ny;
        row[1] = z * nx - x * nz;
        row[2] = x * ny - y * nx;
        row[3] = nx;
        row[4] = ny;
        row[5] = nz;
        double[] sums = hessian.data;
        for (int i = 0; i < 6; i++) {
            double weighted = weight * row[i];
            gradient.data[i] += weighted * gap;
            for (int j = 0; j < 6; j++) {
                sums[6 * i + j] += weighted * row[j];
            }
        }
    }

    /** Adds equations that were set up in another frame. */
    void add(NormalEquations other, Pose thisFromOther) {
        var change = new DMatrixRMaj(6, 6);
        Vec3[] axes = {Vec3.X, Vec3.Y, Vec3.Z};
        for (int axis = 0; axis < 3; axis++) {
            Vec3 turned = thisFromOther.rotate(axes[axis]);
            put(change, 0, axis, turned);
            put(change, 3, 3 + axis, turned);
            put(change, 0, 3 + axis, thisFromOther.shift().cross(turned));
        }
        CommonOps_DDRM.multAddTransB(CommonOps_DDRM.mult(change, other.hessian, null), change, hessian);
        CommonOps_DDRM.multAdd(change, other.gradient, gradient);
    }

    /** The sum of the weights of the points. */
    double weight() {
        return hessian.get(3, 3) + hessian.get(4, 4) + hessian.get(5, 5);
    }

    /** The best motion. {@code radius} is the size of what moves, which sets the scale of turns beside shifts. */
    public Pose solve(double radius, double damping) {
        DMatrixRMaj damped = hessian.copy();
        for (int k = 0; k < 6; k++) {
            damped.add(k, k, damping * scale(k, radius));
        }
        var step = new DMatrixRMaj(6, 1);
        return weight() > 0 && CommonOps_DDRM.solve(damped, gradient, step) ? motion(step, 0) : Pose.IDENTITY;
    }

    /** What the diagonal would hold for an unknown that every point resisted fully. */
    double scale(int unknown, double radius) {
        return weight() * (unknown < 3 ? radius * radius : 1);
    }

    /** The motion that six values of a solution, from {@code first} on, stand for. */
    static Pose motion(DMatrixRMaj solution, int first) {
        Vec3 turn = triple(solution, first);
        return Pose.translation(triple(solution, first + 3).times(-1)).times(Pose.rotation(turn, -turn.length()));
    }

    static Vec3 triple(DMatrixRMaj column, int first) {
        return new Vec3(column.get(first), column.get(first + 1), column.get(first + 2));
    }

    private static void put(DMatrixRMaj matrix, int firstRow, int column, Vec3 values) {
        matrix.set(firstRow, column, values.x());
        matrix.set(firstRow + 1, column, values.y());
        matrix.set(firstRow + 2, column, values.z());
    }
}
