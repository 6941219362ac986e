package vantage.app.production;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowCallbackHandler;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.inventory.Label;
import vantage.processes.Position;
import vantage.processes.Standing;
import vantage.processes.Workflow;

/** Puts an object's entry together from the campaigns that list it, its digitisations and their processes. */
final class EntryReader {
    private static final String LISTINGS = """
            select campaign_object.identifier, item, name, digitisation_id, hold, finished_at
            from campaign_object join campaign on campaign.id = campaign_object.campaign_id
            left join approval on approval.campaign_id = campaign_object.campaign_id
                and approval.identifier = campaign_object.identifier
            where (listed or digitisation_id is not null)""";

    private static final String RUNS = """
            select coalesce(identifier, museum_object.id) as known_as, digitisation.id, begun_at, refusal, erased, typed,
                (select words from deed where digitisation_id = digitisation.id and kind = 'SENT_BACK'
                 order by id desc limit 1) as sent_back,
                   (select title from publication p where p.identifier = coalesce(museum_object.identifier, museum_object.id))
                       as retitled
            from museum_object join digitisation on object_id = museum_object.id
            left join description on description.digitisation_id = digitisation.id and field = 'TITLE'""";

    private static final ObjectReader LABELS =
            JsonMapper.shared().readerFor(Label.class).at("/label");

    private final JdbcClient sql;
    private final Workflow workflow;

    /** An object as a campaign has it. */
    private record Listing(
            String campaign,
            String title,
            @Nullable String awaited,
            @Nullable String hold,
            int claim) {}

    /**
     * A digitisation that has its scans.
     *
     * @param retitled the object's title as a registrar has it; empty if none has touched it
     */
    record Run(
            String id,
            Instant begun,
            String title,
            String retitled,
            @Nullable String refusal,
            @Nullable String sentBack,
            boolean erased) {}

    /** All that is stored of one object. */
    private record Sources(List<Listing> listings, List<Run> runs) {
        Sources() {
            this(new ArrayList<>(), new ArrayList<>());
        }
    }

    EntryReader(JdbcClient sql, Workflow workflow) {
        this.sql = sql;
        this.workflow = workflow;
    }

    List<Entry> all() {
        Map<String, Sources> sources = new HashMap<>();
        sql.sql(LISTINGS).query(listingsInto(sources));
        sql.sql(RUNS).query(runsInto(sources));
        Map<String, Position> positions = workflow.positions();
        return sources.entrySet().stream()
                .map(each -> entry(each.getKey(), each.getValue(), id -> Optional.ofNullable(positions.get(id))))
                .toList();
    }

    Optional<Entry> of(String number) {
        Sources sources = sourcesOf(number);
        return sources.listings().isEmpty() && sources.runs().isEmpty()
                ? Optional.empty()
                : Optional.of(entry(number, sources, workflow::position));
    }

    /** The latest first. */
    List<Run> runsOf(String number) {
        return sourcesOf(number).runs().stream()
                .sorted(Comparator.comparing(Run::begun).reversed())
                .toList();
    }

    Optional<String> numberOf(String digitisationId) {
        return sql.sql("""
                        select coalesce(identifier, museum_object.id)
                        from digitisation join museum_object on object_id = museum_object.id where digitisation.id = :id
                        union select identifier from approval where digitisation_id = :id""").param("id", digitisationId).query((row, number) -> row.getString(1)).list().stream()
                .findFirst();
    }

    List<String> campaigns() {
        return sql.sql("select name from campaign order by name")
                .query((row, number) -> row.getString(1))
                .list();
    }

    /** Changes whenever a campaign has taken in an inventory or an edit. */
    List<String> stamp() {
        return sql.sql("select name, planned_at, revision from campaign order by name")
                .query((row, number) -> row.getString(1) + row.getString(2) + "/" + row.getLong(3))
                .list();
    }

    private Sources sourcesOf(String number) {
        Map<String, Sources> sources = new HashMap<>();
        sql.sql(LISTINGS + " and campaign_object.identifier = ?").param(number).query(listingsInto(sources));
        for (String column : List.of("identifier", "museum_object.id")) {
            sql.sql(RUNS + " where " + column + " = ?").param(number).query(runsInto(sources));
        }
        return sources.getOrDefault(number, new Sources());
    }

    private static RowCallbackHandler listingsInto(Map<String, Sources> sources) {
        return row -> {
            String awaited = row.getString("digitisation_id");
            int claim = awaited == null ? 0 : row.getObject("finished_at") == null ? 2 : 1;
            String title = LABELS.<Label>readValue(row.getString("item")).name();
            sources.computeIfAbsent(row.getString("identifier"), number -> new Sources())
                    .listings()
                    .add(new Listing(row.getString("name"), title, awaited, row.getString("hold"), claim));
        };
    }

    private static RowCallbackHandler runsInto(Map<String, Sources> sources) {
        return row -> sources.computeIfAbsent(row.getString("known_as"), number -> new Sources())
                .runs()
                .add(new Run(
                        row.getString("id"),
                        row.getTimestamp("begun_at").toInstant(),
                        Objects.toString(row.getString("typed"), ""),
                        Objects.toString(row.getString("retitled"), ""),
                        row.getString("refusal"),
                        row.getString("sent_back"),
                        row.getBoolean("erased")));
    }

    /** The current digitisation is the latest that is under way; else the one that a campaign awaits; else the latest. */
    private static Entry entry(String number, Sources sources, Function<String, Optional<Position>> positions) {
        Optional<Listing> listing = sources.listings().stream()
                .max(Comparator.comparing(Listing::claim).thenComparing(Listing::campaign));
        Function<Run, Boolean> underWay = run -> positions
                .apply(run.id())
                .filter(at -> !at.standing().hasEnded())
                .isPresent();
        Optional<Run> run =
                sources.runs().stream().max(Comparator.comparing(underWay).thenComparing(Run::begun));
        String id = run.filter(underWay::apply)
                .map(Run::id)
                .or(() -> listing.map(Listing::awaited)
                        .filter(awaited -> positions
                                .apply(awaited)
                                .filter(at -> at.standing() == Standing.AWAITING_SCANS)
                                .isPresent()))
                .or(() -> run.map(Run::id))
                .orElse(null);
        String title = Stream.of(run.map(Run::retitled), listing.map(Listing::title), run.map(Run::title))
                .flatMap(Optional::stream)
                .filter(given -> !given.isEmpty())
                .findFirst()
                .orElse("");
        String campaign = listing.map(Listing::campaign).orElse(null);
        Position position = id == null ? null : positions.apply(id).orElse(null);
        if (position == null) {
            return new Entry(number, title, campaign, null, Status.NOT_PLANNED, null, null, null);
        }
        if (run.isPresent() && run.get().erased() && run.get().id().equals(id)) {
            return new Entry(
                    number,
                    title,
                    campaign,
                    id,
                    Status.ERASED,
                    position.since(),
                    null,
                    run.get().refusal());
        }
        String note = switch (position.standing()) {
            case AWAITING_SCANS -> listing.map(Listing::hold).orElse(null);
            case REFUSED -> run.map(Run::refusal).orElse(null);
            case SENT_BACK -> run.map(Run::sentBack).orElse(null);
            default -> position.failure();
        };
        Status status = position.standing() == Standing.AWAITING_SCANS && note != null
                ? Status.ON_HOLD
                : Status.of(position.standing());
        return new Entry(number, title, campaign, id, status, position.since(), position.activity(), note);
    }
}
