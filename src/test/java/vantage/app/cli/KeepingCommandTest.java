package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.OffsetDateTime;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.cli.keeping.KeepingCommand;
import vantage.app.erasure.Eraser;
import vantage.app.files.Content;
import vantage.app.files.Folders;
import vantage.app.keeping.Keeper;
import vantage.app.keeping.Restoring;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.production.ScanDesk;
import vantage.app.publication.Format;
import vantage.app.publication.Publications;
import vantage.app.publication.Specimens;
import vantage.app.service.RunningService;
import vantage.app.storage.DataFolder;
import vantage.app.storage.FileStore;
import vantage.app.storage.Servers;
import vantage.app.storage.TestServers;
import vantage.processes.Workflow;

/** Backs up the service that the other tests have filled, while it runs. */
class KeepingCommandTest {
    private static final RunningService SERVICE = RunningService.shared();
    private static final String PUBLISHED = "kept/Öl 1";
    private static final String WAITING = "kept/2";

    @TempDir
    static Path backups;

    private static String key;
    private static String stored;

    @TempDir
    Path scratch;

    @BeforeAll
    static void backUp() throws IOException {
        key = Specimens.in(SERVICE).published(PUBLISHED, null, "A jug, 'kept' \uD83C\uDFFA");
        SERVICE.bean(Publications.class).record(key, Format.values()[0]).orElseThrow();
        Specimens.in(SERVICE).waiting(WAITING, Specimens.described("Waits"));
        stored = SERVICE.bean(FileStore.class).put(Content.ofText("kept")).sha256();
        Files.writeString(
                Files.createDirectories(SERVICE.folder().resolve("notes")).resolve("a note.txt"), "mine");

        Run run = Run.of("backup", backups, "--data", SERVICE.folder());
        assertThat(run.out()).as(run.err()).contains("Backed up the records");
    }

    @Test
    void aRestoredFolderHasTheRecordsFilesAndRunningObjectsAndCountsOn() {
        Path folder = scratch.resolve("restored here");
        assertThat(Run.of("restore", backups, "--data", folder).out()).contains("Restored the records");

        assertIsAsBackedUp(folder, Servers.NONE);
        assertThat(Run.of("export", "--out", scratch.resolve("out"), "--data", folder)
                        .err())
                .contains("reopen the collection");
        assertThat(scratch.resolve("out/europeana.zip")).doesNotExist();
        assertThat(Run.of("restore", backups, "--data", folder).err()).contains("replaces nothing");
        assertThat(Run.of("backup", backups, "--data", folder).err()).contains("backups of another data folder");
    }

    @Test
    void itMovesFromH2IntoPostgresqlAndABucketAndBackAndOutlivesItsFolder() throws IOException {
        Servers servers = Servers.of(TestServers.newDatabaseAndStore());
        Restoring.restore(backups, scratch.resolve("shared"), servers, KeepingCommand::start);
        try (DataFolder data = DataFolder.open(scratch.resolve("shared"), DataFolder.Use.WORK, servers);
                var beans = KeepingCommand.start(data)) {
            beans.getBean(Keeper.class).backUp(scratch.resolve("second"));
            assertThat(beans.getBean(JdbcClient.class)
                            .sql("delete from unchecked_restore")
                            .update())
                    .as("closed by the restore, and now reopened")
                    .isOne();
            beans.getBean(JdbcClient.class)
                    .sql("insert into shoot_check values ('since', '', '')")
                    .update();
        }
        Restoring.restore(scratch.resolve("second"), scratch.resolve("own"), Servers.NONE, KeepingCommand::start);

        assertIsAsBackedUp(scratch.resolve("own"), Servers.NONE);

        Path again = scratch.resolve("in place of shared");
        assertThatThrownBy(() -> Restoring.rejoin(backups, again, servers, KeepingCommand::start))
                .hasMessageContaining("is not of the database");
        Restoring.rejoin(scratch.resolve("second"), again, servers, KeepingCommand::start);
        assertIsAsBackedUp(again, servers);
        try (DataFolder data = DataFolder.open(again, DataFolder.Use.WORK, servers);
                var beans = KeepingCommand.start(data)) {
            assertThat(beans.getBean(JdbcClient.class)
                            .sql("select identifier from shoot_check")
                            .query(String.class)
                            .list())
                    .contains("since");
            assertThat(beans.getBean(JdbcClient.class)
                            .sql("select * from unchecked_restore")
                            .query()
                            .listOfRows())
                    .as("rejoining closes nothing")
                    .isEmpty();
        }
    }

