package vantage.app.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import vantage.processes.Outages;

/**
 * Finds the last commit in a database whose process was killed. Left to itself, H2 looks only where the file's header and
 * end lead it, and may settle for an older state without a word. In its recovery mode it searches the whole file.
 */
final class Recovery {
    private static final int HEADER_BYTES = 256;

    private Recovery() {}

    /** Does nothing to a file that is missing, or was closed properly. Nothing may have the file open. */
    static void of(Path file) throws IOException {
        if (Files.notExists(file) || wasClosed(file)) {
            return;
        }
        try {
            new MVStore.Builder()
                    .fileName(file.toString())
                    .recoveryMode()
                    .autoCommitDisabled()
                    .open()
                    .close();
        } catch (MVStoreException damaged) {
            // Opening the database meets the same fault and reports it, unless it is one that may pass meanwhile.
            if (Outages.behind(damaged).isPresent()) {
                throw new IOException(damaged);
            }
        }
    }

    private static boolean wasClosed(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return new String(in.readNBytes(HEADER_BYTES), StandardCharsets.ISO_8859_1).contains(",clean:1,");
        }
    }
}
