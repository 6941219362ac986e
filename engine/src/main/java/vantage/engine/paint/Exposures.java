package vantage.engine.paint;

import java.util.Arrays;
import java.util.List;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.work.Workers;

/**
 * Finds the factors for red, green and blue that make photographs agree where they overlap, which evens out both
 * exposure and white balance. The photograph in the middle of the range stays as it is.
 */
final class Exposures {
    /** Enough sites for each photograph, since only three numbers are wanted of it. */
    private static final int SITES_PER_VIEW = 1500;

    /** How far off, in the logarithm of light, a glance may be in each round before it loses half its say. */
    private static final double[] TOLERANCES = {100, 0.5, 0.2, 0.1, 0.1};
    /** Holds still the level of a group of photographs, which no overlap can settle. */
    private static final double DAMPING = 1e-6;

    private final Witnesses witnesses;
    private final int channel;
    private final int stride;
    private final int[] views;
    private final double[] tones;
    private final double[] weights;

    private Exposures(Witnesses witnesses, int channel) {
        this.witnesses = witnesses;
        this.channel = channel;
        stride = Math.max(
                1,
                (int) Quantiles.median(
                                witnesses.views.size(),
                                view -> witnesses.views.get(view).size())
                        / SITES_PER_VIEW);
        views = new int[witnesses.views.size()];
        tones = new double[views.length];
        weights = new double[views.length];
    }

    /** The factors for each view in turn. */
    static List<Vec3> gains(Witnesses witnesses, Workers workers) {
        List<double[]> logs = workers.map(3, channel -> new Exposures(witnesses, channel).solve());
        return workers.map(
                witnesses.views.size(),
                view -> new Vec3(
                        StrictMath.exp(logs.get(0)[view]),
                        StrictMath.exp(logs.get(1)[view]),
                        StrictMath.exp(logs.get(2)[view])));
    }

    private double[] solve() {
        double[] logs = new double[views.length];
        for (double tolerance : TOLERANCES) {
            double[] change = step(logs, tolerance);
            Arrays.setAll(logs, view -> logs[view] + change[view]);
        }
        double middle = (Quantiles.of(logs, 0.499) + Quantiles.of(logs, 0.501)) / 2;
        return Arrays.stream(logs).map(log -> log - middle).toArray();
    }

    /** The true tone of each site is eliminated, which leaves one equation for each photograph. */
    private double[] step(double[] logs, double tolerance) {
        var matrix = new DMatrixRMaj(views.length, views.length);
        var pull = new DMatrixRMaj(views.length, 1);
        for (int site = 0; site < witnesses.sites(); site += stride) {
            int count = gather(site, logs);
            double middle = Quantiles.median(Arrays.copyOf(tones, count));
            double total = 0;
            double sum = 0;
            for (int at = 0; at < count; at++) {
                double off = (tones[at] - middle) / tolerance;
                weights[at] /= 1 + off * off;
                total += weights[at];
                sum += weights[at] * tones[at];
            }
            for (int at = 0; at < count; at++) {
                pull.add(views[at], 0, weights[at] * (sum / total - tones[at]));
                matrix.add(views[at], views[at], weights[at]);
                for (int other = 0; other < count; other++) {
                    matrix.add(views[at], views[other], -weights[at] * weights[other] / total);
                }
            }
        }
        for (int view = 0; view < views.length; view++) {
            matrix.add(view, view, DAMPING);
        }
        var change = new DMatrixRMaj(views.length, 1);
        return CommonOps_DDRM.solveSPD(matrix, pull, change) ? change.data : new double[views.length];
    }

    private int gather(int site, double[] logs) {
        int count = 0;
        for (int slot = witnesses.first(site); slot < witnesses.first(site + 1); slot++) {
            Sighting sighting = witnesses.sighting(slot);
            if (!sighting.isClipped(witnesses.glance(slot)) && !sighting.isBlack(witnesses.glance(slot), channel)) {
                views[count] = witnesses.view(slot);
                tones[count] = StrictMath.log(witnesses.light(slot, channel)) + logs[witnesses.view(slot)];
                weights[count++] = witnesses.quality(slot);
            }
        }
        return count;
    }
}
