package vantage.app.custody;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.GeneratedKeyHolder;
import org.springframework.stereotype.Component;
import vantage.app.campaign.Campaign;
import vantage.app.web.Caller;

/** The time that people have spent, and every correction of it. */
@Component
final class StintTable {
    private final JdbcClient sql;

    StintTable(JdbcClient sql) {
        this.sql = sql;
    }

    /** The latest first. */
    List<Stint> of(String number) {
        return select("identifier = ?", number);
    }

    /** Everybody's that run or were forgotten, the latest first. */
    List<Stint> uncounted() {
        return select("seconds is null");
    }

    Optional<Stint> find(long id) {
        return select("id = ?", id).stream().findFirst();
    }

    Optional<Stint> runningFor(Caller person) {
        return select("running_for = ?", person.id()).stream().findFirst();
    }

    /** All that counts for an object, but for what an earlier campaign has already been told of. */
    long secondsFor(Campaign campaign, String number) {
        return sql.sql("""
                        select coalesce(sum(seconds), 0) from stint where identifier = :number and not exists (
                            select 1 from hours_worked
                            where identifier = :number and campaign_id <> :campaign and logged_at >= started_at)""")
                .param("number", number)
                .param("campaign", campaign.id())
                .query((row, place) -> row.getLong(1))
                .single();
    }

    /** Returns its id. With no seconds, its timer runs. */
    long add(String number, Activity activity, Caller person, @Nullable Long seconds) {
        var key = new GeneratedKeyHolder();
        sql.sql("""
                        insert into stint (identifier, activity, person_id, person, started_at, running_for, seconds)
                        values (?, ?, ?, ?, current_timestamp, ?, ?)""")
                .params(number, activity.name(), person.id(), person.name())
                .param(seconds == null ? person.id() : null)
                .param(seconds)
                .update(key, "id");
        return Objects.requireNonNull(key.getKey()).longValue();
    }

    /** Stops its timer, if that runs. */
    void count(long id, @Nullable Long seconds) {
        sql.sql("update stint set running_for = null, seconds = ? where id = ?")
                .param(seconds)
                .param(id)
                .update();
    }

    void noteCorrection(long id, @Nullable Long before, long after, String who, String why) {
        sql.sql("""
                        insert into stint_correction (stint_id, seconds_before, seconds_after, who, why, made_at)
                        values (?, ?, ?, ?, ?, current_timestamp)""").param(id).param(before).param(after).param(who).param(why).update();
    }

    private List<Stint> select(String condition, Object... values) {
        Map<Long, List<Stint.Correction>> corrections = new HashMap<>();
        sql.sql("select * from stint_correction where stint_id in (select id from stint where " + condition
                        + ") order by id")
                .params(values)
                .query(row -> {
                    corrections
                            .computeIfAbsent(row.getLong("stint_id"), id -> new ArrayList<>())
                            .add(correctionIn(row));
                });
        return sql.sql("select * from stint where " + condition + " order by id desc")
                .params(values)
                .query((row, place) -> stintIn(row, corrections.getOrDefault(row.getLong("id"), List.of())))
                .list();
    }

    private static Stint stintIn(ResultSet row, List<Stint.Correction> corrections) throws SQLException {
        Instant started = Moments.in(row, "started_at");
        Long seconds = row.getObject("seconds", Long.class);
        boolean running = row.getString("running_for") != null
                && started.plus(Stint.FORGOTTEN_AFTER).isAfter(Instant.now());
        return new Stint(
                row.getLong("id"),
                row.getString("identifier"),
                Activity.valueOf(row.getString("activity")),
                row.getString("person_id"),
                row.getString("person"),
                started,
                seconds != null ? Stint.State.COUNTED : running ? Stint.State.RUNNING : Stint.State.FORGOTTEN,
                seconds,
                corrections);
    }

    private static Stint.Correction correctionIn(ResultSet row) throws SQLException {
        return new Stint.Correction(
                row.getObject("seconds_before", Long.class),
                row.getLong("seconds_after"),
                new Statement(row.getString("why"), row.getString("who"), Moments.in(row, "made_at")));
    }
}
