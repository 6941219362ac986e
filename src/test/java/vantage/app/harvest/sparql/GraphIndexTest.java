package vantage.app.harvest.sparql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vantage.app.publication.Publications;
import vantage.app.publication.Specimens;
import vantage.app.service.RunningService;
import vantage.app.storage.DataFolder;
import vantage.ontology.sparql.QueryRefusedException;

class GraphIndexTest {
    private static final RunningService SERVICE = RunningService.shared();
    private static final String QUERY = "ASK { ?object <http://purl.org/dc/elements/1.1/identifier> 'indexed.1' }";

    @TempDir
    Path folder;

    private DataFolder data;
    private GraphIndex index;

    @BeforeAll
    static void publish() {
        Specimens.in(SERVICE).published("indexed.1", null, "An indexed jug");
    }

    @BeforeEach
    void open() {
        data = DataFolder.open(folder, DataFolder.Use.WORK);
        index = new GraphIndex(SERVICE.bean(Publications.class), data);
    }

    @AfterEach
    void close() {
        index.close();
        data.close();
    }

    @Test
    void whatACrashLeftHalfWrittenIsMadeAgain() throws Exception {
        Files.writeString(
                Files.createDirectories(folder.resolve("sparql/Data-0001")).resolve("GSPO.bpt"), "torn");
        Files.createFile(folder.resolve("sparql.unfinished"));

        assertThat(answer()).contains("true");
        assertThat(folder.resolve("sparql.unfinished")).doesNotExist();
    }

    @Test
    void theRoomOfOldVersionsIsGivenBack() throws Exception {
        Path waste = Files.createDirectories(folder.resolve("sparql")).resolve("waste");
        try (var sparse = new RandomAccessFile(waste.toFile(), "rw")) {
            sparse.setLength(2L << 30);
        }

        assertThat(answer()).contains("true");
        assertThat(waste).doesNotExist();
    }

    @Test
    void anIndexMayNotFillTheDisk() throws Exception {
        Files.createDirectories(folder.resolve("sparql"));

        assertThat(new IndexFolder(folder).hasRoomFor(1)).isTrue();
        assertThat(new IndexFolder(folder).hasRoomFor(Integer.MAX_VALUE)).isFalse();
    }

    @Test
    void aQueryThatComesAsTheServiceStopsIsToldToComeBackAndOpensNothing() {
        index.close();

        assertThatThrownBy(() -> index.ask(QUERY, List.of()))
                .isInstanceOfSatisfying(
                        QueryRefusedException.class,
                        refused -> assertThat(refused.reason()).isEqualTo(QueryRefusedException.Reason.BUSY));
        assertThat(folder.resolve("sparql")).doesNotExist();
    }

    private String answer() {
        AtomicReference<String> text = new AtomicReference<>();
        RunningService.await("the index has caught up", () -> {
            try {
                text.set(index.ask(QUERY, List.of()).text());
                return true;
            } catch (QueryRefusedException behind) {
                return false;
            } catch (InterruptedException | ExecutionException e) {
                throw new AssertionError(e);
            }
        });
        return text.get();
    }
}
