package vantage.app.storage;

import com.zaxxer.hikari.HikariDataSource;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Properties;
import org.postgresql.PGConnection;
import vantage.app.BadInputException;

/** Makes connections to a shared database. */
record Postgres(Servers.Database database) {
    private static final int CONNECTIONS_OF_A_WORKER = 3;
    private static final String FORBIDDEN = "42501";

    /** The server then lets go of what a vanished machine held within a minute, and not within two hours. */
    private static final String SESSION =
            "set tcp_keepalives_idle = 30; set tcp_keepalives_interval = 10;" + " set tcp_keepalives_count = 3";

    /** Throws {@link BadInputException}, with what to check, if no connection can be had. */
    HikariDataSource pool(DataFolder data) {
        try (Connection trial = connect()) {
            if (!"UTF8".equals(trial.unwrap(PGConnection.class).getParameterStatus("server_encoding"))) {
                throw new BadInputException("The database " + database
                        + " cannot hold every language. Make it with: createdb --encoding UTF8 --template template0");
            }
        } catch (SQLException e) {
            throw refusal(e);
        }
        var pool = new HikariDataSource();
        pool.setJdbcUrl(database.jdbcUrl());
        pool.setDataSourceProperties(properties());
        pool.setMinimumIdle(1);
        pool.setConnectionInitSql(SESSION);
        if (data.isOfAWorker()) {
            pool.setMaximumPoolSize(CONNECTIONS_OF_A_WORKER);
            // A worker that freezes within a transaction must not keep its step from the others.
            pool.setConnectionInitSql(SESSION + "; set idle_in_transaction_session_timeout = "
                    + data.servers().lock().toMillis());
        }
        return pool;
    }

    /** One that belongs to no pool. */
    Connection connect() throws SQLException {
        Connection connection = DriverManager.getConnection(database.jdbcUrl(), properties());
        try (var statement = connection.createStatement()) {
            statement.execute(SESSION);
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }

    static boolean isForbidden(SQLException failure) {
        return FORBIDDEN.equals(failure.getSQLState());
    }

    BadInputException refusal(SQLException failure) {
        String trouble = switch (Objects.toString(failure.getSQLState(), "")) {
            case "28000", "28P01", "08004" ->
                "does not let the user " + database.user() + " in. Check " + Servers.PASSWORD
                        + " and the server's pg_hba.conf";
            case "3D000" -> "does not exist. Make it with createdb, or check " + Servers.DATABASE;
            case FORBIDDEN ->
                "does not let the user " + database.user() + " make or read its tables. Make that user its owner";
            case "53300" -> "has no connection to spare. Raise its max_connections";
            default -> "cannot be reached. Check that it runs, and check " + Servers.DATABASE;
        };
        return new BadInputException("The database " + database + " " + trouble + ".", failure);
    }

    private Properties properties() {
        var properties = new Properties();
        properties.setProperty("user", database.user());
        if (database.password() != null) {
            properties.setProperty("password", database.password());
        }
        properties.setProperty("ApplicationName", "Vantage");
        properties.setProperty("tcpKeepAlive", "true");
        properties.setProperty("socketTimeout", "600");
        properties.setProperty("reWriteBatchedInserts", "true");
        return properties;
    }
}
