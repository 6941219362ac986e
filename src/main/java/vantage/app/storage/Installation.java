package vantage.app.storage;

import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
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
    private static final String MIGRATIONS = "flyway_schema_history";

    private final DataFolder data;
    private final DataSource database;
    private final JdbcClient sql;
    private final String name;
    private String edition = "";

    private record Row(String id, int format, String edition, String timeZone) {}

    Installation(DataFolder data, DataSource database) {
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

    /** The zone in which the process engine's times are stored. */
    public ZoneId timeZone() {
        return ZoneId.of(row().orElseThrow().timeZone());
    }

    /** Why this worker may take no more steps; empty while it may. */
    public Optional<String> mismatch() {
        return row().filter(row -> !row.edition().equals(edition))
                .map(row -> name + " is served by " + row.edition() + ", but this worker is " + edition
                        + ". Give every machine the same version, and start the service first.");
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
            if (row.isEmpty()) {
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
        Flyway flyway = Flyway.configure().dataSource(database).load();
        MigrationInfo[] migrations = flyway.info().all();
        MigrationInfo last = migrations[migrations.length - 1];
        if (!last.getState().isResolved()) {
            throw newer();
        }
        edition = Software.NAME_AND_VERSION + " (tables " + last.getVersion() + ")";
        if (data.isOfAWorker()) {
            Optional<String> mismatch = mismatch();
            if (mismatch.isPresent()) {
                throw new BadInputException(mismatch.get());
            }
            data.note(Map.of(DataFolder.INSTALLATION, row().orElseThrow().id()));
            return;
        }
        flyway.migrate();
        sign(new Row(
                data.installation(),
                DataFolder.FORMAT,
                edition,
                ZoneId.systemDefault().getId()));
        if (isShared()) {
            data.note(Map.of(DATABASE, ON_A_SERVER));
        }
    }

    private void sign(Row wanted) {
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
