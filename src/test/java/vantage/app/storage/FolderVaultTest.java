package vantage.app.storage;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import vantage.app.files.Sha256;

class FolderVaultTest {
    @TempDir
    Path folder;

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Windows cannot open a folder")
    void theFoldersThatLeadToAKeptFileAreFlushed() throws IOException {
        Path root = folder.resolve("files");
        var vault = new FolderVault(root);
        Path part = Files.writeString(root.resolve("a.part"), "a");
        var stored = new FileStore.Stored(Sha256.of(part), 1);
        Path events = folder.resolve("events.jfr");

        try (var recording = new Recording()) {
            recording.enable("jdk.FileForce").withoutThreshold();
            recording.start();
            vault.keep(part, stored);
            recording.dump(events);
        }

        assertThat(RecordingFile.readAllEvents(events))
                .map(event -> event.getString("path"))
                .contains(vault.pathOf(stored.sha256()).getParent().toString(), root.toString(), folder.toString());
    }
}
