package vantage.processes;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The place in its diagram at which a process waits, or ended.
 *
 * @param activityId of the task or end event; empty if the process was given up
 * @param activity its name in the diagram
 * @param failure why its step failed, in plain words; null unless it has failed for good, or waits to be tried again
 */
public record Position(
        Standing standing,
        String activityId,
        String activity,
        Instant since,
        @Nullable String failure) {
    /** Whether the model has been approved, and its publishing has yet to succeed. */
    public boolean isAtPublishing() {
        return activityId.equals(Names.PUBLISH_TASK);
    }
}
