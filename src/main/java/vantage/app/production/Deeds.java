package vantage.app.production;

import java.time.ZoneOffset;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The table of who did what. */
final class Deeds {
    private final JdbcClient sql;

    Deeds(JdbcClient sql) {
        this.sql = sql;
    }

    void add(String digitisationId, Deed deed) {
        sql.sql("insert into deed (digitisation_id, kind, who, done_at, subject, words) values (?, ?, ?, ?, ?, ?)")
                .params(
                        digitisationId,
                        deed.kind().name(),
                        deed.who(),
                        deed.at().atOffset(ZoneOffset.UTC),
                        deed.subject(),
                        deed.words())
                .update();
    }

    /** The earliest first. */
    List<Deed> of(String digitisationId) {
        return sql.sql("select * from deed where digitisation_id = ? order by id")
                .param(digitisationId)
                .query((row, number) -> new Deed(
                        Deed.Kind.valueOf(row.getString("kind")),
                        row.getString("who"),
                        row.getTimestamp("done_at").toInstant(),
                        row.getString("subject"),
                        row.getString("words")))
                .list();
    }
}
