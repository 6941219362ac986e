package vantage.app.custody;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.app.web.Caller;
import vantage.app.web.Role;

/**
 * A stretch of one person's work on one object.
 *
 * @param seconds what counts; null while the timer runs, and for a forgotten one until somebody says how long it was
 * @param corrections oldest first
 */
public record Stint(
        long id,
        String number,
        Activity activity,
        String personId,
        String person,
        Instant startedAt,
        State state,
        @Nullable Long seconds,
        List<Correction> corrections) {
    /** Nobody works on one object for longer without a break. */
    static final Duration FORGOTTEN_AFTER = Duration.ofHours(8);

    /** Whether its time counts. */
    public enum State {
        RUNNING,
        /** The timer ran on for too long to be believed. Nothing counts until it is corrected. */
        FORGOTTEN,
        COUNTED
    }

    /** {@code secondsBefore} is null where nothing had been counted. */
    public record Correction(@Nullable Long secondsBefore, long secondsAfter, Statement reason) {}

    public boolean mayBeCorrectedBy(Caller caller) {
        return personId.equals(caller.id()) || caller.is(Role.MANAGER);
    }

    /** What counts or, while the timer runs, what it shows. */
    public long secondsSoFar() {
        return seconds != null
                ? seconds
                : Math.max(0, Duration.between(startedAt, Instant.now()).toSeconds());
    }
}
