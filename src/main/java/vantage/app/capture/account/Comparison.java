package vantage.app.capture.account;

import java.util.ArrayList;
import java.util.List;
import vantage.engine.view.Mounting;
import vantage.engine.view.Sightlines;

/**
 * Coverage after each view, for the views that were taken and for an even spread that starts at the same stop.
 *
 * @param exact whether it was measured on the true surface, and not on the model that the capture made
 */
public record Comparison(List<Double> guided, List<Double> evenSpread, boolean exact) {
    /** The labels under which a receipt holds the two counts of views. */
    public static final String GUIDED = "Views with guidance";

    public static final String EVEN_SPREAD = "Views that an even spread would need";

    /** The spread turns the object over only if the capture was allowed to. A refused scan counts, and adds nothing. */
    public static Comparison of(CaptureAccount capture, Sightlines sightlines, boolean exact) {
        List<Integer> placed =
                capture.placed().stream().map(CaptureAccount.Placed::stop).toList();
        List<Double> shares = sightlines.coverageAfterEach(placed);
        List<Double> guided = new ArrayList<>();
        int accepted = 0;
        for (View view : capture.scanned()) {
            accepted += view.accepted() ? 1 : 0;
            guided.add(accepted == 0 ? 0 : shares.get(accepted - 1));
        }
        var mounting = new Mounting(capture.rig());
        List<Integer> spread = sightlines.evenSpread(
                placed.get(0),
                stop -> capture.limits().mayTurnOver()
                        || !mounting.needsTurning(capture.rig().stops().get(stop)));
        return new Comparison(List.copyOf(guided), sightlines.coverageAfterEach(spread), exact);
    }

    /** The coverage at which the capture ended. */
    public double reached() {
        return guided.get(guided.size() - 1);
    }

    /** The views that the even spread needs to measure as much. */
    public int evenSpreadViews() {
        return (int) Math.min(
                evenSpread.size(),
                1 + evenSpread.stream().filter(share -> share < reached()).count());
    }
}
