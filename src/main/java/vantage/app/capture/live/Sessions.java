package vantage.app.capture.live;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import vantage.app.capture.live.Session.Outcome;
import vantage.app.capture.live.Session.Terms;
import vantage.app.capture.live.Session.Turn;
import vantage.app.rig.Drive;
import vantage.app.web.NotFoundException;
import vantage.sensor.simulate.Form;

/** The rows of the captures that the service holds. The table itself keeps one rig to one object. */
@Component
public final class Sessions {
    private final JdbcClient sql;

    Sessions(JdbcClient sql) {
        this.sql = sql;
    }

    /** The oldest first. */
    public List<Session> underWay() {
        return select("holds_rig is not null order by begun_at");
    }

    public Optional<Session> onRig(String rigId) {
        return select("holds_rig = ?", rigId).stream().findFirst();
    }

    /** The capture of this object that is under way, or else its last. */
    public Optional<Session> latestOf(String number) {
        return select("object_number = ? order by begun_at desc fetch first 1 row only", number).stream()
                .findFirst();
    }

    public Session get(String id) {
        return select("capture_id = ?", id).stream()
                .findFirst()
                .orElseThrow(() -> new NotFoundException("There is no such capture."));
    }

    /** Those under way, and those whose process has yet to be put away. */
    List<Session> unclosed() {
        return select("closed_at is null");
    }

    void add(String id, String number, String rigId, Terms terms, String who) {
        Form pot = terms.pot();
        sql.sql("""
                        insert into capture_session (capture_id, object_number, holds_object, rig_id, holds_rig, begun_by,
                            drive, greeting, coverage, pot, calibration_id, turn, turned_at, may_turn_over, running, ordered)
                        values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, current_timestamp, false, false, false)""")
                .params(id, number, number, rigId, rigId, who)
                .params(terms.drive().name(), terms.greetingSha256(), terms.coverage())
                .param(pot == null ? null : pot.name())
                .param(terms.calibrationId())
                .update();
    }

    void save(String id, Turn turn) {
        sql.sql("""
                        update capture_session set turn = ?, turned_at = ?, running = ?, ordered = ?, claimed_by = ?, notice = ?
                        where capture_id = ?""")
                .params(turn.number(), turn.since().atOffset(ZoneOffset.UTC), turn.running(), turn.ordered())
                .param(turn.claimedBy())
                .param(turn.notice())
                .param(id)
                .update();
    }

    void chosenWith(String id, boolean mayTurnOver, @Nullable String sizeDoubt) {
        sql.sql("update capture_session set may_turn_over = ?, size_doubt = ? where capture_id = ?")
                .param(mayTurnOver)
                .param(sizeDoubt)
                .param(id)
                .update();
    }

    void trouble(String id, @Nullable String why) {
        sql.sql("update capture_session set trouble = ?, running = false where capture_id = ?")
                .param(why)
                .param(id)
                .update();
    }

    /** Frees the rig and the object, and ends any run of views. */
    void end(String id, Outcome outcome) {
        sql.sql("""
                        update capture_session
                        set outcome = ?, holds_rig = null, holds_object = null, running = false, ordered = false
                        where capture_id = ?""").params(outcome.name(), id).update();
    }

    void note(String id, Intervention done) {
        sql.sql(
                        "insert into capture_intervention (capture_id, views_before, kind, mount, person) values (?, ?, ?, ?, ?)")
                .params(id, done.viewsBefore(), done.kind().name())
                .param(done.mount())
                .param(done.person())
                .update();
    }

    Interventions interventionsIn(String id) {
        return new Interventions(sql.sql("select * from capture_intervention where capture_id = ? order by id")
                .param(id)
                .query((row, number) -> new Intervention(
                        row.getInt("views_before"),
                        Intervention.Kind.valueOf(row.getString("kind")),
                        row.getString("mount"),
                        row.getString("person")))
                .list());
    }

    private List<Session> select(String condition, Object... values) {
        return sql.sql("select * from capture_session join capture on capture.id = capture_id where " + condition)
                .params(values)
                .query((row, number) -> sessionOf(row))
                .list();
    }

    private static Session sessionOf(ResultSet row) throws SQLException {
        var terms = new Terms(
                Drive.valueOf(row.getString("drive")),
                row.getString("greeting"),
                Optional.ofNullable(row.getString("pot")).map(Form::valueOf).orElse(null),
                row.getString("calibration_id"),
                row.getDouble("coverage"));
        var turn = new Turn(
                row.getInt("turn"),
                moment(row, "turned_at"),
                row.getBoolean("running"),
                row.getBoolean("ordered"),
                row.getString("claimed_by"),
                row.getString("notice"));
        return new Session(
                row.getString("capture_id"),
                row.getString("object_number"),
                row.getString("rig_id"),
                row.getString("begun_by"),
                moment(row, "begun_at"),
                terms,
                turn,
                row.getBoolean("may_turn_over"),
                row.getString("trouble"),
                row.getString("size_doubt"),
                Optional.ofNullable(row.getString("outcome"))
                        .map(Outcome::valueOf)
                        .orElse(null));
    }

    private static Instant moment(ResultSet row, String column) throws SQLException {
        return row.getObject(column, OffsetDateTime.class).toInstant();
    }
}
