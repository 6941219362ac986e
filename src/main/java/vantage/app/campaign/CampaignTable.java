package vantage.app.campaign;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.BadInputException;
import vantage.app.files.Spellings;
import vantage.rules.HousePolicy;

/** The campaigns, and the terms of each. Methods that write belong in a transaction. */
public final class CampaignTable {
    private final JdbcClient sql;
    private final SharedEquipment shared;

    CampaignTable(JdbcClient sql, SharedEquipment shared) {
        this.sql = sql;
        this.shared = shared;
    }

    /** In order of name. */
    public List<Campaign> all() {
        return sql.sql("select id, name from campaign order by name")
                .query((row, number) -> new Campaign(row.getString("id"), row.getString("name")))
                .list();
    }

    /** Those that have the object: first any that waits for it, then any that has finished it, then any that lists it. */
    public List<Campaign> having(String objectId) {
        return sql.sql("""
                        select id, name from campaign_object listing join campaign on id = listing.campaign_id
                        left join approval on approval.campaign_id = id and approval.identifier = listing.identifier
                        where listing.identifier = ?
                        order by case when approved_at is null then 2 when finished_at is null then 0 else 1 end,
                            finished_at desc, approved_at, listed desc, name""")
                .param(objectId)
                .query((row, number) -> new Campaign(row.getString("id"), row.getString("name")))
                .list();
    }

    /** This one, and those in which any object is approved. */
    public List<Campaign> withApproved(Campaign campaign) {
        return sql.sql(
                        "select id, name from campaign where id = ? or exists (select 1 from approval where campaign_id = id)")
                .param(campaign.id())
                .query((row, number) -> new Campaign(row.getString("id"), row.getString("name")))
                .list();
    }

    public Optional<Campaign> find(String name) {
        return all().stream()
                .filter(each -> each.name().equalsIgnoreCase(name.strip()))
                .findFirst();
    }

    /** Throws {@link BadInputException} if there is none of this name. */
    public Campaign named(String name) {
        return find(name).orElseThrow(() -> {
            List<String> names = all().stream().map(Campaign::name).toList();
            return new BadInputException("There is no campaign called \"" + name + "\". "
                    + (names.isEmpty() ? "None has been planned yet." : Spellings.hint(name, names, "campaigns")));
        });
    }

    /** The name as it is kept. Throws {@link BadInputException} if it is empty, or that of any campaign but {@code own}. */
    public String freeName(String typed, @Nullable Campaign own) {
        String name = Required.text(typed, "The campaign's name");
        if (find(name).filter(other -> !other.equals(own)).isPresent()) {
            throw new BadInputException(
                    "There is already a campaign called \"" + name + "\". Give this one another name.");
        }
        return name;
    }

    public Optional<Campaign> withId(String id) {
        return all().stream().filter(each -> each.id().equals(id)).findFirst();
    }

    public Campaign rename(Campaign campaign, String name) {
        sql.sql("update campaign set name = ? where id = ?")
                .params(name, campaign.id())
                .update();
        return new Campaign(campaign.id(), name);
    }

    /** The database refuses this while the campaign has an approval, a correction or logged hours. */
    public void delete(Campaign campaign) {
        for (String table :
                List.of("override", "restriction_change", "inventory_problem", "campaign_object", "campaign_file")) {
            sql.sql("delete from " + table + " where campaign_id = ?")
                    .param(campaign.id())
                    .update();
        }
        sql.sql("delete from campaign where id = ?").param(campaign.id()).update();
    }

    public Campaign add(String name) {
        var campaign = new Campaign(UUID.randomUUID().toString(), name.strip());
        sql.sql("insert into campaign (id, name) values (?, ?)")
                .params(campaign.id(), campaign.name())
                .update();
        return campaign;
    }

    /** One that has no plan yet takes the equipment and rules of the last that was planned, so that no veto is forgotten. */
    public Terms termsOf(@Nullable Campaign campaign, LocalDate today) {
        Optional<Terms> own = campaign == null ? Optional.empty() : kept(campaign.id());
        return own.or(() -> sql.sql(
                                "select id from campaign where planned_at is not null order by planned_at desc limit 1")
                        .query((row, number) -> row.getString("id"))
                        .optional()
                        .flatMap(this::kept)
                        .map(terms -> terms.withLimits(today, null, null)))
                .orElseGet(() -> new Terms(shared.inPlaceOf(Map.of()), Map.of(), today, null, null));
    }

