package vantage.app.erasure;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.capture.account.CaptureAccount;
import vantage.app.intake.Submission;
import vantage.app.intake.SubmittedScan;
import vantage.app.pipeline.Ledger;
import vantage.app.production.Chronicle;
import vantage.app.production.Entry;
import vantage.app.storage.Digitisations;
import vantage.app.storage.FileStore;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Stage;

/** Reads the records that tie files to an object, and removes them. */
@Component
final class Belongings {
    private static final String VIEWS =
            " from capture_view v join capture_session s on s.capture_id = v.capture_id where object_number = ?";

    private final JdbcClient sql;
    private final Chronicle chronicle;
    private final Digitisations digitisations;
    private final Ledger ledger;
    private final FileStore store;

    Belongings(JdbcClient sql, Chronicle chronicle, Digitisations digitisations, Ledger ledger, FileStore store) {
        this.sql = sql;
        this.chronicle = chronicle;
        this.digitisations = digitisations;
        this.ledger = ledger;
        this.store = store;
    }

    List<Run> runs(Entry object) {
        return chronicle.editions(object).stream()
                .map(edition -> new Run(edition.id(), edition.erased(), given(edition.id()), steps(edition.id())))
                .toList();
    }

    /** Under every name by which they came, the uploads first. */
    List<Original> originals(String number, List<Run> runs) {
        List<Original> all = new ArrayList<>(sql.sql("select * from upload where identifier = ? order by id")
                .param(number)
                .query((row, place) -> upload(row))
                .list());
        runs.stream()
                .flatMap(run -> run.steps().stream())
                .flatMap(step -> step.outputs().stream())
                .filter(Run::isOriginal)
                .forEach(file -> all.add(new Original(file.name(), file.sha256(), file.bytes(), null)));
        Map<String, String> unprocessed = new LinkedHashMap<>();
        runs.stream()
                .filter(run -> !run.erased())
                .flatMap(run -> submitted(run.id()))
                .forEach(file -> unprocessed.put(file.sha256(), file.name()));
        sql.sql("select scan_sha256, scan_name" + VIEWS + " and scan_sha256 is not null")
                .param(number)
                .query(row -> {
                    unprocessed.put(row.getString(1), row.getString(2));
                });
        all.forEach(known -> unprocessed.remove(known.sha256()));
        unprocessed.forEach((sha256, name) ->
                store.sizeOf(sha256).ifPresent(bytes -> all.add(new Original(name, sha256, bytes, null))));
        return all;
    }

    /** The ids of the object's guided captures that took one of these scans. */
    List<String> capturesOf(String number, Set<String> sha256) {
        return sql
                .sql("select v.capture_id, scan_sha256" + VIEWS + " and scan_sha256 is not null order by 1")
                .param(number)
                .query((row, place) -> Map.entry(row.getString(1), row.getString(2)))
                .list()
                .stream()
                .filter(view -> sha256.contains(view.getValue()))
                .map(Map.Entry::getKey)
                .distinct()
                .toList();
    }

    /** Ends the object's claims to these files, but for those of other steps. The receipts keep their figures. */
    void disown(String number, Collection<String> sha256, List<Run.Step> steps) {
        for (String file : sha256) {
            for (String statement : List.of(
                    "delete from upload where identifier = :number and sha256 = :file",
                    "update tray_file set removed = true where identifier = :number and sha256 = :file",
                    """
                    update capture_view set scan_sha256 = null where scan_sha256 = :file and capture_id in (
                        select capture_id from capture_session where object_number = :number)""")) {
                sql.sql(statement).param("number", number).param("file", file).update();
            }
        }
        for (Run.Step step : steps) {
            step.files()
                    .map(DigitalFile::sha256)
                    .filter(sha256::contains)
                    .forEach(file -> sql.sql("delete from receipt_file where task_id = ? and sha256 = ?")
                            .params(step.taskId(), file)
                            .update());
        }
    }

    /** A guided capture's guess at the unseen surface goes with its scans. Its poses still serve those that are left. */
    void dropGuess(String id, Set<String> erased) {
        Optional.ofNullable(digitisations.submission(id).captureSha256())
                .flatMap(this::account)
                .filter(account -> erased.contains(account.guessed().sha256()))
                .map(account ->
                        store.put(out -> out.write(JsonMapper.shared().writeValueAsBytes(account.withoutGuess()))))
                .ifPresent(stored -> sql.sql("update digitisation set capture_sha256 = ? where id = ?")
                        .params(stored.sha256(), id)
                        .update());
    }

    /** Captures of the command line know no object, so they forget a scan once it has been destroyed. */
    void forgetViewsOf(String sha256) {
        sql.sql("update capture_view set scan_sha256 = null where scan_sha256 = ?")
                .param(sha256)
                .update();
    }

    private Set<String> given(String id) {
        Set<String> given = new HashSet<>();
        submitted(id).forEach(file -> given.add(file.sha256()));
        ledger.history(id).corrections().handBacks().stream()
                .flatMap(handBack -> handBack.files().stream())
                .forEach(file -> given.add(file.sha256()));
        return given;
    }

    private Stream<SubmittedScan> submitted(String id) {
        Submission submission = digitisations.submission(id);
        return Stream.concat(submission.scans().stream(), submission.companions().stream());
    }

    private List<Run.Step> steps(String id) {
        return sql.sql("select * from receipt where digitisation_id = ? order by id")
                .param(id)
                .query((row, place) -> new Run.Step(
                        row.getString("task_id"),
                        Stage.valueOf(row.getString("stage")),
                        !row.getBoolean("superseded"),
                        withGuess(files(row.getString("task_id"), false)),
                        files(row.getString("task_id"), true)))
                .list();
    }

    /** Only the account of a capture names its guess at the unseen surface, which a step may never have read. */
    private List<DigitalFile> withGuess(List<DigitalFile> inputs) {
        List<DigitalFile> all = new ArrayList<>(inputs);
        inputs.stream()
                .filter(file -> file.role() == Role.INTERMEDIATE && file.name().equals(Run.CAPTURE))
                .findFirst()
                .flatMap(file -> account(file.sha256()))
                .map(account -> account.guessed().sha256())
                .ifPresent(guess -> store.sizeOf(guess)
                        .ifPresent(bytes -> all.add(new DigitalFile(
                                Role.INTERMEDIATE, "best-guess.ply", guess, "application/ply", bytes, 0, 0))));
        return all;
    }

    private Optional<CaptureAccount> account(String sha256) {
        return Optional.of(sha256)
                .filter(store::isIntact)
                .map(intact -> JsonMapper.shared().readValue(store.pathOf(intact), CaptureAccount.class));
    }

    private List<DigitalFile> files(String task, boolean outputs) {
        return sql.sql("select * from receipt_file where task_id = ? and is_output = ? order by id")
                .params(task, outputs)
                .query(DigitalFile.class)
                .list();
    }

    private static Original upload(ResultSet row) throws SQLException {
        Timestamp at = row.getTimestamp("uploaded_at");
        return new Original(
                row.getString("name"),
                row.getString("sha256"),
                row.getLong("bytes"),
                at == null ? null : at.toInstant());
    }
}
