package vantage.engine.retrieve;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.math.Quantiles;
import vantage.engine.retrieve.ViewSearch.Fitted;
import vantage.engine.retrieve.form.Form;
import vantage.engine.work.Workers;

/**
 * Orders the fits of a scan. An exact fit speaks for itself. Where none is exact, the leaders are charged for what
 * {@link Scrutiny} finds, and every model for how far its whole form is from those of the leaders. The charges were
 * fitted to the classes of a collection of pottery, as a multinomial logit.
 */
final class ScanRanking {
    static final int LEADERS = 32;

    private static final double MISFIT = 16;
    private static final double STRAYING = 22.5;
    private static final double SLOPES = 9.4;
    private static final double UNSEEN = 5.3;
    private static final double HANDLE_DIFFERS = 2;
    private static final double HANDLE_LACKING = 1.9;
    private static final double DISSENT = 0.8;

    /** Forms that are further apart than this are all alike unlike. */
    private static final double UNRELATED = 12;

    /** A leader's say falls by e with each so much of charge. */
    private static final double SAY = 2;

    /** A score falls by e with each so much of charge, which keeps it near that of the fit alone. */
    private static final double SCALE = 40;

    /** Charges begin to count when the best misfit is this, and count in full at twice this. */
    private static final double EXACT = 0.08;

    /** A wrong axis makes any scan seem to have a handle, so the axes of this many leaders are tried. */
    private static final int AXES = 8;

    private ScanRanking() {}

    /** Takes one or more fits, the best first. */
    static List<Match> of(List<Fitted> fits, View view, Workers workers) {
        double doubt = Math.max(0, Math.min(1, fits.get(0).overlay().misfit / EXACT - 1));
        double[] charges = charges(fits.subList(0, Math.min(LEADERS, fits.size())), view, workers);
        double least = Arrays.stream(charges).min().orElseThrow();
        double[] says = Arrays.stream(charges)
                .map(charge -> StrictMath.exp((least - charge) / SAY))
                .toArray();
        // Those that are not looked at again are charged for their misfit at the leaders' rate.
        double rate = Arrays.stream(charges).sum()
                / IntStream.range(0, charges.length)
                        .mapToDouble(k -> fits.get(k).overlay().misfit + Double.MIN_NORMAL)
                        .sum();
        return IntStream.range(0, fits.size())
                .mapToObj(k -> {
                    Overlay overlay = fits.get(k).overlay();
                    double charge = (k < charges.length ? charges[k] : rate * overlay.misfit)
                            + DISSENT * dissent(fits.get(k).model().form(), fits, says);
                    return fits.get(k).scored((1 - doubt) * overlay.score() + doubt * StrictMath.exp(-charge / SCALE));
                })
                .sorted(Match.NEAREST_FIRST)
                .toList();
    }

    private static double[] charges(List<Fitted> leaders, View view, Workers workers) {
        List<Scrutiny> looks =
                workers.map(leaders.size(), k -> Scrutiny.of(leaders.get(k).overlay(), view));
        double handle = Quantiles.of(
                looks.stream().limit(AXES).mapToDouble(Scrutiny::handleSeen).toArray(), 0.25);
        double[] charges = new double[leaders.size()];
        Arrays.setAll(
                charges,
                k -> MISFIT * leaders.get(k).overlay().misfit
                        + STRAYING * looks.get(k).straying()
                        + SLOPES * looks.get(k).slopes()
                        + UNSEEN * looks.get(k).unseen()
                        + HANDLE_DIFFERS * Math.abs(handle - looks.get(k).handleDrawn())
                        + HANDLE_LACKING
                                * handle
                                * (1 - leaders.get(k).model().form().handle()));
        return charges;
    }

    /** The mean distance of a form from those of the leaders, by their says. */
    private static double dissent(Form form, List<Fitted> leaders, double[] says) {
        return IntStream.range(0, says.length)
                        .mapToDouble(k -> says[k]
                                * Math.min(
                                        UNRELATED,
                                        form.distanceTo(leaders.get(k).model().form())))
                        .sum()
                / Arrays.stream(says).sum();
    }
}
