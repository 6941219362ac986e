package vantage.app.keeping;

import java.io.IOException;
import java.io.OutputStream;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.sql.DataSource;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.BadInputException;

/**
 * Copies every table, the process engine's too, out of a database and into another of either make. A table is a JSON
 * array of its columns' names, and then an array for each row.
 */
final class Tables {
    /** These describe one database and the machines on it, and not the work in it. */
    private static final Set<String> LOCAL = Set.of("flyway_schema_history", "installation", "node");

    private static final int BATCH = 500;
    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .build();

    private Tables() {}

    /** All as they stood at one instant, whatever is written meanwhile. */
    static void dump(DataSource database, ZipOutputStream zip) throws SQLException, IOException {
        try (Connection connection = database.getConnection()) {
            List<String> tables = namesIn(connection);
            connection.setAutoCommit(false);
            connection.setReadOnly(true);
            connection.setTransactionIsolation(Connection.TRANSACTION_SERIALIZABLE);
            for (String table : tables) {
                zip.putNextEntry(new ZipEntry(Snapshot.TABLES + table));
                dump(connection, table, zip);
            }
            connection.rollback();
        }
    }

    /** In place of what the tables hold. They must be of the snapshot's version. */
    static void load(Snapshot snapshot, DataSource database) throws SQLException, IOException {
        try (Connection connection = database.getConnection();
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            List<String> tables = namesIn(connection);
            if (!tables.containsAll(snapshot.tables())) {
                throw new BadInputException(snapshot.file() + " has tables that this Vantage does not know.");
            }
            Dialect dialect = Dialect.of(connection);
            dialect.deferForeignKeys();
            for (String table : tables) {
                statement.execute("delete from " + table);
            }
            for (String table :
                    tables.stream().filter(snapshot.tables()::contains).toList()) {
                try (JsonParser rows = JSON.createParser(snapshot.open(Snapshot.TABLES + table))) {
                    load(connection, table, rows, dialect);
                }
            }
            dialect.enforceForeignKeys();
            for (String table : tables) {
                countOn(statement, table);
            }
            connection.commit();
        }
    }

    private static void dump(Connection connection, String table, OutputStream out) throws SQLException {
        try (Statement statement = connection.createStatement();
                JsonGenerator json = JSON.createGenerator(out)) {
            statement.setFetchSize(BATCH);
            ResultSet rows = statement.executeQuery("select * from " + table);
            Map<String, Cell> columns = columnsOf(rows);
            json.writePOJO(columns.keySet());
            while (rows.next()) {
                json.writeRaw('\n');
                json.writeStartArray();
                int column = 1;
                for (Cell cell : columns.values()) {
                    json.writeString(cell.read(rows, column++));
                }
                json.writeEndArray();
            }
        }
    }

    private static void load(Connection connection, String table, JsonParser rows, Dialect dialect)
            throws SQLException {
        Map<String, Cell> known;
        try (Statement statement = connection.createStatement()) {
            known = columnsOf(statement.executeQuery("select * from " + table));
        }
        List<String> names = new ArrayList<>();
        for (rows.nextToken(); rows.nextToken() != JsonToken.END_ARRAY; ) {
            names.add(rows.getString());
        }
        if (!known.keySet().containsAll(names)) {
            throw new BadInputException(
                    "The backup's table " + table + " has columns that this Vantage does not know.");
        }
        try (PreparedStatement insert =
                connection.prepareStatement("insert into " + table + " (" + String.join(", ", names)
                        + ") overriding system value values (?" + ", ?".repeat(names.size() - 1) + ")")) {
            for (long count = 1; rows.nextToken() == JsonToken.START_ARRAY; count++) {
                for (int column = 0; rows.nextToken() != JsonToken.END_ARRAY; column++) {
                    String text = rows.hasToken(JsonToken.VALUE_NULL) ? null : dialect.storable(rows.getString());
                    Objects.requireNonNull(known.get(names.get(column))).write(text, insert, column + 1);
                }
                insert.addBatch();
                if (count % BATCH == 0) {
                    insert.executeBatch();
                }
            }
            insert.executeBatch();
        }
    }

    /** Has a column that numbers its rows go on from the highest number that was loaded. */
    private static void countOn(Statement statement, String table) throws SQLException {
        var columns = statement
                .executeQuery("select * from " + table + " where false")
                .getMetaData();
        for (int column = 1; column <= columns.getColumnCount(); column++) {
            if (columns.isAutoIncrement(column)) {
                String name = columns.getColumnName(column);
                ResultSet highest = statement.executeQuery("select coalesce(max(" + name + "), 0) from " + table);
                highest.next();
                statement.execute(
                        "alter table " + table + " alter column " + name + " restart with " + (highest.getLong(1) + 1));
                return;
            }
        }
    }

    private static Map<String, Cell> columnsOf(ResultSet rows) throws SQLException {
        Map<String, Cell> columns = new LinkedHashMap<>();
        for (int column = 1; column <= rows.getMetaData().getColumnCount(); column++) {
            columns.put(
                    rows.getMetaData().getColumnName(column).toLowerCase(Locale.ROOT),
                    Cell.of(rows.getMetaData(), column));
        }
        return columns;
    }

    private static List<String> namesIn(Connection connection) throws SQLException {
        List<String> names = new ArrayList<>();
        try (ResultSet all =
                connection.getMetaData().getTables(null, connection.getSchema(), "%", new String[] {"TABLE"})) {
            while (all.next()) {
                names.add(all.getString("TABLE_NAME").toLowerCase(Locale.ROOT));
            }
        }
        names.removeAll(LOCAL);
        return names;
    }
}
