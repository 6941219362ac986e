package vantage.app.publication;

import org.springframework.jdbc.core.simple.JdbcClient;

/** The one row of settings. */
final class SettingsTable {
    private final JdbcClient sql;

    SettingsTable(JdbcClient sql) {
        this.sql = sql;
    }

    Settings read() {
        return sql.sql("select * from publishing_settings")
                .query(Settings.class)
                .single();
    }

    void write(Settings settings) {
        sql.sql("""
                        update publishing_settings set institution = :institution, aggregator = :aggregator,
                        public_address = :publicAddress, contact = :contact, language = :language,
                        staff_public = :staffPublic, costs_public = :costsPublic""").paramSource(settings).update();
    }
}
