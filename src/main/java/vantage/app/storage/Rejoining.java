package vantage.app.storage;

import java.io.IOException;
import java.sql.SQLException;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import vantage.app.BadInputException;

/** Lets a new data folder take the place of a lost one, whose database and file store live on. */
public final class Rejoining {
    private final String installation;

    private Rejoining(String installation) {
        this.installation = installation;
    }

    /** Refuses servers that are not this installation's, or that are still being served. It changes nothing. */
    public static Rejoining of(String installation, Servers servers) throws IOException {
        if (servers.database() == null || servers.store() == null) {
            throw new BadInputException(
                    "To rejoin, set " + Servers.DATABASE + " and " + Servers.STORE
                            + " as they were set for the lost folder. If it held the records or the files, restore everything.");
        }
        var server = new Postgres(servers.database());
        new Tenancy(server).close();
        try (var bucket = new Bucket(servers.store())) {
            if (!holds(server, installation) || bucket.isEmpty()) {
                throw new BadInputException("This backup is not of the database " + servers.database()
                        + " and the file store at " + servers.store() + ". Check the settings.");
            }
        }
        return new Rejoining(installation);
    }

    /** The folder gets the id only as it ceases to be restored, or a full restore could replace the records. */
    public void finish(DataFolder data) throws IOException {
        data.note(Map.of(DataFolder.INSTALLATION, installation, "use", DataFolder.Use.WORK.name()));
    }

    private static boolean holds(Postgres server, String installation) {
        try (var database = new SingleConnectionDataSource(server.connect(), true)) {
            JdbcClient sql = JdbcClient.create(database);
            return sql.sql("select to_regclass('installation') is not null")
                            .query(Boolean.class)
                            .single()
                    && sql.sql("select id from installation")
                            .query(String.class)
                            .list()
                            .contains(installation);
        } catch (SQLException e) {
            throw server.refusal(e);
        }
    }
}
