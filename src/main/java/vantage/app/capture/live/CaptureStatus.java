package vantage.app.capture.live;

import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.app.rig.Drive;
import vantage.app.rig.Stations;

/**
 * A capture as pages and programs are told of it.
 *
 * @param object its accession number
 * @param turn to be named in an answer
 * @param running whether the rig is taking one view after another
 * @param coverage the estimated share of the reachable surface that is measured
 * @param next null unless a view has been chosen and not yet answered
 * @param message why it is barred or in trouble, or why the rig's last answer could not be used
 * @param similar the names of library models that have matched its scans, the latest guesses first
 * @param verdict null until the rules or a person have ended it
 */
public record CaptureStatus(
        String id,
        String object,
        Bench rig,
        Phase phase,
        int turn,
        boolean running,
        double coverage,
        double target,
        boolean mayTurnOver,
        @Nullable Next next,
        @Nullable String message,
        List<Taken> views,
        List<String> similar,
        @Nullable Verdict verdict,
        Session.@Nullable Outcome outcome) {
    /**
     * The rig that holds the object.
     *
     * @param simulated whether it scans a computer model, and not the object
     * @param counts whether its scans are to become a model
     * @param station null if none serves this capture
     */
    public record Bench(
            String id,
            String name,
            Drive drive,
            boolean turntable,
            boolean simulated,
            boolean counts,
            Stations.@Nullable Presence station) {}

    /**
     * The view to take.
     *
     * @param number from 1
     * @param stop its number among the rig's stops, from 0
     * @param label in the rig's own terms
     * @param turnedOver whether the object must stand otherwise than at first
     */
    public record Next(
            int number,
            int stop,
            String label,
            String reason,
            @Nullable String mount,
            boolean turnedOver,
            Bearing bearing) {}

    /** A view that has been answered. {@code reason} is empty while its scan waits to be placed. */
    public record Taken(int number, String label, Result result, String reason) {}

    /** What came of a view. */
    public enum Result {
        WAITING,
        PLACED,
        REFUSED,
        BLOCKED
    }

    /**
     * Whether the object can go back to the store.
     *
     * @param mayTryAgain whether some views were skipped, blocked or refused, and could be opened again
     * @param turnedOver whether the object stands otherwise than at first
     */
    public record Verdict(boolean safeToReturn, String reason, boolean mayTryAgain, boolean turnedOver) {}

    public long placed() {
        return views.stream().filter(view -> view.result() == Result.PLACED).count();
    }

    /** The last view, if its scan was refused. */
    public @Nullable Taken justRefused() {
        return views.stream()
                .reduce((earlier, later) -> later)
                .filter(last -> last.result() == Result.REFUSED)
                .orElse(null);
    }
}
