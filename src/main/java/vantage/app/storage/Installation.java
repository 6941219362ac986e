package vantage.app.storage;

import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TimeZone;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationState;
import org.flywaydb.core.api.MigrationVersion;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.BadInputException;
import vantage.app.Software;

/**
 * What ties a database to one data folder and one version of Vantage. A database that is refused is left untouched. Only
 * the holder of the data folder makes or changes tables, and workers take them as they find them.
 */
public final class Installation {
    /** The line of the data folder's label that says where the records are. */
    static final String DATABASE = "database";

    private static final String ON_A_SERVER = "postgresql";

    /** The line of the label that carries a restored backup's time, until the tables are new enough to take it. */
    private static final String BACKED_UP_AT = "backed-up-at";

    private static final String MIGRATIONS = "flyway_schema_history";

    private final DataFolder data;
    private final DataSource database;
    private final JdbcClient sql;
    private final String name;
    private final Consumer<Runnable> wholeOrNotAtAll;
    private String edition = "";
    private String tablesVersion = "";

    private record Row(String id, int format, String edition, String timeZone) {}

    /** {@code wholeOrNotAtAll} runs the migrations so that an interrupted one leaves no half-changed table. */
    Installation(DataFolder data, DataSource database, Consumer<Runnable> wholeOrNotAtAll) {
        this.wholeOrNotAtAll = wholeOrNotAtAll;
        this.data = data;
        this.database = database;
        sql = JdbcClient.create(database);
        name = "The database " + (isShared() ? data.servers().database() : "in " + data.path());
    }

    static boolean isOnAServer(DataFolder data) {
        return data.noted(DATABASE).equals(ON_A_SERVER);
    }

    /** Whether other machines can reach the database. */
    public boolean isShared() {
        return data.servers().database() != null;
    }

    /** Of the latest migration. */
    public String tablesVersion() {
        return tablesVersion;
    }

    /** Lets the folder be opened for work, and brings the restored tables up to date. They are marked as unchecked. */
    public void finishRestoring(Instant backedUpAt) throws IOException {
        data.note(Map.of("use", DataFolder.Use.WORK.name(), BACKED_UP_AT, backedUpAt.toString()));
        moveIn();
    }

    /** Why this worker may take no more steps; empty while it may. */
    public Optional<String> mismatch() {
        return row().filter(row -> !row.edition().equals(edition))
                .map(row -> name + " is served by " + row.edition() + ", but this worker is " + edition
                        + ". Give every machine the same version and house policy, and start the service first.");
    }

    /** Refuses a database that is not this folder's, or is newer than this Vantage. */
    void recognise() throws SQLException {
        Set<String> tables = tables();
        Optional<Row> row = tables.contains("installation") ? row() : Optional.empty();
        if (row.isPresent() && row.get().format() > DataFolder.FORMAT) {
            throw newer();
        }
        if (!tables.isEmpty() && !tables.contains(MIGRATIONS)) {
            throw refusal("holds the tables of something else. Vantage needs a database of its own");
        }
        if (data.isOfAWorker()) {
            if (row.filter(ready -> !ready.edition().isEmpty()).isEmpty()) {
                throw refusal("is not set up yet. Start the service with the same settings first");
            }
        } else if (row.isEmpty() && isOnAServer(data)) {
            throw refusal("is empty, but the data folder " + data.path() + " has work in a database. Check "
                    + Servers.DATABASE + ", or restore a backup");
        } else if (row.isPresent() && !row.get().id().equals(data.installation())) {
            throw refusal("belongs to another data folder than " + data.path() + ". Name that folder with --data"
                    + (isShared() ? ", or run \"vantage worker\" to let this machine help" : ""));
        }
    }

    /** Brings the tables of a recognised database up to date, or for a worker makes sure that they are. */
    void moveIn() throws IOException {
        Flyway flyway = Flyway.configure()
                .dataSource(database)
                .target(data.restoring().orElse("latest"))
                .load();
        MigrationInfo[] migrations = flyway.info().all();
        MigrationInfo last = migrations[migrations.length - 1];
        if (!last.getState().isResolved()) {
            throw newer();
        }
        tablesVersion = last.getVersion().toString();
        if (data.restoring()
                .filter(wanted -> last.getVersion().compareTo(MigrationVersion.fromVersion(wanted)) < 0)
                .isPresent()) {
            throw new BadInputException("The backup was written by a newer Vantage. Update this one.");
        }
        edition = Software.edition() + " (tables " + last.getVersion() + ")";
        if (data.isOfAWorker()) {
            Optional<String> mismatch = mismatch();
            if (mismatch.isPresent()) {
                throw new BadInputException(mismatch.get());
            }
            Row row = row().orElseThrow();
            data.note(Map.of(DataFolder.INSTALLATION, row.id()));
            // The process engine stores local times, so a node in another zone would take every lock for lapsed.
            TimeZone.setDefault(TimeZone.getTimeZone(row.timeZone()));
            return;
        }
        if (Arrays.stream(migrations).anyMatch(each -> each.getState() != MigrationState.SUCCESS)) {
            wholeOrNotAtAll.accept(flyway::migrate);
        }
        markIfRestored();
        sign(row().map(Row::edition).orElse(""));
        if (isShared()) {
            data.note(Map.of(DATABASE, ON_A_SERVER));
        }
    }

    /** Lets workers of this version in, now that the process engine has its tables and diagrams too. */
    void openToWorkers() {
        if (!data.isOfAWorker() && data.restoring().isEmpty()) {
            sign(edition);
        }
    }

    /** A backup that was itself made before an earlier restore had been checked keeps that earlier time. */
    private void markIfRestored() throws IOException {
        String backedUpAt = data.noted(BACKED_UP_AT);
        if (!backedUpAt.isEmpty()) {
            if (sql.sql("select * from unchecked_restore").query().listOfRows().isEmpty()) {
                sql.sql("insert into unchecked_restore values (1, ?)")
                        .param(OffsetDateTime.parse(backedUpAt))
                        .update();
            }
            data.note(Map.of(BACKED_UP_AT, ""));
        }
    }

    private void sign(String served) {
        var wanted = new Row(
                data.installation(),
                DataFolder.FORMAT,
                served,
                TimeZone.getDefault().getID());
        Optional<Row> found = row();
        if (!found.equals(Optional.of(wanted))) {
            sql.sql(
                            found.isEmpty()
                                    ? "insert into installation values (1, ?, ?, ?, ?)"
                                    : "update installation set id = ?, format = ?, edition = ?, time_zone = ?")
                    .params(wanted.id(), wanted.format(), wanted.edition(), wanted.timeZone())
                    .update();
        }
    }

    private Optional<Row> row() {
        return sql.sql("select * from installation")
                .query((row, number) -> new Row(
                        row.getString("id"),
                        row.getInt("format"),
                        row.getString("edition"),
                        row.getString("time_zone")))
                .optional();
    }

    private Set<String> tables() throws SQLException {
        Set<String> tables = new HashSet<>();
        try (Connection connection = database.getConnection();
                ResultSet all =
                        connection.getMetaData().getTables(null, connection.getSchema(), "%", new String[] {"TABLE"})) {
            while (all.next()) {
                tables.add(all.getString("TABLE_NAME").toLowerCase(Locale.ROOT));
            }
        }
        return tables;
    }

    private BadInputException newer() {
        return refusal("was written by a newer Vantage. Update this one");
    }

    private BadInputException refusal(String trouble) {
        return new BadInputException(name + " " + trouble + ".");
    }
}
