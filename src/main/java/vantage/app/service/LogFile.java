package vantage.app.service;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.logging.FileHandler;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.springframework.stereotype.Component;
import vantage.app.storage.DataFolder;

/** Sends warnings and faults to the data folder's log, which begins anew when it is full. */
@Component
final class LogFile implements AutoCloseable {
    private static final long MOST_BYTES = 16L << 20;

    private final Logger root = Logger.getLogger("");
    private final FileHandler file;

    LogFile(DataFolder data) throws IOException {
        file = new FileHandler(DataFolder.logOf(data.path()).toString().replace("%", "%%"), MOST_BYTES, 1, true);
        file.setEncoding(StandardCharsets.UTF_8.name());
        file.setFormatter(new SimpleFormatter());
        file.setLevel(Level.WARNING);
        root.addHandler(file);
    }

    @Override
    public void close() {
        root.removeHandler(file);
        file.close();
    }
}
