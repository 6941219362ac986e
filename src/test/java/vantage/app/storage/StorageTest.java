package vantage.app.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.context.ApplicationContext;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.intake.Description;
import vantage.app.intake.Key;
import vantage.app.intake.Remark;
import vantage.app.intake.Submission;
import vantage.app.intake.SubmittedScan;
import vantage.app.intake.Units;
import vantage.ontology.account.CompletedStep;
import vantage.ontology.account.Decision;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.Figure;
import vantage.ontology.account.Stage;

class StorageTest {
    private static final String AWKWARD = "O'Neill\"; drop table receipt; -- 壺";

    @TempDir
    Path folder;

    private Servers servers = Servers.NONE;

    @ParameterizedTest(name = "on PostgreSQL: {0}")
    @ValueSource(booleans = {false, true})
    void whatWasSavedComesBackAfterTheFolderIsMoved(boolean shared) throws IOException {
        servers = shared ? Servers.of(TestServers.newDatabase()) : Servers.NONE;
        Path first = folder.resolve("first place");
        with(first, beans -> {
            String id = beans.getBean(Digitisations.class).begin(submission("here"));
            beans.getBean(Receipts.class).save(id, receipt());
            assertThatThrownBy(() -> beans.getBean(Receipts.class).save(id, receipt()))
                    .isInstanceOf(DuplicateKeyException.class);
        });

        with(Files.move(first, folder.resolve("second place")), beans -> {
            Digitisations digitisations = beans.getBean(Digitisations.class);
            String id = digitisations.takeUp(submission("there")).orElseThrow();
            assertThat(digitisations.submission(id)).isEqualTo(submission("there"));
            assertThat(beans.getBean(Receipts.class).of(id)).containsExactly(receipt());
        });
    }

    @ParameterizedTest(name = "on PostgreSQL: {0}")
    @ValueSource(booleans = {false, true})
    void closedAndRefusedDigitisationsAreNotTakenUpButShareTheirObject(boolean shared) {
        servers = shared ? Servers.of(TestServers.newDatabase()) : Servers.NONE;
        with(folder, beans -> {
            Digitisations digitisations = beans.getBean(Digitisations.class);
            digitisations.close(digitisations.begin(submission("here")));
            String refused = digitisations.begin(submission("here"));
            digitisations.refuse(refused, AWKWARD);

            assertThat(digitisations.takeUp(submission("here"))).isEmpty();
            assertThat(digitisations.refusal(refused)).contains(AWKWARD);
            assertThat(beans.getBean(JdbcClient.class)
                            .sql("select identifier from museum_object")
                            .query()
                            .singleColumn())
                    .containsExactly("007");
        });
    }

    @Test
    void aDatabaseThatWasNeverFinishedIsMadeAgain() throws IOException {
        DataFolder.open(folder, DataFolder.Use.WORK).close();
        Files.writeString(folder.resolve("vantage.unfinished"), "");
        Files.writeString(folder.resolve("vantage.mv.db"), "half a database");

        with(folder, beans -> beans.getBean(Digitisations.class).begin(submission("here")));

        with(
                folder,
                beans -> assertThat(beans.getBean(Digitisations.class).takeUp(submission("here")))
                        .isPresent());
    }

    private void with(Path path, Consumer<ApplicationContext> test) {
        try (DataFolder data = DataFolder.open(path, DataFolder.Use.WORK, servers);
                var beans = TestServers.storageOf(data)) {
            test.accept(beans);
        }
    }

    private Submission submission(String place) {
        return new Submission(
                new Description(Map.of(Key.ID, "007", Key.TITLE, AWKWARD)),
                Units.INCHES,
                List.of(new SubmittedScan("a b.ply", "0".repeat(64), folder.resolve(place + "/a b.ply"))),
                List.of(new Remark(AWKWARD, true)));
    }

    private static Receipt receipt() {
        var step = new CompletedStep(
                Stage.CLEAN,
                Instant.parse("2020-03-29T00:59:59.5Z"),
                Instant.parse("2020-03-29T01:00:01Z"),
                "Vantage",
                List.of(new DigitalFile(DigitalFile.Role.SCAN, AWKWARD, "1".repeat(64), "a/b", 1, 2, 3)),
                List.of(new DigitalFile(DigitalFile.Role.MASTER, "m", "2".repeat(64), "c/d", 5_000_000_000L, 5, 6)),
                List.of(new Figure("set", 0.1, Figure.Unit.MILLIMETRES)),
                List.of(new Figure("z", 1, Figure.Unit.NUMBER), new Figure("a", 0.5, Figure.Unit.SHARE)),
                List.of(new Decision("rule", "outcome", AWKWARD)));
        return new Receipt(
                "task",
                step,
                List.of(new Receipt.ScanFigure(AWKWARD, new Figure("of a scan", 7, Figure.Unit.DEGREES))),
                List.of(new Receipt.Concern(null, "look"), new Receipt.Concern(AWKWARD, "left out")),
                true);
    }
}
