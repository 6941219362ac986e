package vantage.app.storage;

import com.zaxxer.hikari.HikariDataSource;
import com.zaxxer.hikari.SQLExceptionOverride;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import java.util.zip.ZipFile;
import org.apache.commons.io.function.Uncheck;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.BadInputException;
import vantage.app.files.Durable;
import vantage.app.files.Folders;
import vantage.processes.Outages;

/** H2, in a file of the data folder. */
final class OwnDatabase {
    private static final String NAME = "vantage";
    private static final String IN_FOLDER = "folder";

    /** Without the first, a killed process loses commits. Without the last, the engine's SQL is parsed anew each time. */
    private static final String SETTINGS =
            ";WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE;TRACE_LEVEL_FILE=0;QUERY_CACHE_SIZE=256";

    private final DataFolder data;
    private final Path file;
    private final Reopener connections;

    /** H2 cannot make tables in a transaction. While this file exists, the database has only some of them, and no work. */
    private final Path unfinished;

    /** Nor can it change them in one. While this ZIP exists, the database in it is the one that counts. */
    private final Path beforeUpgrade;

    OwnDatabase(DataFolder data) {
        this.data = data;
        file = data.path().toAbsolutePath().resolve(NAME + ".mv.db");
        unfinished = file.resolveSibling(NAME + ".unfinished");
        beforeUpgrade = file.resolveSibling(NAME + ".before-upgrade");
        connections = new Reopener("jdbc:h2:file:" + file.resolveSibling(NAME) + SETTINGS, file);
    }

    /** Whether the folder has, or has had, a database of its own. */
    boolean isInUse() {
        return data.noted(Installation.DATABASE).equals(IN_FOLDER)
                || (Files.exists(file) && Files.notExists(unfinished));
    }

    HikariDataSource open() throws IOException {
        if (Installation.isOnAServer(data)) {
            throw new BadInputException("The data folder " + data.path() + " keeps its records in PostgreSQL. Set "
                    + Servers.DATABASE + " as it was set before.");
        }
        undoUnfinishedUpgrade();
        if (Files.exists(unfinished)) {
            Files.deleteIfExists(file);
        } else if (file.toFile().length() == 0) {
            if (data.noted(Installation.DATABASE).equals(IN_FOLDER)) {
                throw new BadInputException(
                        file + " should hold the database, but is missing or empty. Put it back, or restore a backup.");
            }
            Files.createFile(unfinished);
        }
        var database = new HikariDataSource();
        database.setDataSource(connections);
        database.setExceptionOverride(new SQLExceptionOverride() {
            @java.lang.Override
            public Override adjudicate(SQLException failure) {
                return Outages.behind(failure).isPresent() ? Override.MUST_EVICT : Override.CONTINUE_EVICT;
            }
        });
        database.setMinimumIdle(1);
        return database;
    }

    /** Changes the tables. If that fails or is cut short, the next opening finds them as they were. */
    void upgrade(Runnable migrations) {
        if (Files.exists(unfinished)) {
            migrations.run();
            return;
        }
        JdbcClient sql = JdbcClient.create(connections);
        Uncheck.run(() -> {
            Path part = file.resolveSibling(beforeUpgrade.getFileName() + Durable.PART);
            sql.sql("backup to ?").param(part.toString()).update();
            Durable.force(part);
            Durable.rename(part, beforeUpgrade);
            Durable.anchor(beforeUpgrade, data.path());
            migrations.run();
            sql.sql("checkpoint sync").update();
            dropCopy();
        });
    }

    /** After its pool. */
    void close() {
        connections.close();
    }

    /** Notes that every table is there. */
    void finish() throws IOException {
        Files.deleteIfExists(unfinished);
        data.note(Map.of(Installation.DATABASE, IN_FOLDER));
    }

    private void undoUnfinishedUpgrade() throws IOException {
        if (Files.exists(beforeUpgrade)) {
            try (var zip = new ZipFile(beforeUpgrade.toFile())) {
                Durable.replace(file, zip.getInputStream(zip.getEntry(Folders.nameOf(file)))::transferTo);
            }
            Durable.anchor(file, data.path());
            dropCopy();
        }
    }

    /** A copy that a power cut brought back would undo all the work since. */
    private void dropCopy() throws IOException {
        Files.delete(beforeUpgrade);
        Durable.anchor(beforeUpgrade, data.path());
    }
}
