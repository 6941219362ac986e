package vantage.app.keeping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import vantage.app.files.Content;
import vantage.app.files.Sha256;
import vantage.app.storage.DataFolder;
import vantage.app.storage.FileStore;
import vantage.app.storage.Servers;
import vantage.app.storage.TestServers;

class KeeperTest {
    @TempDir
    Path scratch;

    private DataFolder data;
    private AnnotationConfigApplicationContext beans;
    private Keeper keeper;

    @BeforeEach
    void open() {
        data = DataFolder.open(scratch.resolve("data"), DataFolder.Use.WORK, Servers.NONE);
        beans = TestServers.storageOf(data);
        beans.registerBean(Keeper.class);
        keeper = beans.getBean(Keeper.class);
    }

    @AfterEach
    void close() {
        beans.close();
        data.close();
    }

    @Test
    void aFileThatCannotBeReadIsNamedAndStopsNothing() throws IOException {
        FileStore store = beans.getBean(FileStore.class);
        store.put(Content.ofText("sound"));
        String decayed = store.put(Content.ofText("on a bad sector")).sha256();
        keeper.backUp(scratch.resolve("before"));
        Path file = store.pathOf(decayed);
        assumeTrue(file.toFile().setReadable(false, false) && !Files.isReadable(file), "root can read any file");

        Report saved = keeper.backUp(scratch.resolve("after"));

        assertThat(saved.files()).isOne();
        assertThat(saved.faults()).singleElement().asString().contains(decayed);
        assertThat(keeper.verify(null).faults()).singleElement().asString().contains(decayed);
        assertThat(keeper.verify(scratch.resolve("before")).summary()).contains("Mended 1");
        assertThat(file).hasContent("on a bad sector");
    }

    @Test
    void aDecayedModelOfTheLibraryIsNamedNeverBackedUpAndMended() throws IOException {
        String sha256 = Sha256.of("a pot");
        String path = "library/models/" + sha256 + ".ply";
        Path model = data.path().resolve(path);
        Path backups = scratch.resolve("backups");
        Files.createDirectories(model.getParent());
        Files.writeString(model, "a pot");
        keeper.backUp(backups);
        Files.writeString(model, "a poT");

        keeper.backUp(backups);

        try (Snapshot latest = Snapshot.open(backups)) {
            assertThat(latest.label.ownFiles()).containsEntry(path, sha256);
        }
        assertThat(keeper.backUp(scratch.resolve("new")).faults())
                .singleElement()
                .asString()
                .contains(path);
        assertThat(keeper.verify(null).faults()).containsExactly(path + " is damaged.");
        assertThat(keeper.verify(backups).faults()).isEmpty();
        assertThat(model).hasContent("a pot");
    }
}