    @Test
    void decayIsNamedNeverBackedUpAndMendedFromABackup() throws IOException {
        FileStore store = SERVICE.bean(FileStore.class);
        String model = SERVICE.bean(Publications.class).files(key).get(0).sha256();
        Files.writeString(store.pathOf(stored), "kepT");
        Files.move(store.pathOf(model), scratch.resolve("aside"));

        Run found = Run.of("verify", "--data", SERVICE.folder());
        Run saved = Run.of("backup", scratch.resolve("later"), "--data", SERVICE.folder());
        Run mended = Run.of("verify", "--mend-from", backups, "--data", SERVICE.folder());

        assertThat(found.status()).isEqualTo(ExitStatus.LOOK);
        assertThat(found.out()).contains(stored + " (a working file) is damaged", PUBLISHED, model);
        assertThat(saved.status()).isEqualTo(ExitStatus.LOOK);
        assertThat(scratch.resolve("later/files/" + stored.substring(0, 2) + "/" + stored))
                .doesNotExist();
        assertThat(mended.out()).contains("Mended 2").doesNotContain(stored, model);
        assertThat(store.pathOf(stored)).hasContent("kept");
        assertThat(store.pathOf(model)).hasSameBinaryContentAs(scratch.resolve("aside"));
    }

    @Test
    void backupsLoseWhatWasErasedSaySoAndKeepWhatIsUploadedAgain() throws IOException {
        Entry object = SERVICE.bean(Directory.class).get(WAITING);
        Path upload = Files.writeString(scratch.resolve("e.jpg"), "backed up, then erased");
        String file = SERVICE.bean(ScanDesk.class).add(object, upload).sha256();
        Keeper keeper = SERVICE.bean(Keeper.class);
        FileStore store = SERVICE.bean(FileStore.class);
        Path folder = scratch.resolve("backups");
        keeper.backUp(folder);
        Path earlier = firstSnapshotIn(folder);
        Eraser eraser = SERVICE.bean(Eraser.class);
        String seal = eraser.plan(WAITING, Set.of(file)).seal();
        eraser.erase(WAITING, new Eraser.Order(Set.of(file), "Wrong", seal, WAITING), "Somebody");

        assertThat(keeper.verify(folder).faults()).noneMatch(fault -> fault.contains(file));
        assertThat(store.sizeOf(file)).isEmpty();
        keeper.backUp(folder);
        assertThat(Run.of("restore", earlier, "--data", scratch.resolve("restored"))
                        .out())
                .contains(file + " (e.jpg of " + WAITING + ") was erased on purpose");

        SERVICE.bean(ScanDesk.class).add(object, upload);
        keeper.backUp(folder);
        store.delete(file);
        assertThat(keeper.backUp(folder).faults()).anyMatch(fault -> fault.contains(file));
        assertThat(Run.of("restore", folder, "--data", scratch.resolve("latest"))
                        .out())
                .as("the copy of an earlier night serves")
                .contains("Restored")
                .doesNotContain(file);
        keeper.verify(folder);
        assertThat(store.isIntact(file)).isTrue();
    }