    /** The same terms, with the shared equipment. */
    public Terms sharing(Terms terms) {
        return terms.withInstitution(SharedEquipment.NAME, shared.current().text());
    }

    public boolean hasPlan(Campaign campaign) {
        return kept(campaign.id()).isPresent();
    }

    public void keep(Campaign campaign, Terms terms) {
        sql.sql(
                        "update campaign set start_on = ?, budget = ?, deadline = ?, planned_at = current_timestamp where id = ?")
                .param(terms.start())
                .param(terms.budget())
                .param(terms.deadline())
                .param(campaign.id())
                .update();
        sql.sql("delete from campaign_file where campaign_id = ?")
                .param(campaign.id())
                .update();
        for (boolean rules : List.of(false, true)) {
            (rules ? terms.rules() : terms.institution())
                    .forEach((name, text) -> sql.sql("insert into campaign_file values (?, ?, ?, ?)")
                            .params(campaign.id(), rules, name, text)
                            .update());
        }
    }

    /** Notes that any plan made before now is out of date. */
    public void revise(Campaign campaign) {
        sql.sql("update campaign set revision = revision + 1 where id = ?")
                .param(campaign.id())
                .update();
    }

    public long revision(Campaign campaign) {
        return sql.sql("select revision from campaign where id = ?")
                .param(campaign.id())
                .query((row, number) -> row.getLong(1))
                .single();
    }

    public Reading readingOf(Campaign campaign) {
        return sql.sql("select reading from campaign where id = ? and reading is not null")
                .param(campaign.id())
                .query((row, number) -> JsonMapper.shared().readValue(row.getString(1), Reading.class))
                .optional()
                .orElse(Reading.NONE);
    }

    public void keepReading(Campaign campaign, Reading reading) {
        sql.sql("update campaign set reading = ? where id = ?")
                .params(JsonMapper.shared().writeValueAsString(reading), campaign.id())
                .update();
    }

    public void noteShown(Campaign campaign, String fingerprint) {
        sql.sql("update campaign set shown = ? where id = ?")
                .params(fingerprint, campaign.id())
                .update();
    }

    public boolean wasShown(Campaign campaign, String fingerprint) {
        return !sql.sql("select id from campaign where id = ? and shown = ?")
                .params(campaign.id(), fingerprint)
                .query()
                .listOfRows()
                .isEmpty();
    }

    public void noteApprovedUnder(Campaign campaign, HousePolicy policy) {
        sql.sql("update campaign set approved_under = ? where id = ?")
                .params(policy.summary(), campaign.id())
                .update();
    }

    /** The {@link HousePolicy#summary} at its last approval; empty if it has had none. */
    public Optional<String> approvedUnder(Campaign campaign) {
        return sql.sql("select approved_under from campaign where id = ? and approved_under is not null")
                .param(campaign.id())
                .query((row, number) -> row.getString(1))
                .optional();
    }

    /** A campaign is delivered once for all the models that are new since its last delivery. */
    public void deliver(Campaign campaign) {
        sql.sql("""
                        update campaign set delivered_at = current_timestamp
                        where id = :id and (delivered_at is null
                            or delivered_at < (select max(finished_at) from approval where campaign_id = :id))""").param("id", campaign.id()).update();
    }

    public Optional<Instant> deliveredAt(Campaign campaign) {
        return sql.sql("select delivered_at from campaign where id = ? and delivered_at is not null")
                .param(campaign.id())
                .query((row, number) -> row.getTimestamp(1).toInstant())
                .optional();
    }

    private Optional<Terms> kept(String id) {
        Map<String, String> institution = shared.inPlaceOf(files(id, false));
        Map<String, String> rules = files(id, true);
        return sql.sql("select * from campaign where id = ? and planned_at is not null")
                .param(id)
                .query((row, number) -> new Terms(
                        institution,
                        rules,
                        row.getObject("start_on", LocalDate.class),
                        row.getObject("budget", Double.class),
                        row.getObject("deadline", LocalDate.class)))
                .optional();
    }

    private Map<String, String> files(String id, boolean rules) {
        Map<String, String> files = new TreeMap<>();
        sql.sql("select * from campaign_file where campaign_id = ? and is_rules = ?")
                .params(id, rules)
                .query(row -> {
                    files.put(row.getString("name"), row.getString("content"));
                });
        return files;
    }
}
