package vantage.app.endurance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** Runs programs to their end, and waits for things. */
final class Shell {
    /** Only turns a hang into a failure. */
    static final Duration PATIENCE = Duration.ofMinutes(10);

    private static final Path SERVERS = Path.of(System.getProperty("vantage.root"), ".ci/servers");

    private Shell() {}

    /** Runs {@code .ci/servers}, and returns the settings that it prints. */
    static Map<String, String> servers(String command, Path folder, String... more) {
        var script = new ProcessBuilder(SERVERS.toString(), command, folder.toString());
        script.command().addAll(Arrays.asList(more));
        Said said = run(script);
        assertThat(said.succeeded()).as("servers %s: %s", command, said.text()).isTrue();
        return said.text()
                .lines()
                .filter(line -> line.startsWith("export "))
                .map(line -> line.substring("export ".length()).split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }

    static boolean succeeds(String... command) {
        return run(new ProcessBuilder(command)).succeeded();
    }

    static void await(String what, BooleanSupplier happened) {
        Instant limit = Instant.now().plus(PATIENCE);
        while (!happened.getAsBoolean()) {
            assertThat(Instant.now()).as("waited in vain until " + what).isBefore(limit);
            pause(200);
        }
    }

    static void pause(long millis) {
        LockSupport.parkNanos(Duration.ofMillis(millis).toNanos());
    }

    private record Said(boolean succeeded, String text) {}

    private static Said run(ProcessBuilder program) {
        try {
            Process process = program.redirectErrorStream(true).start();
            String text = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            return new Said(process.onExit().join().exitValue() == 0, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
