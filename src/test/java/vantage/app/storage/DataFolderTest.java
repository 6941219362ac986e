package vantage.app.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import vantage.app.files.Content;
import vantage.app.storage.DataFolder.Use;

class DataFolderTest {
    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void otherPeopleOnTheComputerAreKeptOutButNotAGroupThatIsLetInLater(@TempDir Path own) throws IOException {
        Files.setPosixFilePermissions(own, PosixFilePermissions.fromString("rwxr-xr-x"));
        DataFolder.open(own, DataFolder.Use.WORK).close();
        assertThat(Files.getPosixFilePermissions(own)).isEqualTo(PosixFilePermissions.fromString("rwx------"));

        Files.setPosixFilePermissions(own, PosixFilePermissions.fromString("rwxr-xr-x"));
        DataFolder.open(own, DataFolder.Use.WORK).close();
        assertThat(Files.getPosixFilePermissions(own)).isEqualTo(PosixFilePermissions.fromString("rwxr-x---"));
    }

    @Test
    void aNewerFormatIsRefusedUntouched() throws IOException {
        Path label = Files.writeString(folder.resolve("vantage.properties"), "format=99\n");

        assertThatThrownBy(() -> DataFolder.open(folder, Use.WORK)).hasMessageContaining("newer Vantage");

        assertThat(folder.toFile().list()).containsExactly("vantage.properties");
        assertThat(label).hasContent("format=99");
    }

    @Test
    void aFolderOfOtherFilesIsRefusedButOneWithOnlyALogIsNot() throws IOException {
        Files.writeString(DataFolder.logOf(folder), "");
        Path thesis = Files.writeString(folder.resolve("thesis.doc"), "");
        assertThatThrownBy(() -> DataFolder.open(folder, Use.WORK)).hasMessageContaining("not a data folder");

        Files.delete(thesis);
        DataFolder.open(folder, Use.WORK).close();
        assertThat(DataFolder.isAt(folder)).isTrue();
    }

    @Test
    void aPathCannotSmuggleSettingsToTheDatabase() {
        assertThatThrownBy(() -> DataFolder.open(folder.resolve("a;MODE=MySQL"), Use.WORK))
                .hasMessageContaining("semicolon");
    }

    @Test
    void theDemoMayComeBackUntilRealWorkIsDoneThere() {
        DataFolder.open(folder, Use.DEMO).close();
        DataFolder.open(folder, Use.DEMO).close();
        DataFolder.open(folder, Use.WORK).close();

        assertThatThrownBy(() -> DataFolder.open(folder, Use.DEMO)).hasMessageContaining("real work");
    }

    @Test
    void theStoreNamesFilesByTheirHashAndKeepsNothingOfAFailedWrite() throws IOException {
        try (DataFolder data = DataFolder.open(folder, Use.WORK)) {
            var store = new FileStore(data);
            assertThatThrownBy(() -> store.put(out -> {
                        out.write(new byte[100_000]);
                        throw new IOException("No space left on device");
                    }))
                    .isInstanceOf(UncheckedIOException.class);
            assertThat(folder.resolve("files")).isEmptyDirectory();

            FileStore.Stored stored = store.put(Content.ofText("abc"));

            assertThat(stored)
                    .isEqualTo(new FileStore.Stored(
                            "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad", 3));
            assertThat(store.pathOf(stored.sha256())).hasContent("abc");
        }
    }
}
