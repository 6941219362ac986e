package vantage.app.storage;

import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.intake.Description;
import vantage.app.intake.Key;
import vantage.app.intake.Remark;
import vantage.app.intake.Submission;
import vantage.app.intake.SubmittedScan;
import vantage.app.intake.Units;
import vantage.ontology.account.Decision;

/** Objects, and what was submitted for each of their digitisations. Methods that write belong in a transaction. */
public final class Digitisations {
    private static final String SCANS = "submitted_scan";
    private static final String COMPANIONS = "submitted_companion";

    private final JdbcClient sql;

    Digitisations(JdbcClient sql) {
        this.sql = sql;
    }

    /** Returns the id of a new digitisation. Submissions with the same {@code id} key are of the same object. */
    public String begin(Submission submission) {
        return begin(UUID.randomUUID().toString(), submission);
    }

    /** As {@link #begin(Submission)}, under the id of a process that has been waiting. */
    public String begin(String id, Submission submission) {
        sql.sql("""
                        insert into digitisation (id, object_id, fingerprint, units, begun_at)
                        values (?, ?, '', '', current_timestamp)""")
                .params(id, objectKnownAs(submission.description().get(Key.ID)))
                .update();
        resubmit(id, submission);
        return id;
    }

    /** Puts this in the place of whatever was submitted before. */
    public void resubmit(String id, Submission submission) {
        sql.sql(
                        "update digitisation set fingerprint = ?, units = ?, finished_mesh = ?, capture_sha256 = ? where id = ?")
                .params(submission.fingerprint(), submission.units().name(), submission.finishedMesh())
                .param(submission.captureSha256())
                .param(id)
                .update();
        clear("description", id);
        submission
                .description()
                .values()
                .forEach((key, typed) -> sql.sql("insert into description values (?, ?, ?)")
                        .params(id, key.name(), typed)
                        .update());
        describeFolder(id, submission);
    }

    /** Keeps others from changing the digitisation until the transaction ends. Returns whether it has been begun. */
    public boolean lock(String id) {
        return !sql.sql("select id from digitisation where id = ? for update")
                .param(id)
                .query()
                .singleColumn()
                .isEmpty();
    }

    public List<String> othersOfItsObject(String id) {
        return sql.sql(
                        "select id from digitisation where object_id = (select object_id from digitisation where id = ?) and id <> ?")
                .params(id, id)
                .query((row, number) -> row.getString("id"))
                .list();
    }

    public void correct(String id, String correctionsJson) {
        sql.sql("update digitisation set corrections = ? where id = ?")
                .params(correctionsJson, id)
                .update();
    }

    public Optional<String> corrections(String id) {
        return optional("corrections", id);
    }

    /** Keeps what a campaign decided for the object, in place of anything kept before. */
    public void plan(String id, List<Decision> decisions) {
        clear("planned_decision", id);
        for (int place = 0; place < decisions.size(); place++) {
            Decision decision = decisions.get(place);
            sql.sql("insert into planned_decision values (?, ?, ?, ?, ?, ?, ?)")
                    .params(id, place, decision.rule(), decision.outcome(), decision.reason())
                    .param(decision.person())
                    .param(decision.confidential())
                    .update();
        }
    }

    public List<Decision> planned(String id) {
        return sql.sql("select * from planned_decision where digitisation_id = ? order by place")
                .param(id)
                .query((row, number) -> Receipts.decision(row))
                .list();
    }

    /** The open digitisation of these inputs and settings, if any. It is told where its scans are now. */
    public Optional<String> takeUp(Submission submission) {
        Optional<String> open = sql.sql(
                        "select id from digitisation where fingerprint = ? and closed_at is null and refusal is null")
                .param(submission.fingerprint())
                .query((row, number) -> row.getString("id"))
                .optional();
        open.ifPresent(id -> describeFolder(id, submission));
        return open;
    }

    public Submission submission(String id) {
        Map<Key, String> values = sql
                .sql("select * from description where digitisation_id = ?")
                .param(id)
                .query((row, number) -> Map.entry(Key.valueOf(row.getString("field")), row.getString("typed")))
                .list()
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        List<Remark> remarks = sql.sql("select * from submitted_remark where digitisation_id = ? order by place")
                .param(id)
                .query((row, number) -> new Remark(row.getString("sentence"), row.getBoolean("worrying")))
                .list();
        List<SubmittedScan> scans = files(SCANS, id);
        List<SubmittedScan> companions = files(COMPANIONS, id);
        return sql.sql("select * from digitisation where id = ?")
                .param(id)
                .query((row, number) -> new Submission(
                        new Description(values),
                        Units.valueOf(row.getString("units")),
                        scans,
                        remarks,
                        row.getString("capture_sha256"),
                        companions,
                        row.getBoolean("finished_mesh")))
                .single();
    }

    public void refuse(String id, String reason) {
        sql.sql("update digitisation set refusal = ? where id = ?")
                .params(reason, id)
                .update();
    }

    /** Notes that it used a file which was erased. */
    public void erase(String id, String sentence) {
        sql.sql("update digitisation set erased = true, refusal = ? where id = ?")
                .params(sentence, id)
                .update();
    }

    public Optional<String> refusal(String id) {
        return optional("refusal", id);
    }

    /** Notes that the result has been handed over, so that the same submission would now begin afresh. */
    public void close(String id) {
        sql.sql("update digitisation set closed_at = current_timestamp where id = ?")
                .param(id)
                .update();
    }

    /** An object without a number of its own is known by its id. */
    private String objectKnownAs(@Nullable String identifier) {
        return sql.sql(
                        "select id from museum_object where identifier = :known union select id from museum_object where id = :known")
                .param("known", identifier)
                .query((row, number) -> row.getString("id"))
                .optional()
                .orElseGet(() -> {
                    String id = UUID.randomUUID().toString();
                    sql.sql("insert into museum_object values (?, ?)")
                            .param(id)
                            .param(identifier)
                            .update();
                    return id;
                });
    }

    private Optional<String> optional(String column, String id) {
        return sql.sql("select " + column + " from digitisation where id = ? and " + column + " is not null")
                .param(id)
                .query((row, number) -> row.getString(1))
                .optional();
    }

    private void clear(String table, String id) {
        sql.sql("delete from " + table + " where digitisation_id = ?").param(id).update();
    }

    private List<SubmittedScan> files(String table, String id) {
        return sql.sql("select * from " + table + " where digitisation_id = ? order by place")
                .param(id)
                .query((row, number) -> new SubmittedScan(
                        row.getString("name"), row.getString("sha256"), Path.of(URI.create(row.getString("source")))))
                .list();
    }

    private void putFiles(String table, String id, List<SubmittedScan> files) {
        clear(table, id);
        for (int place = 0; place < files.size(); place++) {
            SubmittedScan file = files.get(place);
            sql.sql("insert into " + table + " values (?, ?, ?, ?, ?)")
                    .params(
                            id,
                            place,
                            file.name(),
                            file.sha256(),
                            file.source().toUri().toString())
                    .update();
        }
    }

    private void describeFolder(String id, Submission submission) {
        putFiles(SCANS, id, submission.scans());
        putFiles(COMPANIONS, id, submission.companions());
        clear("submitted_remark", id);
        for (int place = 0; place < submission.remarks().size(); place++) {
            Remark remark = submission.remarks().get(place);
            sql.sql("insert into submitted_remark values (?, ?, ?, ?)")
                    .params(id, place, remark.sentence(), remark.worrying())
                    .update();
        }
    }
}
