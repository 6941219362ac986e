package vantage.app.custody;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Reads times from rows. */
final class Moments {
    private Moments() {}

    static Instant in(ResultSet row, String column) throws SQLException {
        return row.getTimestamp(column).toInstant();
    }

    /** Null where the words are. */
    static @Nullable Statement statement(ResultSet row, String words, String who, String at) throws SQLException {
        String said = row.getString(words);
        return said == null ? null : new Statement(said, row.getString(who), in(row, at));
    }
}
