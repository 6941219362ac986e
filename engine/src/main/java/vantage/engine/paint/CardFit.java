package vantage.engine.paint;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import vantage.engine.image.Lab;
import vantage.engine.math.Vec3;

/** Fits a correction to the patches of a card. */
final class CardFit {
    /** The powers that are tried, in fiftieths. */
    private static final int LEAST_POWER = 30;

    private static final int MOST_POWER = 70;
    /** The eye minds an error in a dark patch more, but not without end. */
    private static final double DARK = 0.05;

    private CardFit() {}

    /** The correction under which the patches of these numbers come nearest to their true colours. */
    static ColourCorrection of(List<Vec3> lights, List<Integer> patches) {
        return IntStream.rangeClosed(LEAST_POWER, MOST_POWER)
                .mapToObj(fiftieths -> mixing(fiftieths / 50.0, lights, patches))
                .min(Comparator.comparingDouble(correction -> patches.stream()
                        .mapToDouble(patch -> error(correction, lights, patch))
                        .sum()))
                .orElseThrow();
    }

    static double error(ColourCorrection correction, List<Vec3> lights, int patch) {
        return Lab.of(Patches.shown(correction.apply(lights.get(patch))))
                .differenceFrom(Patches.TRUE_COLOURS.get(patch));
    }

    private static ColourCorrection mixing(double power, List<Vec3> lights, List<Integer> patches) {
        double[][] seen = new double[patches.size()][];
        double[][] known = new double[patches.size()][];
        for (int row = 0; row < patches.size(); row++) {
            Vec3 truth = Patches.TRUE_LIGHTS.get(patches.get(row));
            double weight = 1 / Math.sqrt(truth.length() + DARK);
            seen[row] = row(
                    ColourCorrection.raised(lights.get(patches.get(row)), power).times(weight));
            known[row] = row(truth.times(weight));
        }
        var m = new DMatrixRMaj(3, 3);
        return CommonOps_DDRM.solve(new DMatrixRMaj(seen), new DMatrixRMaj(known), m)
                ? new ColourCorrection(power, column(m, 0), column(m, 1), column(m, 2))
                : ColourCorrection.NONE;
    }

    private static double[] row(Vec3 light) {
        return new double[] {light.x(), light.y(), light.z()};
    }

    private static Vec3 column(DMatrixRMaj matrix, int column) {
        return new Vec3(matrix.get(0, column), matrix.get(1, column), matrix.get(2, column));
    }
}
