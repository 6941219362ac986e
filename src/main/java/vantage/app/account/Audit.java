package vantage.app.account;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import vantage.app.web.Paged;
import vantage.app.web.Paging;

/** The trail of who did what, or tried to. Nothing in the service alters or removes an entry. */
@Component
public final class Audit {
    private static final int LONGEST = 1000;
    private static final String FOUND = " from audit_entry where lower(who || ' ' || action || ' ' || subject) like ?";

    private final JdbcClient sql;

    /** {@code subject} is what the action was done to. */
    public record Entry(Instant doneAt, String who, String action, String subject, boolean refused) {}

    Audit(JdbcClient sql) {
        this.sql = sql;
    }

    public void record(String who, String action, String subject, boolean refused) {
        sql.sql("insert into audit_entry (done_at, who, action, subject, refused) values (?, ?, ?, ?, ?)")
                .params(
                        OffsetDateTime.now(ZoneOffset.UTC),
                        who,
                        action,
                        StringUtils.abbreviate(subject, LONGEST),
                        refused)
                .update();
    }

    /** The latest first. */
    public Paged<Entry> find(Paging paging) {
        List<Entry> entries = sql.sql("select *" + FOUND + " order by id desc limit ? offset ?")
                .params(paging.likePattern(), paging.size(), paging.offset())
                .query((row, place) -> new Entry(
                        row.getObject("done_at", OffsetDateTime.class).toInstant(),
                        row.getString("who"),
                        row.getString("action"),
                        row.getString("subject"),
                        row.getBoolean("refused")))
                .list();
        return paging.holding(
                entries,
                sql.sql("select count(*)" + FOUND)
                        .param(paging.likePattern())
                        .query(Long.class)
                        .single());
    }
}
