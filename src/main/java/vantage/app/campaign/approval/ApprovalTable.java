package vantage.app.campaign.approval;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.advice.Logged;
import vantage.app.campaign.Batches;
import vantage.app.campaign.Campaign;
import vantage.app.schedule.Booking;
import vantage.ontology.account.Decision;
import vantage.rules.technique.Option;
import vantage.rules.technique.equipment.Technique;

/** What was approved for each object, and what came of it. */
public final class ApprovalTable {
    private static final String ONE = " where campaign_id = ? and identifier = ?";
    /** A range, unlike "is not null", lets the index skip the objects that are not finished. */
    private static final String FINISHED = " where campaign_id = ? and finished_at > date '1970-01-01'";

    private static final String SELECT =
            "select identifier, digitisation_id, set_up, restrictions, override_id, cost, hold, finished_at from approval";

    private final JdbcClient sql;
    private final Batches batches;

    /** An approval that is yet to be written. {@code place} is the booking's, in the order of the schedule. */
    public record Grant(String digitisationId, Choice choice, Booking booking, int place, List<Decision> grounds) {
        String objectId() {
            return booking.job().id();
        }

        Option option() {
            return booking.option();
        }
    }

    /** How many objects are approved, and how many of those are on hold or finished. */
    record Counts(int approved, int held, int finished) {}

    ApprovalTable(JdbcClient sql, Batches batches) {
        this.sql = sql;
        this.batches = batches;
    }

    /** By the object's id, in order. */
    public Map<String, Approval> of(Campaign campaign) {
        Map<String, Approval> all = new TreeMap<>();
        sql.sql(SELECT + " where campaign_id = ?").param(campaign.id()).query(row -> {
            all.put(row.getString("identifier"), approvalOf(row));
        });
        return all;
    }

    public Optional<Approval> find(Campaign campaign, String objectId) {
        return sql.sql(SELECT + ONE)
                .params(campaign.id(), objectId)
                .query((row, number) -> approvalOf(row))
                .optional();
    }

    List<Decision> grounds(Campaign campaign, String objectId) {
        return sql.sql("select grounds from approval" + ONE)
                .params(campaign.id(), objectId)
                .query((row, number) -> Grounds.unpack(row.getBytes(1)))
                .single();
    }

    Technique technique(Campaign campaign, String objectId) {
        return Technique.valueOf(sql.sql("select technique from approval" + ONE)
                .params(campaign.id(), objectId)
                .query(String.class)
                .single());
    }

    Counts count(Campaign campaign) {
        return sql.sql(
                        "select count(*), count(case when finished_at is null then hold end), count(finished_at) from approval where campaign_id = ?")
                .param(campaign.id())
                .query((row, number) -> new Counts(row.getInt(1), row.getInt(2), row.getInt(3)))
                .single();
    }

    /** Replaces any earlier approvals of these objects. It belongs in a transaction. */
    public void grant(Campaign campaign, List<Grant> grants, String who) {
        remove(campaign, grants.stream().map(Grant::objectId).toList());
        batches.update(
                "insert into approval values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, current_timestamp, null, null, ?, ?, ?)",
                grants,
                grant -> new @Nullable Object[] {
                    campaign.id(),
                    grant.objectId(),
                    grant.digitisationId(),
                    grant.choice().setUpId(),
                    grant.choice().restrictions(),
                    grant.choice().overrideId(),
                    grant.option().setUp().technique().name(),
                    grant.option().effort().uncalibratedLabourHours(),
                    grant.option().effort().cost().likely(),
                    Grounds.pack(grant.grounds()),
                    who,
                    grant.option().effort().labour().likely(),
                    grant.booking().firstDay(),
                    grant.place()
                });
    }

    public void remove(Campaign campaign, List<String> objectIds) {
        batches.update("delete from approval" + ONE + " and finished_at is null", objectIds, id ->
                new Object[] {campaign.id(), id});
    }

