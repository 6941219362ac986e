package vantage.app.capture.live;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import vantage.app.rig.Drive;
import vantage.sensor.simulate.Form;

/**
 * A capture that the service holds, apart from its views.
 *
 * @param number the object's accession number
 * @param mayTurnOver as the rules were told when they last chose
 * @param trouble why the service cannot go on until a person asks again
 * @param sizeDoubt how the scans and the catalogue disagree about the object's size
 * @param outcome null while it is under way
 */
public record Session(
        String id,
        String number,
        String rigId,
        String begunBy,
        Instant begunAt,
        Terms terms,
        Turn turn,
        boolean mayTurnOver,
        @Nullable String trouble,
        @Nullable String sizeDoubt,
        @Nullable Outcome outcome) {
    /**
     * What is settled at the start.
     *
     * @param pot what a practice rig generates
     * @param coverage the share of the reachable surface to measure
     */
    public record Terms(
            Drive drive,
            String greetingSha256,
            @Nullable Form pot,
            @Nullable String calibrationId,
            double coverage) {}

    /**
     * What has been asked of whoever takes the views. An answer names its turn, so a late or repeated one does nothing.
     *
     * @param running whether the rig is to take one view after another
     * @param ordered whether the rig has been asked for this turn's view
     * @param claimedBy the station that has begun to take it
     * @param notice why the rig's last answer could not be used
     */
    public record Turn(
            int number,
            Instant since,
            boolean running,
            boolean ordered,
            @Nullable String claimedBy,
            @Nullable String notice) {
        Turn next() {
            return new Turn(number + 1, Instant.now(), running, false, null, null);
        }

        Turn ordering(boolean all) {
            return new Turn(number + 1, Instant.now(), all, true, null, null);
        }

        Turn claimed(String station) {
            return new Turn(number, since, running, ordered, station, notice);
        }

        Turn stopped() {
            return new Turn(number, since, false, ordered, claimedBy, notice);
        }

        /** An order ends with this, and the rig waits to be asked again. */
        Turn failed(String why) {
            return new Turn(ordered ? number + 1 : number, since, false, false, null, why);
        }
    }

    /** How a capture ended. */
    public enum Outcome {
        /** Its scans went on to be made into a model. */
        HANDED_OVER,
        /** Its scans were simulated, and went nowhere. */
        PRACTISED,
        ABANDONED
    }
}
