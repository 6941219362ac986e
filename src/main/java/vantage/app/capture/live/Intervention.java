package vantage.app.capture.live;

import org.jspecify.annotations.Nullable;
import vantage.ontology.account.Decision;

/**
 * Something other than a view that bears on a capture.
 *
 * @param viewsBefore how many views had been asked for
 * @param mount how the object was stood, if it was turned
 * @param person null if nobody at the rig brought it about
 */
record Intervention(
        int viewsBefore,
        Kind kind,
        @Nullable String mount,
        @Nullable String person) {
    enum Kind {
        TURNED("Object turned over", "The person at the rig confirmed that it stood as the next view needed."),
        NOT_TURNED("Object not turned over", "The person at the rig found that it could not be turned."),
        RESUMED("Resumed after a break", "The person at the rig confirmed that the object stood as it had."),
        TRIED_AGAIN("Skipped and refused views opened again", "The person at the rig chose to try for the rest."),
        LIMITS_CHANGED("Handling limits changed", "The views from here on were chosen under the new limits."),
        FINISHED("Ended by a person", "The person at the rig accepted the scans as they were.");

        private final String outcome;
        private final String reason;

        Kind(String outcome, String reason) {
            this.outcome = outcome;
            this.reason = reason;
        }
    }

    Decision told() {
        return new Decision(
                "A capture records what people did",
                kind.outcome + (viewsBefore == 0 ? ", before the first view" : ", after view " + viewsBefore),
                kind.reason,
                person,
                null);
    }
}
