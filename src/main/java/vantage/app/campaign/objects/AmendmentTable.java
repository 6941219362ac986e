package vantage.app.campaign.objects;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.campaign.Batches;
import vantage.app.campaign.Campaign;
import vantage.app.inventory.Detail;
import vantage.app.inventory.Prohibition;

/** The corrections of each campaign's objects, and every change to their restrictions. */
public final class AmendmentTable {
    private final JdbcClient sql;
    private final Batches batches;

    AmendmentTable(JdbcClient sql, Batches batches) {
        this.sql = sql;
        this.batches = batches;
    }

    /** By the object's id, for those that have any. */
    Map<String, Amendments> of(Campaign campaign) {
        return where("campaign_id = ?", List.of(campaign.id()));
    }

    public Amendments of(Campaign campaign, String objectId) {
        return where("campaign_id = ? and identifier = ?", List.of(campaign.id(), objectId))
                .getOrDefault(objectId, new Amendments());
    }

    /** Oldest first. A change that was made in several campaigns is given once. */
    public List<RestrictionChange> historyOf(String objectId) {
        return where("identifier = ?", List.of(objectId)).getOrDefault(objectId, new Amendments()).changes().stream()
                .distinct()
                .toList();
    }

    void add(Campaign campaign, Correction correction) {
        sql.sql("insert into correction values (?, ?, ?, ?, ?, ?, current_timestamp)")
                .params(
                        campaign.id(),
                        correction.objectId(),
                        correction.detail().name())
                .params(correction.typed(), correction.was(), correction.who())
                .update();
    }

    void remove(Campaign campaign, String objectId, Detail detail) {
        sql.sql("delete from correction where campaign_id = ? and identifier = ? and detail = ?")
                .params(campaign.id(), objectId, detail.name())
                .update();
    }

    public void add(Campaign campaign, List<RestrictionChange> changes) {
        batches.update("""
                insert into restriction_change (campaign_id, identifier, kind, words, imposed, who, why, made_at)
                values (?, ?, ?, ?, ?, ?, ?, ?)""", changes, change -> new Object[] {
            campaign.id(),
            change.objectId(),
            change.prohibition().kind().name(),
            change.prohibition().words(),
            change.imposed(),
            change.who(),
            change.why(),
            Timestamp.from(change.madeAt())
        });
    }

    private Map<String, Amendments> where(String condition, List<String> values) {
        Map<String, Amendments> all = new HashMap<>();
        sql.sql("select * from correction where " + condition + " order by detail")
                .params(values)
                .query((row, number) -> correctionOf(row))
                .list()
                .forEach(each -> all.computeIfAbsent(each.objectId(), id -> new Amendments())
                        .corrections()
                        .add(each));
        sql.sql("select * from restriction_change where " + condition + " order by id")
                .params(values)
                .query((row, number) -> changeOf(row))
                .list()
                .forEach(each -> all.computeIfAbsent(each.objectId(), id -> new Amendments())
                        .changes()
                        .add(each));
        return all;
    }

    private static Correction correctionOf(ResultSet row) throws SQLException {
        return new Correction(
                row.getString("identifier"),
                Detail.valueOf(row.getString("detail")),
                row.getString("typed"),
                row.getString("was"),
                row.getString("who"),
                row.getTimestamp("made_at").toInstant());
    }

    private static RestrictionChange changeOf(ResultSet row) throws SQLException {
        return new RestrictionChange(
                row.getString("identifier"),
                new Prohibition(Prohibition.Kind.valueOf(row.getString("kind")), row.getString("words")),
                row.getBoolean("imposed"),
                row.getString("who"),
                row.getString("why"),
                row.getTimestamp("made_at").toInstant());
    }
}
