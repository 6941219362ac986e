package vantage.engine.retrieve.form;

import java.util.stream.IntStream;

/** What sticks out of a vessel's body: handles, lugs and spouts. No figure depends on how the vessel is turned. */
final class Handles {
    /** In radii of the body: less than the first is a facet or a potter's unsteady hand, and the second is a handle. */
    private static final double SLIGHT = 0.05;

    private static final double PLAIN = 0.15;

    /** In spokes: things that are nearer together than this are one handle. */
    private static final int APART = Measures.ROUND / 9;

    private static final int MOST = 4;

    private Handles() {}

    /** How far the four that stick out most do so. */
    static double[] reaches(Measures vessel) {
        double[] round = Series.of(
                Measures.ROUND, spoke -> Series.max(Series.of(Measures.BANDS, band -> vessel.beyond()[band][spoke])));
        double[] reaches = new double[MOST];
        for (int handle = 0; handle < MOST; handle++) {
            int peak = IntStream.range(0, Measures.ROUND)
                    .reduce((a, b) -> round[b] > round[a] ? b : a)
                    .orElseThrow();
            reaches[handle] = round[peak];
            for (int near = peak - APART; near <= peak + APART; near++) {
                round[Math.floorMod(near, Measures.ROUND)] = 0;
            }
        }
        return reaches;
    }

    /** For each band, from 0 to 1: whether it has two handles that face each other. */
    static double[] paired(Measures vessel) {
        return Series.of(Measures.BANDS, band -> {
            double[] near = near(vessel.beyond()[band]);
            return Series.max(Series.of(Measures.ROUND, spoke -> Math.min(near[spoke], opposite(near, spoke))));
        });
    }

    /** For each band, from 0 to 1: whether it has a handle that none faces. */
    static double[] single(Measures vessel) {
        return Series.of(Measures.BANDS, band -> {
            double[] near = near(vessel.beyond()[band]);
            return Series.max(
                    Series.of(Measures.ROUND, spoke -> presence(vessel.beyond()[band][spoke]) - opposite(near, spoke)));
        });
    }

    /** The share of the way round that is taken up, for each band. */
    static double[] breadth(Measures vessel) {
        return Series.of(Measures.BANDS, band -> Series.reduced(vessel.beyond()[band], 1, Measures.ROUND)[0]);
    }

    /** For each spoke, whether a handle is on or near it. */
    private static double[] near(double[] band) {
        return Series.of(Measures.ROUND, spoke -> {
            double furthest = 0;
            for (int other = spoke - APART / 2; other <= spoke + APART / 2; other++) {
                furthest = Math.max(furthest, band[Math.floorMod(other, Measures.ROUND)]);
            }
            return presence(furthest);
        });
    }

    static double presence(double reach) {
        return Math.max(0, Math.min(1, (reach - SLIGHT) / (PLAIN - SLIGHT)));
    }

    private static double opposite(double[] round, int spoke) {
        return round[(spoke + Measures.ROUND / 2) % Measures.ROUND];
    }
}