    /** Sets or lifts the hold on each, as it says. */
    public void hold(Campaign campaign, List<Approval> approvals) {
        batches.update("update approval set hold = ?" + ONE, approvals, each ->
                new @Nullable Object[] {each.hold(), campaign.id(), each.objectId()});
    }

    /** An approval that was given under the restrictions that there {@code were} holds under fewer. */
    void ease(Campaign campaign, String objectId, String were, String are) {
        sql.sql("update approval set restrictions = ?" + ONE + " and restrictions = ?")
                .params(are, campaign.id(), objectId, were)
                .update();
    }

    void finish(Campaign campaign, String objectId, String digitisationId) {
        sql.sql("update approval set digitisation_id = ?, finished_at = current_timestamp" + ONE)
                .params(digitisationId, campaign.id(), objectId)
                .update();
    }

    /** Returns whether this digitisation had finished one of the campaign's objects. */
    boolean reopen(Campaign campaign, String digitisationId) {
        return sql.sql(
                                "update approval set finished_at = null where campaign_id = ? and digitisation_id = ? and finished_at is not null")
                        .params(campaign.id(), digitisationId)
                        .update()
                > 0;
    }

    public int countFinished(Campaign campaign) {
        return sql.sql("select count(*) from approval" + FINISHED)
                .param(campaign.id())
                .query((row, number) -> row.getInt(1))
                .single();
    }

    public Set<String> finished(Campaign campaign) {
        return sql.sql("select identifier from approval" + FINISHED)
                .param(campaign.id())
                .query((row, number) -> row.getString(1))
                .set();
    }

    /** All that have been logged for the object so far. */
    public Optional<Double> hoursOf(Campaign campaign, String objectId) {
        return sql.sql("select hours from hours_worked" + ONE)
                .params(campaign.id(), objectId)
                .query((row, number) -> row.getDouble(1))
                .optional();
    }

    List<Made> made(Campaign campaign) {
        return sql.sql("""
                        select approval.identifier, set_up, digitisation_id, finished_at, hours
                        from approval left join hours_worked using (campaign_id, identifier)
                        where approval.campaign_id = ? and finished_at is not null order by 1""")
                .param(campaign.id())
                .query((row, number) -> new Made(
                        row.getString(1),
                        row.getString(2),
                        row.getString(3),
                        row.getTimestamp(4).toInstant(),
                        row.getObject(5, Double.class)))
                .list();
    }

    /** Replaces the object's earlier figure, and returns its estimate. It belongs in a transaction. */
    public double log(Campaign campaign, String objectId, double hours) {
        sql.sql("delete from hours_worked" + ONE)
                .params(campaign.id(), objectId)
                .update();
        if (hours > 0) {
            sql.sql("insert into hours_worked values (?, ?, ?, current_timestamp)")
                    .params(campaign.id(), objectId, hours)
                    .update();
        }
        return sql.sql("select estimated_hours from approval" + ONE)
                .params(campaign.id(), objectId)
                .query((row, number) -> row.getDouble(1))
                .single();
    }

    /** Of the finished objects of all campaigns, since the same people do the work. */
    public List<Logged> labour() {
        return sql.sql(
                        "select technique, estimated_hours, hours from hours_worked join approval using (campaign_id, identifier) where finished_at is not null")
                .query((row, number) ->
                        new Logged(Technique.valueOf(row.getString(1)), row.getDouble(2), row.getDouble(3)))
                .list();
    }

    private static Approval approvalOf(ResultSet row) throws SQLException {
        return new Approval(
                row.getString("identifier"),
                row.getString("digitisation_id"),
                new Choice(
                        row.getString("set_up"),
                        row.getString("restrictions"),
                        row.getObject("override_id", Long.class)),
                row.getDouble("cost"),
                row.getString("hold"),
                row.getTimestamp("finished_at") != null);
    }
}
