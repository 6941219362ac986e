package vantage.app.capture;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.capture.account.Choice;
import vantage.app.capture.account.View;
import vantage.engine.math.Pose;
import vantage.engine.predict.Belief;
import vantage.engine.predict.Guess;
import vantage.ontology.account.Decision;
import vantage.rules.capture.Move;

/** The receipts of captures: each choice of the rules, and what came of it. */
public final class Captures {
    private final JdbcClient sql;
    private final TransactionTemplate transactions;

    Captures(JdbcClient sql, TransactionTemplate transactions) {
        this.sql = sql;
        this.transactions = transactions;
    }

    public String begin(String fingerprint) {
        String id = UUID.randomUUID().toString();
        sql.sql("insert into capture values (?, ?, current_timestamp, null)")
                .params(id, fingerprint)
                .update();
        return id;
    }

    Optional<String> open(String fingerprint) {
        return sql.sql("select id from capture where fingerprint = ? and closed_at is null")
                .param(fingerprint)
                .query((row, number) -> row.getString("id"))
                .optional();
    }

    public void close(String id) {
        sql.sql("update capture set closed_at = current_timestamp where id = ?")
                .param(id)
                .update();
    }

    /** Replaces an earlier choice at the same point, on which nobody has acted. */
    void save(String id, int viewsBefore, Choice choice) {
        Decision why = choice.decision();
        transactions.executeWithoutResult(transaction -> {
            sql.sql("delete from capture_choice where capture_id = ? and views_before = ?")
                    .params(id, viewsBefore)
                    .update();
            sql.sql("insert into capture_choice values (?, ?, ?, ?, ?, ?, ?, ?, ?)")
                    .params(
                            id,
                            viewsBefore,
                            choice.move().kind().name(),
                            choice.move().stop())
                    .params(why.rule(), why.outcome(), why.reason(), choice.coverage(), choice.libraryState())
                    .update();
            for (int place = 0; place < choice.beliefs().size(); place++) {
                Belief belief = choice.beliefs().get(place);
                sql.sql("insert into capture_belief values (?, ?, ?, ?, ?, ?, ?)")
                        .params(
                                id,
                                viewsBefore,
                                place,
                                belief.kind().name(),
                                belief.name(),
                                belief.weight(),
                                belief.foretold())
                        .update();
            }
        });
    }

    void save(String id, int viewsBefore, View view) {
        View.StoredScan scan = view.scan();
        Pose pose = scan == null ? null : scan.roughRigFromCamera();
        transactions.executeWithoutResult(transaction -> {
            sql.sql("insert into capture_view values (?, ?, ?, current_timestamp, ?, ?, ?, false, null, null, null)")
                    .params(id, viewsBefore, view.taskId())
                    .param(scan == null ? null : scan.name())
                    .param(scan == null ? null : scan.sha256())
                    .param(pose == null ? null : JsonMapper.shared().writeValueAsString(pose.rows()))
                    .update();
            saveRuling(view);
        });
    }

    void saveRuling(View view) {
        Decision why = view.ruling();
        if (why != null) {
            sql.sql("update capture_view set accepted = ?, rule = ?, outcome = ?, reason = ? where task_id = ?")
                    .params(view.accepted(), why.rule(), why.outcome(), why.reason(), view.taskId())
                    .update();
        }
    }

    /** In order: the one at index n was made after n views. */
    List<Choice> choices(String id) {
        Map<Integer, List<Belief>> beliefs = new HashMap<>();
        sql.sql("select * from capture_belief where capture_id = ? order by views_before, place")
                .param(id)
                .query(row -> {
                    beliefs.computeIfAbsent(row.getInt("views_before"), none -> new ArrayList<>())
                            .add(belief(row));
                });
        return sql.sql("select * from capture_choice where capture_id = ? order by views_before")
                .param(id)
                .query((row, number) -> new Choice(
                        new Move(Move.Kind.valueOf(row.getString("kind")), row.getInt("stop")),
                        decision(row),
                        row.getDouble("coverage"),
                        beliefs.getOrDefault(number, List.of()),
                        row.getString("library_state")))
                .list();
    }

    List<View> views(String id) {
        List<Choice> choices = choices(id);
        return sql.sql("select * from capture_view where capture_id = ? and views_before < ? order by views_before")
                .params(id, choices.size()) // another thread may be adding to both
                .query((row, number) -> new View(
                        row.getString("task_id"),
                        choices.get(number),
                        row.getString("scan_name") == null ? null : scan(row),
                        row.getBoolean("accepted"),
                        row.getString("rule") == null ? null : decision(row)))
                .list();
    }

    private static Belief belief(ResultSet row) throws SQLException {
        return new Belief(
                Guess.Kind.valueOf(row.getString("kind")),
                row.getString("name"),
                row.getDouble("weight"),
                row.getDouble("foretold"));
    }

    private static View.StoredScan scan(ResultSet row) throws SQLException {
        String pose = row.getString("rough_pose");
        return new View.StoredScan(
                row.getString("scan_name"),
                row.getString("scan_sha256"),
                pose == null ? null : Pose.ofRows(JsonMapper.shared().readValue(pose, double[][].class)));
    }

    private static Decision decision(ResultSet row) throws SQLException {
        return new Decision(row.getString("rule"), row.getString("outcome"), row.getString("reason"));
    }
}
