package vantage.app.publication;

import static vantage.app.publication.Visibility.DATESTAMP;
import static vantage.app.publication.Visibility.KNOWN;
import static vantage.app.publication.Visibility.PUBLIC;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.json.JsonMapper;
import vantage.ontology.account.DigitalFile;

/**
 * The gate: all that anyone who has not signed in can learn comes through here. Of a draft it tells nothing. Of an object
 * that was public and is now embargoed, held as sensitive or withdrawn, it tells only that it has gone.
 */
public final class Publications {
    private static final String ENTRY = "select public_key, identifier, campaign, edition, " + DATESTAMP
            + " as datestamp, " + PUBLIC + " as shown from publication where " + KNOWN;

    private final JdbcClient sql;
    private final SettingsTable settings;
    private final RecordTable records;
    private final Recording recording;

    /** An object in the public index. */
    public record Listed(String key, String number, String title) {}

    Publications(JdbcClient sql, SettingsTable settings, RecordTable records, Recording recording) {
        this.sql = sql;
        this.settings = settings;
        this.records = records;
        this.recording = recording;
    }

    public Settings settings() {
        return settings.read();
    }

    public Optional<Entry> find(String key) {
        return atPresent(ENTRY + " and public_key = :key")
                .param("key", key)
                .query((row, number) -> entry(row))
                .optional();
    }

    /**
     * In the order of their keys, which no change disturbs, so that a long harvest misses nothing and repeats nothing.
     *
     * @param afterKey the last key of the page before; empty for the first page
     */
    public List<Entry> page(Selection selection, String afterKey, int limit) {
        return selected(ENTRY, selection, " and public_key > :after order by public_key limit :limit")
                .param("after", afterKey)
                .param("limit", limit)
                .query((row, number) -> entry(row))
                .list();
    }

    /** Deleted entries count too. */
    public int count(Selection selection) {
        return selected("select count(*) from publication where " + KNOWN, selection, "")
                .query(Integer.class)
                .single();
    }

    /** The numbers of the objects that were public and no longer are, in this campaign or, with none named, in all. */
    public List<String> gone(String campaign) {
        var selection = new Selection(null, null, campaign.isEmpty() ? null : campaign);
        return selected(ENTRY, selection, " and not " + PUBLIC + Holdings.IN_ORDER)
                .query((row, number) -> row.getString("identifier"))
                .list();
    }

    /** The campaigns that have an entry. */
    public List<String> campaigns() {
        return atPresent("select distinct campaign from publication where campaign is not null and " + KNOWN
                        + " order by campaign")
                .query((row, number) -> row.getString("campaign"))
                .list();
    }

    /** No entry has an earlier datestamp, or ever will have. */
    public Instant earliest() {
        return atPresent("select coalesce(min(" + DATESTAMP + "), :now) from publication where " + KNOWN)
                .query(OffsetDateTime.class)
                .single()
                .toInstant();
    }

    /** A text that changes whenever anything public does, for those who keep a copy. */
    public String state() {
        return atPresent("select sum(edition) as editions, count(case when " + PUBLIC
                        + " then 1 end) as shown from publication")
                .query((row, number) -> row.getLong("editions") + "-" + row.getLong("shown"))
                .single();
    }

    /** Empty unless the object is public now. */
    public Optional<String> record(String key, Format format) {
        return stored(key, format.fileName());
    }

    /** Empty unless the object is public now. */
    public Optional<Exhibit> exhibit(String key) {
        return stored(key, Exhibit.STORED_AS).map(json -> JsonMapper.shared().readValue(json, Exhibit.class));
    }

    /** The public objects whose descriptions hold all these words. */
    public List<Listed> search(String query, long offset, int limit) {
        return searched("public_key, identifier, title", query, Holdings.IN_ORDER + " limit :limit offset :offset")
                .param("limit", limit)
                .param("offset", offset)
                .query((row, number) ->
                        new Listed(row.getString("public_key"), row.getString("identifier"), row.getString("title")))
                .list();
    }

    public int matches(String query) {
        return searched("count(*)", query, "").query(Integer.class).single();
    }

    /** The models, downloads and pictures of an object; none unless it is public now. */
    public List<DigitalFile> files(String key) {
        return isPublic(key) ? records.files(key) : List.of();
    }

    /** A record that has fallen behind is rewritten first, so nobody reads what has since been changed or made private. */
    private Optional<String> stored(String key, String name) {
        Optional<String> current = records.current(key, name);
        while (current.isEmpty() && isPublic(key)) {
            recording.rewrite(key);
            current = records.current(key, name);
        }
        return current;
    }

    private JdbcClient.StatementSpec searched(String columns, String query, String end) {
        Search search = Search.typed(query);
        return atPresent("select " + columns + " from publication where " + PUBLIC + search.condition() + end)
                .params(search.parameters());
    }

    private boolean isPublic(String key) {
        return find(key).filter(entry -> !entry.deleted()).isPresent();
    }

    private JdbcClient.StatementSpec selected(String start, Selection selection, String end) {
        return atPresent(start
                        + (selection.from() == null ? "" : " and " + DATESTAMP + " >= :from")
                        + (selection.until() == null ? "" : " and " + DATESTAMP + " <= :until")
                        + (selection.campaign() == null ? "" : " and campaign = :campaign")
                        + end)
                .param("from", utc(selection.from()))
                .param("until", utc(selection.until()))
                .param("campaign", selection.campaign());
    }

    private JdbcClient.StatementSpec atPresent(String query) {
        return sql.sql(query).param("now", Visibility.now());
    }

    private static @Nullable OffsetDateTime utc(@Nullable Instant instant) {
        return instant == null ? null : instant.atOffset(ZoneOffset.UTC);
    }

    private static Entry entry(ResultSet row) throws SQLException {
        return new Entry(
                row.getString("public_key"),
                row.getString("identifier"),
                row.getString("campaign"),
                row.getObject("datestamp", OffsetDateTime.class).toInstant(),
                !row.getBoolean("shown"),
                row.getLong("edition"));
    }
}
