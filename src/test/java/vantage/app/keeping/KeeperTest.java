package vantage.app.keeping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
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

    @Test
    void aBackupOfEarlierTablesIsBroughtUpToDateBeforeItsFilesAreLookedFor() throws IOException {
        String lost = Sha256.of("a scan");
        Path snapshot = scratch.resolve("records.zip");
        Map<String, String> entries =
                Map.of(Snapshot.LABEL, """
                        {"format": 2, "tables": "14", "installation": "earlier", "begun": "2026-01-01T00:00:00Z", "ownFiles": {}}""", Snapshot.STORED, "", Snapshot.TABLES + "tray_file", """
                        ["identifier", "tray", "name", "sha256", "bytes", "removed"]
                        ["1887.12", "", "a.ply", "%s", "6", "false"]""".formatted(lost));
        try (var zip = new ZipOutputStream(Files.newOutputStream(snapshot))) {
            for (Map.Entry<String, String> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                Content.ofText(entry.getValue()).writeTo(zip);
            }
        }

        Report report = Restoring.restore(snapshot, scratch.resolve("restored"), Servers.NONE, folder -> {
            var started = TestServers.storageOf(folder);
            started.registerBean(Keeper.class);
            return started;
        });

        assertThat(report.faults()).containsExactly("The file " + lost + " (a.ply of 1887.12) is missing.");
    }
}
