package vantage.app.keeping;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/** What differs between the two makes of database while rows are loaded. Foreign keys run in circles, so they must wait. */
final class Dialect {
    private final Connection connection;
    private final boolean postgres;
    private final List<String> alterations = new ArrayList<>();

    private Dialect(Connection connection, boolean postgres) {
        this.connection = connection;
        this.postgres = postgres;
    }

    static Dialect of(Connection connection) throws SQLException {
        return new Dialect(
                connection, connection.getMetaData().getDatabaseProductName().equals("PostgreSQL"));
    }

    void deferForeignKeys() throws SQLException {
        try (Statement statement = connection.createStatement()) {
            if (!postgres) {
                statement.execute("set referential_integrity false");
                return;
            }
            ResultSet keys = statement.executeQuery("""
                    select format('alter table %s alter constraint %I', conrelid::regclass, conname) from pg_constraint
                    where contype = 'f' and not condeferrable and connamespace = current_schema()::regnamespace""");
            while (keys.next()) {
                alterations.add(keys.getString(1));
            }
            for (String alteration : alterations) {
                statement.execute(alteration + " deferrable initially deferred");
            }
        }
    }

    void enforceForeignKeys() throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(postgres ? "set constraints all immediate" : "set referential_integrity true");
            for (String alteration : alterations) {
                statement.execute(alteration + " not deferrable");
            }
        }
    }

    /** PostgreSQL cannot hold the character zero. */
    String storable(String text) {
        return postgres ? text.replace('\0', '\uFFFD') : text;
    }
}
