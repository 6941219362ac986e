package vantage.app;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.app.files.Folders;

/** Runs the real scripts in a pretend project, with a Java that lists its arguments and a Maven that counts its builds. */
@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
    private static final String JAVA = """
            case $* in
                -version) echo 'openjdk version "17.0.2"' >&2 ;;
                -Xshare:on*) exit 1 ;;
                *prepare) echo prepared >>"${0%/*}/preparations"; exit 1 ;;
                *serve) echo "$@"; read -r stop ;;
                *) printf '%s\\n' "$@"; exit 3 ;;
            esac""";
    private static final String MAVEN = """
            echo noise; echo built >>builds; sleep 0.3
            rm -rf src/target/vantage; mkdir src/target/vantage
            cp launcher src/target/vantage/vantage; cp builds src/target/vantage/vantage.jar""";

    @TempDir
    Path home;

    private Path project;

    @BeforeEach
    void layOutProject() throws IOException {
        Path root = Path.of(System.getProperty("vantage.root"));
        project = Files.createDirectories(home.toRealPath().resolve("my project"));
        Files.copy(root.resolve("vantage"), project.resolve("vantage"), COPY_ATTRIBUTES);
        Files.copy(root.resolve("src/main/launcher/vantage"), project.resolve("launcher"), COPY_ATTRIBUTES);
        Files.createSymbolicLink(home.resolve("link"), Path.of("my project/vantage"));
        Files.createDirectories(project.resolve("engine/src/main"));
        Files.writeString(project.resolve("engine/src/main/A.java"), "");
        tool("java", JAVA);
        tool("mvn", MAVEN);
    }

    @Test
    void passesArgumentsOptionsAndStatusThroughALink() throws Exception {
        Process run = launch("inspect", "a b.ply");
        List<String> given = run.inputReader().lines().toList();

        assertThat(given)
                .endsWith("-Xmx1g", "-Dx=*", "-jar", copies().get(0) + "/vantage.jar", "inspect", "a b.ply")
                .doesNotContain("noise")
                .noneMatch(line -> line.startsWith("Building"));
        assertThat(run.waitFor()).isEqualTo(3);
    }

    @Test
    void aRunningServiceKeepsItsBuildAndAnIdleBuildIsRemoved() throws Exception {
        Process service = launch("serve");
        String started = service.inputReader().readLine();
        Path first = copies().get(0);
        assertThat(started).contains(first + "/vantage.jar");

        editASource();
        launch().waitFor();
        assertThat(copies()).hasSize(2);
        assertThat(first.resolve("vantage.jar")).hasContent("built");

        service.getOutputStream().close();
        service.waitFor();
        editASource();
        launch().waitFor();
        assertThat(copies()).hasSize(1).doesNotContain(first);
    }

    @Test
    void preparesOnceForEachJavaEvenIfThatFailsButNotForHelp() throws Exception {
        Path preparations = home.resolve("tool box/bin/preparations");
        launch("--help").waitFor();
        assertThat(preparations).doesNotExist();

        assertThat(launch("inspect").waitFor()).isEqualTo(3);
        launch("inspect").waitFor();
        assertThat(Files.readAllLines(preparations)).hasSize(1);

        tool("java", JAVA.replace("17.0.2", "25"));
        launch("inspect").waitFor();
        assertThat(Files.readAllLines(preparations)).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.8.0_402", "11.0.22", "16"})
    void anOldJavaIsSaidPlainly(String version) throws Exception {
        tool("java", JAVA.replace("17.0.2", version));

        assertThat(launch().errorReader().lines()).anyMatch(line -> line.contains("is too old for Vantage"));
    }

    @Test
    void buildsOnceForTwoLaunchesAndAgainWhenASourceChanges() throws Exception {
        for (Process run : List.of(launch(), launch())) {
            assertThat(run.waitFor()).isEqualTo(3);
        }
        launch().waitFor();
        assertThat(Files.readAllLines(project.resolve("builds"))).hasSize(1);

        editASource();
        launch().waitFor();
        assertThat(Files.readAllLines(project.resolve("builds"))).hasSize(2);
    }

    @Test
    void aFailedBuildIsExplainedAndNeverRun() throws Exception {
        tool("mvn", MAVEN + "; echo no network; exit 1");
        launch().waitFor();

        Process again = launch();

        assertThat(String.join("\n", again.errorReader().lines().toList()))
                .contains("no network", "could not be built");
        assertThat(again.waitFor()).isEqualTo(1);
    }

    @Test
    void missingJavaIsSaidPlainly() throws Exception {
        Files.delete(home.resolve("tool box/bin/java"));

        assertThat(launch().errorReader().lines()).anyMatch(line -> line.startsWith("Java was not found in JAVA_HOME"));
    }

    private void editASource() throws IOException {
        Files.setLastModifiedTime(project.resolve("engine/src/main/A.java"), FileTime.from(Instant.now()));
    }

    private List<Path> copies() throws IOException {
        return Folders.visibleEntries(project.resolve("src/target/copies"));
    }

    private void tool(String name, String script) throws IOException {
        Path file = Files.createDirectories(home.resolve("tool box/bin")).resolve(name);
        assertThat(Files.writeString(file, "#!/bin/sh\n" + script + "\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    private Process launch(String... arguments) throws IOException {
        var launcher = new ProcessBuilder(home.resolve("link").toString());
        launcher.command().addAll(List.of(arguments));
        launcher.environment().put("JAVA_HOME", home.resolve("tool box").toString());
        launcher.environment().put("JAVA_OPTS", "-Xmx1g -Dx=*");
        launcher.environment().put("PATH", home.resolve("tool box/bin") + ":" + System.getenv("PATH"));
        return launcher.start();
    }
}
