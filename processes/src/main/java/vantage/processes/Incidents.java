package vantage.processes;

import java.io.IOException;
import java.util.Objects;
import java.util.stream.Stream;

/** Says why a step failed, to a person who can try it again or ask for help. The log has the rest. */
final class Incidents {
    static final String DIED =
            "The computer stopped " + Locks.TRIES + " times while it was at this step, and nothing was lost."
                    + " Ask your administrator whether it has enough memory, then try again.";

    static final String STALLED =
            "The step showed no progress for a long time, so it was given up, and nothing was lost."
                    + " If it stalls again, ask your administrator to restart Vantage or to allow it more time.";

    private static final int MOST_CAUSES = 20;

    private Incidents() {}

    static String explain(Throwable failure) {
        if (failure instanceof ObstacleException) {
            return String.valueOf(failure.getMessage());
        }
        if (comesFrom(failure, OutOfMemoryError.class)) {
            return "The computer ran out of memory. Ask your administrator to give Vantage more, then try again.";
        }
        if (comesFrom(failure, IOException.class)) {
            return "A file could not be read or written. Ask your administrator whether the disk is full, then try again.";
        }
        return "Vantage met a fault of its own, and nothing was lost."
                + " If trying again does not help, your administrator will find the details in the log.";
    }

    static boolean comesFrom(Throwable failure, Class<? extends Throwable> kind) {
        return causesOf(failure).anyMatch(kind::isInstance);
    }

    /** The failure itself comes first. */
    static Stream<Throwable> causesOf(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(MOST_CAUSES);
    }
}
