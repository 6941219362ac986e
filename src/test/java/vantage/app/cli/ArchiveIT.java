package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import vantage.app.files.Folders;

/** Unpacks what {@code mvn package} made, far from the checkout, and runs it. */
@DisabledOnOs(OS.WINDOWS)
class ArchiveIT {
    @TempDir
    private static Path folder;

    private static Path home;

    @BeforeAll
    static void unpack() throws IOException {
        home = folder.resolve("my programs");
        Path archive = Path.of(System.getProperty("vantage.archive"));
        try (FileSystem zip = FileSystems.newFileSystem(archive, Map.of("enablePosixFileAttributes", true))) {
            Path top = zip.getPath(Folders.nameOf(archive).replace(".zip", ""));
            try (Stream<Path> entries = Files.walk(top)) {
                for (Path entry : entries.toList()) {
                    Path copy =
                            Files.copy(entry, home.resolve(top.relativize(entry).toString()));
                    Files.setPosixFilePermissions(copy, Files.getPosixFilePermissions(entry));
                }
            }
        }
    }

    /** Preparing makes a whole model, and with -Xshare:on Java refuses to start without the classes that it stores. */
    @Test
    void preparesItselfAndRunsThroughALinkInTurkish() throws Exception {
        Files.writeString(folder.resolve("a scan.xyz"), "0 0 0\n1.5 0 0\n0 2.5 0\n0 0 3.5\n");
        Path link = Files.createSymbolicLink(folder.resolve("link"), home.resolve("vantage"));
        var launcher = new ProcessBuilder(link.toString(), "inspect", "a scan.xyz", "--json");
        launcher.environment()
                .putAll(Map.of(
                        "JAVA_HOME", System.getProperty("java.home"),
                        "JAVA_OPTS", "-Xshare:on",
                        "JAVA_TOOL_OPTIONS", "-Duser.language=tr -Duser.country=TR"));

        Run run = Run.toItsEnd(launcher.directory(folder.toFile()).start());

        assertThat(run.status()).as(run.err()).isZero();
        assertThat(run.json().at("/files/0/max/0").asDouble()).isEqualTo(1.5);
    }

    @Test
    void everyLibraryIsInTheListOfLicences() throws IOException {
        String licences = Files.readString(home.resolve("LICENCES.txt"));
        List<String> libraries = Folders.visibleEntries(home.resolve("lib")).stream()
                .map(Folders::nameOf)
                .filter(jar -> !jar.startsWith("vantage-"))
                .toList();

        assertThat(libraries).isNotEmpty().allMatch(licences::contains);
    }

    @Test
    void holdsTheManualAndWhatOtherSystemsNeed() {
        assertThat(List.of("docs/install.md", "deploy/vantage.service", "deploy/Containerfile", "deploy/compose.yaml"))
                .allMatch(name -> Files.isRegularFile(home.resolve(name)));
        assertThat(home.resolve("vantage.cmd")).content().startsWith("@echo off\r\n");
    }
}
