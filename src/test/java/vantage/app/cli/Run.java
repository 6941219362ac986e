package vantage.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.cli.frame.Console;

/** What came of one command. */
record Run(int status, String out, String err) {
    static Run of(Object... arguments) {
        return onTerminal(0, arguments);
    }

    static Run onTerminal(int columns, Object... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var console = new Console(new PrintStream(out, true, UTF_8), new PrintStream(err, true, UTF_8), columns);
        int status = Vantage.run(console, words(arguments).toArray(String[]::new));
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Starts the command in a JVM of its own, under a locale that has its own letters and decimal sign. */
    static Process spawn(String jvmOption, Object... arguments) throws IOException {
        return spawn(Map.of(), Vantage.class, jvmOption, arguments);
    }

    static Process spawn(Map<String, String> environment, Class<?> main, String jvmOption, Object... arguments)
            throws IOException {
        var command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                jvmOption,
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:+UnlockDiagnosticVMOptions",
                "-XX:-BytecodeVerificationRemote",
                "-Duser.language=tr",
                "-Duser.country=TR",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName());
        command.environment().putAll(environment);
        command.command().addAll(words(arguments));
        return command.start();
    }

    static Run toItsEnd(Process process) throws IOException, InterruptedException {
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, err);
    }

    /** Fails if there is anything else on standard output. */
    JsonNode json() {
        return JsonMapper.shared().readTree(out);
    }

    private static List<String> words(Object... arguments) {
        return Arrays.stream(arguments).map(String::valueOf).toList();
    }
}
