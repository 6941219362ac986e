package vantage.app.storage;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.RowMapper;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.storage.Receipt.Concern;
import vantage.app.storage.Receipt.ScanFigure;
import vantage.ontology.account.CompletedStep;
import vantage.ontology.account.Decision;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Figure;
import vantage.ontology.account.Stage;

/** The receipts of steps, with their files, figures and decisions. The records and the report derive from these. */
public final class Receipts {
    private final JdbcClient sql;
    private final TransactionTemplate transactions;

    Receipts(JdbcClient sql, TransactionTemplate transactions) {
        this.sql = sql;
        this.transactions = transactions;
    }

    /** Saves all of the receipt or none of it. A task can have only one. */
    public void save(String digitisationId, Receipt receipt) {
        String task = receipt.taskId();
        CompletedStep step = receipt.step();
        transactions.executeWithoutResult(transaction -> {
            insert(
                    "receipt (task_id, topic, digitisation_id, stage, started_at, ended_at, software, doubtful)",
                    task,
                    receipt.topic(),
                    digitisationId,
                    step.stage().name(),
                    step.start().atOffset(ZoneOffset.UTC),
                    step.end().atOffset(ZoneOffset.UTC),
                    step.software(),
                    receipt.doubtful());
            step.inputs().forEach(file -> saveFile(task, false, file));
            step.outputs().forEach(file -> saveFile(task, true, file));
            step.settings().forEach(setting -> saveFigure(task, true, null, setting));
            step.figures().forEach(figure -> saveFigure(task, false, null, figure));
            receipt.scanFigures().forEach(figure -> saveFigure(task, false, figure.scan(), figure.figure()));
            for (Decision made : step.decisions()) {
                insert(
                        "decision (task_id, rule, outcome, reason, person, confidential)",
                        task,
                        made.rule(),
                        made.outcome(),
                        made.reason(),
                        made.person(),
                        made.confidential());
            }
            for (Concern concern : receipt.concerns()) {
                insert("concern (task_id, scan, sentence)", task, concern.scan(), concern.sentence());
            }
        });
    }

    /** Those that stand, in the order in which the steps ran. */
    public List<Receipt> of(String digitisationId) {
        return transactions.execute(
                transaction -> sql.sql("select * from receipt where digitisation_id = ? and not superseded order by id")
                        .param(digitisationId)
                        .query((row, number) -> receipt(row))
                        .list());
    }

    /** Sets aside the receipts of this stage and the later ones. */
    public void supersede(String digitisationId, Stage from) {
        sql.sql("update receipt set superseded = true where digitisation_id = :id and stage in (:stages)")
                .param("id", digitisationId)
                .param(
                        "stages",
                        Arrays.stream(Stage.values())
                                .dropWhile(stage -> stage != from)
                                .map(Stage::name)
                                .toList())
                .update();
    }

    static Decision decision(ResultSet row) throws SQLException {
        return new Decision(
                row.getString("rule"),
                row.getString("outcome"),
                row.getString("reason"),
                row.getString("person"),
                row.getString("confidential"));
    }

    private void saveFile(String task, boolean isOutput, DigitalFile file) {
        insert(
                "receipt_file (task_id, is_output, role, name, sha256, media_type, bytes, points, triangles)",
                task,
                isOutput,
                file.role().name(),
                file.name(),
                file.sha256(),
                file.mediaType(),
                file.bytes(),
                file.points(),
                file.triangles());
    }

    private void saveFigure(String task, boolean isSetting, @Nullable String scan, Figure figure) {
        insert(
                "figure (task_id, is_setting, scan, label, amount, unit)",
                task,
                isSetting,
                scan,
                figure.label(),
                figure.value(),
                figure.unit().name());
    }

    private void insert(String tableAndColumns, @Nullable Object... values) {
        sql.sql("insert into " + tableAndColumns + " values (?" + ", ?".repeat(values.length - 1) + ")")
                .params(Arrays.asList(values))
                .update();
    }

    private Receipt receipt(ResultSet head) throws SQLException {
        String task = head.getString("task_id");
        var step = new CompletedStep(
                Stage.valueOf(head.getString("stage")),
                head.getObject("started_at", OffsetDateTime.class).toInstant(),
                head.getObject("ended_at", OffsetDateTime.class).toInstant(),
                head.getString("software"),
                rows(task, "receipt_file where not is_output and", (row, number) -> file(row)),
                rows(task, "receipt_file where is_output and", (row, number) -> file(row)),
                rows(task, "figure where is_setting and", (row, number) -> figure(row)),
                rows(task, "figure where not is_setting and scan is null and", (row, number) -> figure(row)),
                rows(task, "decision where", (row, number) -> decision(row)));
        return new Receipt(
                task,
                head.getString("topic"),
                step,
                rows(
                        task,
                        "figure where scan is not null and",
                        (row, number) -> new ScanFigure(row.getString("scan"), figure(row))),
                rows(
                        task,
                        "concern where",
                        (row, number) -> new Concern(row.getString("scan"), row.getString("sentence"))),
                head.getBoolean("doubtful"));
    }

    private <T> List<T> rows(String task, String tableAndCondition, RowMapper<T> mapper) {
        return sql.sql("select * from " + tableAndCondition + " task_id = ? order by id")
                .param(task)
                .query(mapper)
                .list();
    }

    private static DigitalFile file(ResultSet row) throws SQLException {
        return new DigitalFile(
                DigitalFile.Role.valueOf(row.getString("role")),
                row.getString("name"),
                row.getString("sha256"),
                row.getString("media_type"),
                row.getLong("bytes"),
                row.getLong("points"),
                row.getLong("triangles"));
    }

    private static Figure figure(ResultSet row) throws SQLException {
        return new Figure(row.getString("label"), row.getDouble("amount"), Figure.Unit.valueOf(row.getString("unit")));
    }
}
