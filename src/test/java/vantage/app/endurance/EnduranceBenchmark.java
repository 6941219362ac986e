package vantage.app.endurance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.springframework.util.FileSystemUtils;
import vantage.app.service.RunningService;
import vantage.app.storage.Servers;
import vantage.app.storage.TestServers;

/** A long {@link Endurance} run on servers of its own. Its arguments are the objects, the faults and the seed. */
public final class EnduranceBenchmark {
    private EnduranceBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        Instant start = Instant.now();
        Path scratch = Files.createTempDirectory("endurance");
        Files.setPosixFilePermissions(scratch, PosixFilePermissions.fromString("rwx--x--x"));
        System.out.println("If this fails, the logs are in " + scratch);
        var run = new Endurance(
                Integer.parseInt(arguments[0]), Integer.parseInt(arguments[1]), Long.parseLong(arguments[2]), scratch);
        Map<String, String> expected;
        try (var alone = new RunningService(scratch.resolve("undisturbed"), Servers.NONE)) {
            expected = run.undisturbed(alone);
        }
        System.out.println("The undisturbed run is done, after " + secondsSince(start) + " s.");
        Path seaweed = scratch.resolve("store");
        try (var tidy = new Tidy(() -> Shell.servers("stop", seaweed))) {
            Map<String, String> store = TestServers.settingsOf(Shell.servers("store", seaweed), Servers.STORE);
            System.out.println(run.disturbed(store, expected));
        }
        System.out.println(
                "Every object ended once, with the same model and every upload, after " + secondsSince(start) + " s.");
        FileSystemUtils.deleteRecursively(scratch);
    }

    private static long secondsSince(Instant start) {
        return Duration.between(start, Instant.now()).toSeconds();
    }
}
