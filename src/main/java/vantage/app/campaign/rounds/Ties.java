package vantage.app.campaign.rounds;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.campaign.Campaign;

/** Finds what depends on a campaign or on its name. */
final class Ties {
    /** Objects that would be in no list once this campaign is gone. */
    private static final String ONLY_HERE = """
            select identifier from campaign_object own where campaign_id = :id and not exists (
                select 1 from campaign_object other where other.identifier = own.identifier and other.campaign_id <> :id)""";

    /** The tables in which people leave something for an object that need not be approved. */
    private static final String HANDLED = Stream.of(
                    "museum_object", "upload", "shoot_brief", "check_out", "stint", "referral", "handling_advice")
            .map(table -> "identifier in (select identifier from " + table + ")")
            .collect(Collectors.joining(" or ", "(", ")"));

    private static final Tie PUBLISHED = new Tie(
            "select identifier from publication where campaign = :name",
            "Its name is in the record of the approved model of %s, and harvesters ask for it by that name.");

    private static final List<Tie> WORK = List.of(
            new Tie(
                    "select identifier from approval where campaign_id = :id and finished_at is not null",
                    "%s has been digitised in it."),
            PUBLISHED,
            new Tie("select identifier from hours_worked where campaign_id = :id", "Hours are logged on %s."),
            new Tie(ONLY_HERE + " and " + HANDLED, "Work has begun on %s, which no other campaign has."),
            new Tie("""
                    select identifier from restriction_change own where campaign_id = :id and who <> '' and not exists (
                        select 1 from restriction_change other
                        where other.identifier = own.identifier and other.made_at = own.made_at and other.campaign_id <> :id)""", "It alone records who changed a restriction of %s, and why."),
            new Tie(
                    "select identifier from approval where campaign_id = :id",
                    "It has approved objects, such as %s. Withdraw their approval first."),
            new Tie(
                    "select identifier from correction where campaign_id = :id",
                    "It holds corrections, such as one of %s. Undo them first, or give it a newer spreadsheet."),
            new Tie("""
                    select identifier from override where set_up is not null
                    and id in (select max(id) from override where campaign_id = :id group by identifier)""", "It holds overrides, such as that of %s. Send those objects back to the advice first."),
            new Tie("""
                    select name from campaign_file own where campaign_id = :id and is_rules and not exists (
                        select 1 from campaign_file other
                        where other.is_rules and other.name = own.name and other.campaign_id <> :id)""", "It alone has your rules in %s. Start the next campaign first, which takes them over."));

    private final JdbcClient sql;

    /** A query for examples, and a sentence with a place for one. */
    private record Tie(String query, String sentence) {}

    Ties(JdbcClient sql) {
        this.sql = sql;
    }

    Optional<String> toName(Campaign campaign) {
        return find(PUBLISHED, campaign);
    }

    /** Those that no manager can undo come first, so that nobody undoes the others in vain. */
    Optional<String> toWork(Campaign campaign) {
        return WORK.stream().flatMap(tie -> find(tie, campaign).stream()).findFirst();
    }

    private Optional<String> find(Tie tie, Campaign campaign) {
        return sql.sql(tie.query + " order by 1 limit 1")
                .param("id", campaign.id())
                .param("name", campaign.name())
                .query((row, number) -> row.getString(1))
                .optional()
                .map(tie.sentence::formatted);
    }
}
