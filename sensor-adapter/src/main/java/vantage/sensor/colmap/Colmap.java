package vantage.sensor.colmap;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The program. It is found on the search path and run without a shell, a screen or a graphics card. */
public final class Colmap {
    private static final Pattern VERSION = Pattern.compile("COLMAP \\d[\\w.]*");
    private static final long GLANCE_MILLISECONDS = 500;

    private final Path program;

    private Colmap(Path program) {
        this.program = program;
    }

    /** Throws a {@link ColmapException} with the way to install it, if it is not there. */
    public static Colmap installed() {
        return on(Objects.requireNonNullElse(System.getenv("PATH"), ""));
    }

    /** Relative folders are passed over, so that no file among an object's photographs can be taken for the program. */
    static Colmap on(String searchPath) {
        return Stream.of(searchPath.split(File.pathSeparator, -1))
                .map(File::new)
                .filter(File::isAbsolute)
                .flatMap(folder -> Stream.of("colmap", "colmap.exe").map(folder.toPath()::resolve))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst()
                .map(Colmap::new)
                .orElseThrow(() -> new ColmapException(
                        "Finding the cameras of photographs needs the program COLMAP, which is not installed."
                                + " On Debian or Ubuntu, run: sudo apt install colmap. For other systems, see"
                                + " https://colmap.github.io/install.html. Or put a COLMAP or Bundler file of the cameras"
                                + " beside the photographs."));
    }

    /** Its name and version, such as "COLMAP 3.8". */
    String version(Path folder) {
        var output = new StringBuilder();
        run(folder, List.of("help"), output::append, () -> {});
        Matcher version = VERSION.matcher(output);
        return version.find() ? version.group() : "COLMAP";
    }

    /**
     * Runs one command to its end. The program is killed if this thread is interrupted, or the JVM ends.
     *
     * @param listener hears each line of output, on another thread
     * @param pulse is called twice a second, and may throw to stop the program
     * @throws ColmapException if the command fails
     */
    void run(Path folder, List<String> arguments, Consumer<String> listener, Runnable pulse) {
        Process process = start(folder, arguments);
        var atExit = new Thread(process::destroyForcibly, "colmap-end");
        var last = new StringBuilder();
        var reader = new Thread(() -> listen(process, listener, last), "colmap-output");
        try {
            Runtime.getRuntime().addShutdownHook(atExit);
            reader.setDaemon(true);
            reader.start();
            while (!process.waitFor(GLANCE_MILLISECONDS, TimeUnit.MILLISECONDS)) {
                pulse.run();
            }
            reader.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException("COLMAP was stopped.");
        } finally {
            process.destroyForcibly().onExit().join();
            forget(atExit);
        }
        if (process.exitValue() != 0) {
            throw new ColmapException("COLMAP's " + arguments.get(0) + " ended with status " + process.exitValue()
                    + ". Its last words were: \"" + last
                    + "\". Check that the machine has free memory and disk space.");
        }
    }

    private Process start(Path folder, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(program.toString()));
        command.addAll(arguments);
        var builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().put("QT_QPA_PLATFORM", "offscreen");
        builder.environment().put("LC_ALL", "C");
        builder.environment().put("OMP_NUM_THREADS", "1");
        try {
            return builder.start();
        } catch (IOException e) {
            throw new ColmapException("COLMAP could not be started from " + program + ". Install it again.", e);
        }
    }

    private static void listen(Process process, Consumer<String> listener, StringBuilder last) {
        try (var lines = process.inputReader()) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                listener.accept(line);
                if (!line.isBlank()) {
                    last.replace(0, last.length(), line.strip());
                }
            }
        } catch (IOException killed) {
            // The exit status tells the rest.
        }
    }

    private static void forget(Thread atExit) {
        try {
            Runtime.getRuntime().removeShutdownHook(atExit);
        } catch (IllegalStateException exiting) {
            throw new CancellationException("COLMAP was stopped, since Vantage is closing.");
        }
    }
}