    @Test
    void aDamagedBackupIsRefusedBeforeAnythingIsMadeAndStopsNoLaterOne() throws IOException {
        Path snapshot = firstSnapshotIn(backups);
        byte[] bytes = Files.readAllBytes(snapshot);
        Path alone = Files.write(scratch.resolve(snapshot.getFileName()), bytes);
        assertThat(Run.of("verify", "--backup", backups).status()).isZero();
        assertThat(Run.of("verify", "--backup", alone).out()).contains(stored + " is damaged or missing");

        Arrays.fill(bytes, 60, 70, (byte) 1);
        Files.write(alone, bytes);

        assertThat(Run.of("restore", alone, "--data", scratch.resolve("new")).err())
                .contains("is damaged");
        assertThat(scratch.resolve("new")).doesNotExist();
        assertThat(SERVICE.bean(Keeper.class).backUp(scratch).summary()).contains("Backed up");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anEmptyFolderThatSomebodyMadeForBackupsIsClosedToOthers() throws IOException {
        Files.setPosixFilePermissions(scratch, PosixFilePermissions.fromString("rwxr-xr-x"));

        SERVICE.bean(Keeper.class).backUp(scratch);

        assertThat(Files.getPosixFilePermissions(scratch)).isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    @Test
    void aRestoreThatWasCutShortCannotBeTakenForTheWork() throws IOException {
        DataFolder.openToRestore(scratch, Servers.NONE, "14").close();

        assertThat(Run.of("verify", "--data", scratch).err()).contains("did not finish");
    }

    @Test
    void aBackupGoesNeitherAmongOtherFilesNorIntoTheDataFolder() throws IOException {
        Files.writeString(scratch.resolve("thesis.odt"), "");

        assertThat(Run.of("backup", scratch, "--data", SERVICE.folder()).err()).contains("holds other files");
        assertThat(Run.of("backup", SERVICE.folder().resolve("b"), "--data", SERVICE.folder())
                        .err())
                .contains("inside the data folder");
    }

    private static Path firstSnapshotIn(Path folder) throws IOException {
        return Folders.visibleEntries(folder).stream()
                .filter(file -> file.toString().endsWith(".zip"))
                .findFirst()
                .orElseThrow();
    }

    private static void assertIsAsBackedUp(Path folder, Servers servers) {
        try (DataFolder data = DataFolder.open(folder, DataFolder.Use.WORK, servers);
                var beans = KeepingCommand.start(data)) {
            JdbcClient sql = beans.getBean(JdbcClient.class);
            JdbcClient original = SERVICE.bean(JdbcClient.class);
            assertThat(factsIn(sql)).isNotEmpty().isEqualTo(factsIn(original));
            String waiting = original.sql(
                            "select d.id from digitisation d join museum_object o on o.id = d.object_id where identifier = ?")
                    .param(WAITING)
                    .query(String.class)
                    .single();
            assertThat(beans.getBean(Workflow.class).standing(waiting))
                    .isEqualTo(SERVICE.bean(Workflow.class).standing(waiting));
            assertThat(beans.getBean(FileStore.class).pathOf(stored)).hasContent("kept");
            assertThat(folder.resolve("notes/a note.txt")).hasContent("mine");
            assertThat(sql.sql(
                                    "insert into figure (task_id, is_setting, label, amount, unit) select min(task_id), false, '', 0, '' from receipt")
                            .update())
                    .isOne();
        }
    }

    /** A value of each kind. */
    private static List<String> factsIn(JdbcClient sql) {
        return sql.sql("""
                        select p.title, r.started_at, r.doubtful, f.amount, f.scan, e.content from publication p
                        join receipt r on r.digitisation_id = p.digitisation_id join figure f on f.task_id = r.task_id
                        join published_record e on e.public_key = p.public_key
                        where p.identifier = ? and f.label <> '' order by f.id, e.name""")
                .param(PUBLISHED)
                .query((row, number) -> Arrays.asList(
                                row.getString(1),
                                row.getObject(2, OffsetDateTime.class).toInstant(),
                                row.getBoolean(3),
                                row.getDouble(4),
                                row.getString(5),
                                Arrays.hashCode(row.getBytes(6)))
                        .toString())
                .list();
    }
}
