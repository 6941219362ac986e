package vantage.engine.paint;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.paint.Resection.Pick;

/**
 * Fits a pinhole camera to picks by the method of Levenberg and Marquardt. The points lie about the origin with a
 * radius near 1, and pixels count from the middle of the picture.
 */
final class PickFit {
    static final int UNKNOWNS = 7;

    private static final int MOST_STEPS = 60;
    private static final double SETTLED = 1e-4;
    private static final double NUDGE = 1e-6;
    /** How far, as a share, the focal length that a camera notes is likely to be from the true one. */
    private static final double FOCAL_DOUBT = 0.04;

    /** A camera in the fitting, and the sum of its squared errors. */
    record Trial(Pose cameraFromPoints, double focal, double cost) {}

    private final List<Pick> picks;
    private final OptionalDouble notedFocal;
    private final double noise;

    /** Takes the error, in pixels, that is expected of a careful pick. */
    PickFit(List<Pick> picks, OptionalDouble notedFocal, double noise) {
        this.picks = picks;
        this.notedFocal = notedFocal;
        this.noise = noise;
    }

    /** The fits from each of the 24 ways in which a cube can lie, since the error has false hollows. */
    List<Trial> trials(double focal) {
        double column = picks.stream().mapToDouble(Pick::column).sum() / picks.size();
        double row = picks.stream().mapToDouble(Pick::row).sum() / picks.size();
        Vec3 shift = new Vec3(column, row, focal).times(Math.max(1 / spread(), 3 / focal));
        List<Vec3> axes = List.of(Vec3.X, Vec3.Y, Vec3.Z, Vec3.X.times(-1), Vec3.Y.times(-1), Vec3.Z.times(-1));
        List<Trial> trials = new ArrayList<>();
        for (Vec3 right : axes) {
            for (Vec3 down : axes) {
                if (right.dot(down) == 0) {
                    trials.add(settled(trial(new Pose(right, down, right.cross(down), shift), focal)));
                }
            }
        }
        return trials;
    }

    /** The root of the mean squared distance, in pixels, of the picks from their middle. */
    double spread() {
        double sum = 0;
        for (Pick one : picks) {
            for (Pick other : picks) {
                sum += Math.pow(one.column() - other.column(), 2) + Math.pow(one.row() - other.row(), 2);
            }
        }
        return Math.sqrt(sum / 2) / picks.size();
    }

    /** How far off, taken together, some values that follow from the camera may be when each pick is off by a pixel. */
    double looseness(Trial trial, Function<Trial, double[]> values) {
        var covariance = new DMatrixRMaj(UNKNOWNS, UNKNOWNS);
        if (!CommonOps_DDRM.invertSPD(CommonOps_DDRM.multInner(slopes(trial, this::errors), null), covariance)) {
            return Double.POSITIVE_INFINITY;
        }
        DMatrixRMaj moves = CommonOps_DDRM.multInner(slopes(trial, values), null);
        return Math.sqrt(CommonOps_DDRM.trace(CommonOps_DDRM.mult(moves, covariance, null)));
    }

    static double miss(Trial trial, Pick pick) {
        double[] at = picture(trial, pick.onModel());
        return StrictMath.hypot(at[0] - pick.column(), at[1] - pick.row());
    }

    private Trial settled(Trial start) {
        Trial best = start;
        double damping = 1e-2;
        for (int step = 0; step < MOST_STEPS && damping < 1e8; step++) {
            DMatrixRMaj slopes = slopes(best, this::errors);
            DMatrixRMaj normal = CommonOps_DDRM.multInner(slopes, null);
            for (int unknown = 0; unknown < UNKNOWNS; unknown++) {
                normal.add(unknown, unknown, damping * (normal.get(unknown, unknown) + 1));
            }
            DMatrixRMaj pull = CommonOps_DDRM.multTransA(-1, slopes, new DMatrixRMaj(errors(best)), null);
            var change = new DMatrixRMaj(UNKNOWNS, 1);
            Trial next = CommonOps_DDRM.solveSPD(normal, pull, change) ? changed(best, change.data) : best;
            if (Math.abs(best.cost - next.cost) < SETTLED * noise * noise) {
                break;
            }
            damping *= next.cost < best.cost ? 0.2 : 10;
            best = next.cost < best.cost ? next : best;
        }
        return best;
    }

    /** The last unknown lengthens the lens and backs away at once, so that the picture keeps its size. */
    private Trial changed(Trial trial, double[] change) {
        var turn = new Vec3(change[0], change[1], change[2]);
        Pose turned = Pose.rotation(turn, turn.length()).times(trial.cameraFromPoints);
        Vec3 old = trial.cameraFromPoints.shift();
        var shift = new Vec3(old.x() + change[3], old.y() + change[4], old.z() * StrictMath.exp(change[5] + change[6]));
        return trial(
                new Pose(turned.rowX(), turned.rowY(), turned.rowZ(), shift), trial.focal * StrictMath.exp(change[6]));
    }

    private Trial trial(Pose pose, double focal) {
        boolean ahead =
                picks.stream().allMatch(pick -> pose.apply(pick.onModel()).z() > 0);
        double cost = Arrays.stream(errors(new Trial(pose, focal, 0)))
                .map(error -> error * error)
                .sum();
        return new Trial(pose, focal, ahead && Double.isFinite(cost) ? cost : Double.POSITIVE_INFINITY);
    }

    private double[] errors(Trial trial) {
        double[] errors = new double[2 * picks.size() + 1];
        for (int index = 0; index < picks.size(); index++) {
            Pick pick = picks.get(index);
            double[] at = picture(trial, pick.onModel());
            errors[2 * index] = at[0] - pick.column();
            errors[2 * index + 1] = at[1] - pick.row();
        }
        errors[2 * picks.size()] = StrictMath.log(trial.focal / notedFocal.orElse(trial.focal)) * noise / FOCAL_DOUBT;
        return errors;
    }

    static double[] picture(Trial trial, Vec3 place) {
        Vec3 seen = trial.cameraFromPoints.apply(place);
        return new double[] {trial.focal * seen.x() / seen.z(), trial.focal * seen.y() / seen.z()};
    }

    /** How fast each of some values changes with each unknown. */
    private DMatrixRMaj slopes(Trial trial, Function<Trial, double[]> values) {
        double[] here = values.apply(trial);
        var slopes = new DMatrixRMaj(here.length, UNKNOWNS);
        for (int unknown = 0; unknown < UNKNOWNS; unknown++) {
            double[] change = new double[UNKNOWNS];
            change[unknown] = NUDGE;
            double[] there = values.apply(changed(trial, change));
            for (int row = 0; row < here.length; row++) {
                slopes.set(row, unknown, (there[row] - here[row]) / NUDGE);
            }
        }
        return slopes;
    }
}
