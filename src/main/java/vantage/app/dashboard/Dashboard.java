package vantage.app.dashboard;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vantage.app.capture.Savings;
import vantage.app.production.Entry;
import vantage.app.production.Status;
import vantage.rules.technique.equipment.Technique;

/**
 * How a campaign is going.
 *
 * @param late how many approved objects the plan would have finished before today
 * @param hoursLogged on all its objects, finished or not
 * @param queues the places where any of its objects stand, in the order of their way
 * @param incidents the first of its objects whose step has failed
 */
public record Dashboard(
        long late,
        double hoursLogged,
        Outlay total,
        Map<Technique, Outlay> byTechnique,
        Savings.Views views,
        List<Queue> queues,
        List<Entry> incidents) {

    /** The objects that stand in one place, and since when the one that came first has. */
    public record Queue(
            Status status, int objects, @Nullable Instant since) {}
}
