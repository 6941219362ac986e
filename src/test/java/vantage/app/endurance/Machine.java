package vantage.app.endurance;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.commons.io.function.Uncheck;
import org.springframework.util.FileSystemUtils;
import vantage.app.cli.Vantage;
import vantage.app.storage.DataFolder;

/** The service or a worker, as a real process. It is signalled only through the handle that starting it gave. */
final class Machine implements AutoCloseable {
    private final Path folder;
    private final Path output;
    private final ProcessBuilder command;
    private Process process;

    /** What it prints goes to {@code output}, which must not be on a disk that is filled. */
    Machine(Path folder, Path output, Map<String, String> settings, List<String> options, String... arguments) {
        this.folder = folder;
        this.output = output;
        command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx600m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:-UsePerfData",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-BytecodeVerificationRemote",
                "-XX:ErrorFile=" + output + ".crash",
                "-XX:-CreateCoredumpOnCrash",
                "-Djava.awt.headless=true");
        command.command().addAll(options);
        command.command().addAll(List.of("-cp", System.getProperty("java.class.path"), Vantage.class.getName()));
        command.command().addAll(List.of(arguments));
        command.command().addAll(List.of("--data", folder.toString()));
        command.environment().putAll(settings);
        command.redirectErrorStream(true).redirectOutput(output.toFile());
        start();
    }

    /** Waits until it has said that it is at work. Returns false if it has ended instead. */
    boolean awaitReady() {
        Shell.await(folder + " has started", () -> !process.isAlive() || said().contains("Ctrl+C"));
        return process.isAlive();
    }

    String said() {
        try {
            return Files.readString(output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The id under which it holds locks. */
    String node() throws IOException {
        var label = new Properties();
        try (var text = Files.newInputStream(folder.resolve("vantage.properties"))) {
            label.load(text);
        }
        return label.getProperty("node");
    }

    /** It comes back as a new machine, which cannot know what the old one held. */
    void wipe() throws IOException {
        FileSystemUtils.deleteRecursively(folder);
    }

    void start() {
        try {
            process = command.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** With SIGKILL. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** Saves its log from the disk, which is about to go. */
    @Override
    public void close() {
        kill();
        if (Files.exists(DataFolder.logOf(folder))) {
            Uncheck.get(() -> Files.copy(DataFolder.logOf(folder), Path.of(output + ".log")));
        }
    }
}
