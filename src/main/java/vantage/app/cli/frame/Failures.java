package vantage.app.cli.frame;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.time.Instant;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import vantage.app.Software;
import vantage.app.files.Folders;
import vantage.app.storage.DataFolder;
import vantage.sensor.colmap.ColmapException;

/** Turns a failure into a sentence for the user, and a stack trace for whoever must mend it. */
public final class Failures {
    /** The SQLSTATEs of a lost connection, want of resources and a shutdown. */
    private static final String DATABASE_AWAY = "(08|53|57)...";

    private Failures() {}

    public static String explain(Throwable failure) {
        if (ExceptionUtils.indexOfType(failure, OutOfMemoryError.class) >= 0) {
            return outOfMemory();
        }
        SQLException refusal = ExceptionUtils.throwableOfType(failure, SQLException.class);
        if (refusal instanceof SQLTransientException
                || (refusal != null && String.valueOf(refusal.getSQLState()).matches(DATABASE_AWAY))) {
            return "The database cannot be reached, or its disk is full. Run the same command again once it is back.";
        }
        ColmapException breakdown = ExceptionUtils.throwableOfType(failure, ColmapException.class);
        if (breakdown != null) {
            return String.valueOf(breakdown.getMessage());
        }
        IOException trouble = ExceptionUtils.throwableOfType(failure, IOException.class);
        if (trouble != null) {
            return "Vantage could not read or write a file: " + StringUtils.stripEnd(Folders.causeOf(trouble), ".")
                    + ". Check that the disk has room and that you may write to it, then run the same command again.";
        }
        return "Vantage stopped because of a fault of its own. Your scans are unchanged.";
    }

    public static String outOfMemory() {
        long gibibytes = (Runtime.getRuntime().maxMemory() >> 30) + 1;
        return "Vantage ran out of memory. Run the same command with more, by putting JAVA_OPTS=-Xmx" + 2 * gibibytes
                + "g before it.";
    }

    /** Appends the failure to the data folder's log, and returns a line that says where it is. */
    static String log(Throwable failure, Path data) {
        Path log = DataFolder.logOf(data);
        String entry = Instant.now() + " " + Software.NAME_AND_VERSION + " on Java " + Runtime.version() + "\n"
                + ExceptionUtils.getStackTrace(failure) + "\n";
        try {
            Files.createDirectories(data);
            Files.writeString(log, entry, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
            return "\nThe details are in " + log + ".";
        } catch (IOException e) {
            return "\nThe details could not be saved in " + log + ". In short: "
                    + ExceptionUtils.getRootCauseMessage(failure);
        }
    }
}
