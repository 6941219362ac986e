package vantage.app.publication;

import static vantage.app.publication.Visibility.STATUS;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.web.Paged;
import vantage.app.web.Paging;
import vantage.ontology.Addresses;

/** Every object that has been approved, public or not. For staff only: the public are answered by {@link Publications}. */
public final class Holdings {
    static final String IN_ORDER = " order by sort_key, public_key";

    private static final String SELECT = "select p.*, " + STATUS + " as status from publication p where ";
    private static final String APPROVED = "digitisation_id is not null";

    private final JdbcClient sql;

    /** Which holdings are wanted. Null and empty texts set no condition. */
    public record Filter(@Nullable Status status, String campaign, String query) {}

    Holdings(JdbcClient sql) {
        this.sql = sql;
    }

    /** An object that no registrar has touched is an open draft. */
    public Holding of(String number) {
        return sql.sql(SELECT + "identifier = :number")
                .param("number", number)
                .param("now", Visibility.now())
                .query((row, place) -> holding(row))
                .optional()
                .orElseGet(() -> new Holding(
                        Addresses.segment(number), number, "", null, null, Status.DRAFT, Access.OPEN, null, null));
    }

    public Paged<Holding> page(Filter filter, Paging paging) {
        List<Holding> rows = filtered(SELECT, filter, IN_ORDER + " limit :limit offset :offset")
                .param("limit", paging.size())
                .param("offset", paging.offset())
                .query((row, place) -> holding(row))
                .list();
        return paging.holding(rows, count(filter));
    }

    public List<Holding> all(Filter filter) {
        return filtered(SELECT, filter, IN_ORDER)
                .query((row, place) -> holding(row))
                .list();
    }

    public int count(Filter filter) {
        return filtered("select count(*) from publication where ", filter, "")
                .query(Integer.class)
                .single();
    }

    /** A status that no object has is left out. */
    public Map<Status, Integer> countByStatus() {
        Map<Status, Integer> counts = new EnumMap<>(Status.class);
        sql.sql("select status, count(*) as objects from (select " + STATUS + " as status from publication where "
                        + APPROVED + ") s group by status")
                .param("now", Visibility.now())
                .query(row -> {
                    counts.put(Status.valueOf(row.getString("status")), row.getInt("objects"));
                });
        return counts;
    }

    public List<String> campaigns() {
        return sql.sql("select distinct campaign from publication where campaign is not null order by campaign")
                .query((row, place) -> row.getString("campaign"))
                .list();
    }

    private JdbcClient.StatementSpec filtered(String start, Filter filter, String end) {
        Search search = Search.typed(filter.query());
        return sql.sql(start
                        + APPROVED
                        + (filter.status() == null ? "" : " and " + STATUS + " = :status")
                        + (filter.campaign().isEmpty() ? "" : " and campaign = :campaign")
                        + search.condition()
                        + end)
                .params(search.parameters())
                .param("status", String.valueOf(filter.status()))
                .param("campaign", filter.campaign())
                .param("now", Visibility.now());
    }

    private static Holding holding(ResultSet row) throws SQLException {
        OffsetDateTime embargo = row.getObject("embargo_until", OffsetDateTime.class);
        return new Holding(
                row.getString("public_key"),
                row.getString("identifier"),
                row.getString("title"),
                row.getString("campaign"),
                row.getString("digitisation_id"),
                Status.valueOf(row.getString("status")),
                Access.valueOf(row.getString("access")),
                embargo == null ? null : LocalDate.ofInstant(embargo.toInstant(), ZoneOffset.UTC),
                row.getLong("recorded") == row.getLong("edition") ? row.getString("tiers") : null);
    }
}
