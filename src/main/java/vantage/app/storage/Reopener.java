package vantage.app.storage;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.jdbc.support.JdbcUtils;

/**
 * Makes connections to H2. After a failed write, as on a full disk, H2 shuts its database as abruptly as if the process had
 * been killed. One connection is kept to notice that, so that {@link Recovery} comes before the database is opened again.
 */
final class Reopener extends DriverManagerDataSource implements AutoCloseable {
    private final Path file;
    private @Nullable Connection lookout;

    Reopener(String url, Path file) {
        super(url);
        this.file = file;
    }

    @Override
    public synchronized Connection getConnection() throws SQLException {
        if (!isOpen()) {
            close();
            try {
                Recovery.of(file);
            } catch (IOException e) {
                throw new SQLException("the database could not be recovered", e);
            }
            lookout = super.getConnection();
        }
        return super.getConnection();
    }

    @Override
    public synchronized void close() {
        JdbcUtils.closeConnection(lookout);
        lookout = null;
    }

    private boolean isOpen() {
        if (lookout == null) {
            return false;
        }
        try (Statement question = lookout.createStatement()) {
            return question.execute("select 1");
        } catch (SQLException shut) {
            return false;
        }
    }
}
