package vantage.app.keeping;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.util.Base64;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The kinds of value that the tables hold, each written as text that H2 and PostgreSQL both take back unchanged. */
enum Cell {
    TEXT(String.class, text -> text),
    TRUTH(Boolean.class, Boolean::valueOf),
    WHOLE(Long.class, Long::valueOf),
    REAL(Double.class, Double::valueOf),
    DAY(LocalDate.class, LocalDate::parse),
    LOCAL_TIME(LocalDateTime.class, LocalDateTime::parse),
    MOMENT(OffsetDateTime.class, OffsetDateTime::parse),
    BYTES(byte[].class, text -> Base64.getDecoder().decode(text));

    private final Class<?> type;

    @SuppressWarnings("ImmutableEnumChecker") // each is a pure function
    private final Function<String, Object> parser;

    Cell(Class<?> type, Function<String, Object> parser) {
        this.type = type;
        this.parser = parser;
    }

    static Cell of(ResultSetMetaData columns, int column) throws SQLException {
        return switch (columns.getColumnType(column)) {
            case Types.CHAR, Types.VARCHAR, Types.LONGVARCHAR, Types.CLOB -> TEXT;
            case Types.BIT, Types.BOOLEAN -> TRUTH;
            case Types.TINYINT, Types.SMALLINT, Types.INTEGER, Types.BIGINT -> WHOLE;
            case Types.REAL, Types.FLOAT, Types.DOUBLE -> REAL;
            case Types.DATE -> DAY;
            case Types.TIMESTAMP -> columns.getColumnTypeName(column).equals("timestamptz") ? MOMENT : LOCAL_TIME;
            case Types.TIMESTAMP_WITH_TIMEZONE -> MOMENT;
            case Types.BINARY, Types.VARBINARY, Types.LONGVARBINARY, Types.BLOB -> BYTES;
            default ->
                throw new IllegalStateException(
                        columns.getColumnName(column) + " has the type " + columns.getColumnTypeName(column));
        };
    }

    @Nullable
    String read(ResultSet row, int column) throws SQLException {
        Object value = switch (this) {
            case BYTES -> row.getBytes(column);
            case WHOLE -> row.getLong(column);
            default -> row.getObject(column, type);
        };
        if (row.wasNull()) {
            return null;
        }
        return value instanceof byte[] bytes ? Base64.getEncoder().encodeToString(bytes) : String.valueOf(value);
    }

    void write(@Nullable String text, PreparedStatement insert, int column) throws SQLException {
        insert.setObject(column, text == null ? null : parser.apply(text));
    }
}
