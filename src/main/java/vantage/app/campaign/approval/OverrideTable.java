package vantage.app.campaign.approval;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.campaign.Campaign;
import vantage.app.plan.ManualChoice;

/** Every override that was ever made, with who made it, why and when. */
public final class OverrideTable {
    private final JdbcClient sql;

    OverrideTable(JdbcClient sql) {
        this.sql = sql;
    }

    /** With no set-up, the object goes back to the advice. */
    public void add(Campaign campaign, String objectId, @Nullable String setUpId, String who, String why) {
        sql.sql(
                        "insert into override (campaign_id, identifier, who, why, set_up, made_at) values (?, ?, ?, ?, ?, current_timestamp)")
                .params(campaign.id(), objectId, who, why)
                .param(setUpId)
                .update();
    }

    /** Oldest first. */
    public List<Overridden> historyOf(Campaign campaign, String objectId) {
        return sql.sql("select * from override where campaign_id = ? and identifier = ? order by id")
                .params(campaign.id(), objectId)
                .query((row, number) -> new Overridden(
                        row.getString("set_up"),
                        row.getString("who"),
                        row.getString("why"),
                        row.getTimestamp("made_at").toInstant()))
                .list();
    }

    /** The latest of each object that has not gone back to the advice, by the object's id. */
    public Map<String, Overruling> latest(Campaign campaign) {
        Map<String, Overruling> latest = new HashMap<>();
        sql.sql("select * from override where campaign_id = ? order by id")
                .param(campaign.id())
                .query(row -> {
                    String object = row.getString("identifier");
                    String setUp = row.getString("set_up");
                    if (setUp == null) {
                        latest.remove(object);
                    } else {
                        var choice = new ManualChoice(object, setUp, row.getString("who"), row.getString("why"));
                        latest.put(
                                object,
                                new Overruling(
                                        row.getLong("id"),
                                        choice,
                                        row.getTimestamp("made_at").toInstant()));
                    }
                });
        return latest;
    }
}
