package vantage.processes;

import java.io.IOException;
import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Tells a failure of the surroundings, which passes and is nobody's fault, from a failure of the work. */
public final class Outages {
    static final String FULL_DISK = "The disk is full.";

    private static final String NO_DATABASE = "The database cannot be reached.";

    /**
     * The SQLSTATEs of a lost connection (08), a deadlock (40), want of resources (53), a shutdown (57), a failing disk
     * (58), a standby that is not yet promoted (25006), a session that timed out (25P03), and H2's closed file (900..).
     */
    private static final Pattern PASSING = Pattern.compile("(08|40|53|57|58)...|25006|25P03|90028|90031|90098|90121");

    private static final String DATABASE_DISK_FULL = "53100";

    /** Java has no type for these. The file store also looks at the disk, since the words depend on the locale. */
    private static final Pattern NO_ROOM =
            Pattern.compile("No space left on device|Disk quota exceeded|not enough space on the disk");

    private Outages() {}

    /** A sentence that says what is away or full. Empty if the failure is of another kind. */
    public static Optional<String> behind(Throwable failure) {
        return Incidents.causesOf(failure)
                .flatMap(cause -> of(cause).stream())
                .reduce((outer, inner) -> outer.equals(NO_DATABASE) ? inner : outer);
    }

    /** Whether the machine is to blame, by an outage or for want of memory, whatever the failure says of its input. */
    public static boolean isOfTheMachine(Throwable failure) {
        return behind(failure).isPresent() || Incidents.comesFrom(failure, OutOfMemoryError.class);
    }

    private static Optional<String> of(Throwable cause) {
        String words = Objects.toString(cause.getMessage(), "");
        if (cause instanceof OutageException) {
            return Optional.of(words);
        }
        if (cause instanceof IOException && NO_ROOM.matcher(words).find()) {
            return Optional.of(FULL_DISK);
        }
        if (cause instanceof SQLException refusal) {
            String state = Objects.toString(refusal.getSQLState(), "");
            if (state.equals(DATABASE_DISK_FULL)) {
                return Optional.of("The database's disk is full.");
            }
            // The pool gives no state to a connection that it has thrown out.
            if (PASSING.matcher(state).matches()
                    || refusal instanceof SQLTransientException
                    || words.equals("Connection is closed")) {
                return Optional.of(NO_DATABASE);
            }
        }
        return Optional.empty();
    }
}
