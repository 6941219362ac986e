package vantage.app.erasure;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.web.Paged;
import vantage.app.web.Paging;

/** Who erased what, when and why. Rows are only added. */
public record ErasureLog(JdbcClient sql) {
    private static final String ALL = " from erasure left join erasure_end on erasure_id = id";

    /** The latest first. The search looks at the object, the person and the reason, or for a whole hash. */
    public Paged<Erasure> page(Paging paging) {
        String found = ALL + " where lower(identifier || ' ' || who || ' ' || why) like ?"
                + " or id in (select erasure_id from erased_file where sha256 = ?)";
        return paging.holding(
                select(
                        found + " order by ordered_at desc, id limit ? offset ?",
                        paging.likePattern(),
                        paging.q(),
                        paging.size(),
                        paging.offset()),
                sql.sql("select count(*)" + found)
                        .params(paging.likePattern(), paging.q())
                        .query(Long.class)
                        .single());
    }

    /** The latest first. */
    public List<Erasure> of(String number) {
        return select(ALL + " where identifier = ? order by ordered_at desc", number);
    }

    public List<String> finishedIds() {
        return sql.sql("select erasure_id from erasure_end")
                .query((row, place) -> row.getString(1))
                .list();
    }

    public Erasure get(String id) {
        return select(ALL + " where id = ?", id).get(0);
    }

    List<Erasure> unfinished() {
        return select(ALL + " where finished_at is null order by ordered_at");
    }

    /** Returns the id of the new entry. It belongs in the transaction that changes the records. */
    String add(Plan plan, String who, String why) {
        String id = UUID.randomUUID().toString();
        sql.sql("insert into erasure values (?, ?, ?, ?, current_timestamp)")
                .params(id, plan.number(), who, why)
                .update();
        for (int place = 0; place < plan.files().size(); place++) {
            Item file = plan.files().get(place);
            sql.sql("insert into erased_file values (?, ?, ?, ?, ?, ?, ?)")
                    .params(id, place, file.kind().name(), file.name(), file.sha256(), file.bytes())
                    .param(file.keptFor())
                    .update();
        }
        return id;
    }

    void finish(Erasure erasure) {
        sql.sql("insert into erasure_end values (?, current_timestamp)")
                .param(erasure.id())
                .update();
    }

    private List<Erasure> select(String from, Object... values) {
        return sql.sql("select *" + from)
                .params(values)
                .query((row, place) -> erasure(row))
                .list();
    }

    private Erasure erasure(ResultSet row) throws SQLException {
        Timestamp finished = row.getTimestamp("finished_at");
        return new Erasure(
                row.getString("id"),
                row.getString("identifier"),
                row.getString("who"),
                row.getString("why"),
                row.getTimestamp("ordered_at").toInstant(),
                finished == null ? null : finished.toInstant(),
                sql.sql("select * from erased_file where erasure_id = ? order by place")
                        .param(row.getString("id"))
                        .query(Item.class)
                        .list());
    }
}
