package vantage.app.publication;

import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.storage.Digitisations;
import vantage.app.web.ObjectKey;
import vantage.ontology.account.ObjectDescription;

/** The sheet of each object, and the description that it gives to one of the object's digitisations. */
final class Sheets {
    private final JdbcClient sql;
    private final Digitisations digitisations;

    Sheets(JdbcClient sql, Digitisations digitisations) {
        this.sql = sql;
        this.digitisations = digitisations;
    }

    /** With its gaps filled from what came with these scans. */
    Sheet of(String key, String digitisationId) {
        return stored(key).adopting(submitted(digitisationId));
    }

    ObjectDescription described(String key, String digitisationId, Settings settings) {
        ObjectDescription submitted = submitted(digitisationId);
        return stored(key).adopting(submitted).over(ObjectKey.valueOf(key).number(), submitted, settings);
    }

    int version(String key) {
        return sql.sql("select version from object_sheet where public_key = ?")
                .param(key)
                .query(Integer.class)
                .optional()
                .orElse(Sheet.BLANK.version());
    }

    /** Belongs in a change of the {@link PublicationTable}. */
    void save(String key, Sheet sheet) {
        sql.sql("delete from object_sheet where public_key = ?").param(key).update();
        sql.sql("insert into object_sheet values (?, ?, ?)")
                .params(key, sheet.version(), JsonMapper.shared().writeValueAsString(sheet.written()))
                .update();
    }

    private Sheet stored(String key) {
        return sql.sql("select * from object_sheet where public_key = ?")
                .param(key)
                .query((row, place) -> new Sheet(
                        row.getInt("version"),
                        JsonMapper.shared().readValue(row.getString("content"), ObjectDescription.class)))
                .optional()
                .orElse(Sheet.BLANK);
    }

    private ObjectDescription submitted(String digitisationId) {
        return digitisations.submission(digitisationId).description().forRecords();
    }
}
