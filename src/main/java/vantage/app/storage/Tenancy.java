package vantage.app.storage;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.BadInputException;

/**
 * The standing connection of whoever holds the data folder to its shared database. It keeps a copy of the folder from
 * being served too, as the folder's own lock cannot, and it hears what the workers have moved.
 */
public final class Tenancy implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Tenancy.class.getName());
    private static final String CHANNEL = "vantage_moves";
    private static final String TAKEN = "55P03";
    private static final Duration REST = Duration.ofSeconds(1);
    private static final Duration ASK_EVERY = Duration.ofSeconds(10);

    private final List<Listener> listeners = new CopyOnWriteArrayList<>();
    private volatile @Nullable Connection connection;
    private volatile boolean closed;

    /** Hears of other machines' work. Both methods must return at once. */
    public interface Listener {
        void moved(String digitisationId);

        /** The connection was lost for a while, so anything may have moved. */
        void missedSome();
    }

    /** Holds nothing, and hears nothing. */
    Tenancy() {}

    Tenancy(Postgres server) {
        Connection first;
        try {
            first = take(server);
        } catch (SQLException e) {
            throw TAKEN.equals(e.getSQLState())
                    ? new BadInputException(
                            "Another Vantage is serving the database " + server.database()
                                    + ". Stop it first, or run \"vantage worker\" to let this machine help.",
                            e)
                    : server.refusal(e);
        }
        var thread = new Thread(() -> hold(server, first), "tenancy");
        thread.setDaemon(true);
        thread.start();
    }

    /** Tells the tenant of a move, if and when the caller's transaction commits. */
    public static void tell(JdbcClient sql, String digitisationId) {
        sql.sql("select pg_notify(?, ?)").params(CHANNEL, digitisationId).query(row -> {});
    }

    public void listen(Listener listener) {
        listeners.add(listener);
    }

    @Override
    public void close() {
        closed = true;
        hangUp();
    }

    /** It waits a little, for the server to notice that a killed process has gone. */
    private Connection take(Postgres server) throws SQLException {
        Connection taken = server.connect();
        connection = taken;
        try (Statement statement = taken.createStatement()) {
            statement.execute(
                    "set lock_timeout = '2s'; select pg_advisory_lock(hashtext('vantage ' || current_schema()));"
                            + " listen " + CHANNEL);
            return taken;
        } catch (SQLException e) {
            hangUp();
            throw e;
        }
    }

    private void hold(Postgres server, Connection first) {
        for (Connection held = first; !closed; held = null) {
            try {
                if (held == null) {
                    held = take(server);
                    listeners.forEach(Listener::missedSome);
                }
                hear(held);
            } catch (SQLException lost) {
                if (TAKEN.equals(lost.getSQLState())) {
                    LOG.log(Level.SEVERE, "Another Vantage is serving this database too. Stop one of them.");
                }
                LockSupport.parkNanos(REST.toNanos());
            } finally {
                hangUp();
            }
        }
    }

    private void hear(Connection held) throws SQLException {
        while (!closed) {
            PGNotification[] heard = held.unwrap(PGConnection.class).getNotifications((int) ASK_EVERY.toMillis());
            for (PGNotification move : heard) {
                listeners.forEach(listener -> listener.moved(move.getParameter()));
            }
            if (heard.length == 0 && !held.isValid((int) ASK_EVERY.toSeconds())) {
                return;
            }
        }
    }

    /** Unlike closing, aborting does not wait for the thread that listens. */
    private void hangUp() {
        Connection open = connection;
        try {
            if (open != null) {
                open.abort(Runnable::run);
            }
        } catch (SQLException e) {
            LOG.log(Level.FINE, "The connection had gone already", e);
        }
    }
}
