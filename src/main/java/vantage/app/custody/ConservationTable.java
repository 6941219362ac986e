package vantage.app.custody;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import vantage.app.inventory.Prohibition;

/** What conservators have been asked, what they answered, and the advice that they have given. */
@Component
final class ConservationTable {
    private final JdbcClient sql;

    ConservationTable(JdbcClient sql) {
        this.sql = sql;
    }

    /** Oldest first. */
    List<Referral> referrals(String number) {
        return sql.sql("select * from referral where identifier = ? order by id")
                .param(number)
                .query(ConservationTable::read)
                .list();
    }

    /** Of all objects, oldest first. */
    List<Referral> unanswered() {
        return sql.sql("select * from referral where answered_at is null order by id")
                .query(ConservationTable::read)
                .list();
    }

    void refer(String number, @Nullable Prohibition restriction, String remark, String who) {
        sql.sql("insert into referral (identifier, kind, words, remark, who, raised_at)"
                        + " values (?, ?, ?, ?, ?, current_timestamp)")
                .param(number)
                .param(restriction == null ? null : restriction.kind().name())
                .param(restriction == null ? "" : restriction.words())
                .param(remark)
                .param(who)
                .update();
    }

    /** False if the object has no such referral that waits. */
    boolean answer(String number, long id, String answer, String conservator) {
        return sql.sql("""
                        update referral set answer = ?, conservator = ?, answered_at = current_timestamp
                        where identifier = ? and id = ? and answered_at is null""").params(answer, conservator, number, id).update() > 0;
    }

    /** Oldest first. Empty words take the earlier advice back. */
    List<Statement> advice(String number) {
        return sql.sql("select * from handling_advice where identifier = ? order by id")
                .param(number)
                .query((row, place) ->
                        new Statement(row.getString("words"), row.getString("who"), Moments.in(row, "given_at")))
                .list();
    }

    void advise(String number, String words, String who) {
        sql.sql("insert into handling_advice (identifier, words, who, given_at) values (?, ?, ?, current_timestamp)")
                .params(number, words, who)
                .update();
    }

    private static Referral read(ResultSet row, int place) throws SQLException {
        String kind = row.getString("kind");
        return new Referral(
                row.getLong("id"),
                row.getString("identifier"),
                kind == null ? null : new Prohibition(Prohibition.Kind.valueOf(kind), row.getString("words")),
                row.getString("remark"),
                row.getString("who"),
                Moments.in(row, "raised_at"),
                Moments.statement(row, "answer", "conservator", "answered_at"));
    }
}
