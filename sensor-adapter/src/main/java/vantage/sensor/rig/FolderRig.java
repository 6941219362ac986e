package vantage.sensor.rig;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/** A person with any scanner, who saves each scan in a folder under a new name. */
public final class FolderRig implements RigDriver {
    private static final String BLOCKED = "blocked";

    private final Path folder;
    private final Greeting greeting;
    private final BufferedReader keyboard;
    private final Consumer<String> screen;
    private final Duration quiet;

    public FolderRig(Path folder, Greeting greeting, BufferedReader keyboard, Consumer<String> screen, Duration quiet) {
        FolderWatch.namesIn(folder); // refuses what is no folder
        this.folder = folder;
        this.greeting = greeting;
        this.keyboard = keyboard;
        this.screen = screen;
        this.quiet = quiet;
    }

    @Override
    public String name() {
        return "the folder " + folder.toAbsolutePath().normalize();
    }

    @Override
    public Greeting greeting() {
        return greeting;
    }

    @Override
    public boolean isByHand() {
        return true;
    }

    @Override
    public Reply take(int stop) {
        try {
            var watch = new FolderWatch(folder, FolderWatch.namesIn(folder), screen, quiet);
            screen.accept("Save the scan in " + folder + " under a new name. If the view cannot be taken, type \""
                    + BLOCKED + "\" and why.");
            return await(watch);
        } catch (IOException e) {
            throw new RigException("The keyboard can no longer be read.", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new RigException("Vantage was stopped while it waited for a scan.", e);
        }
    }

    private Reply await(FolderWatch watch) throws IOException, InterruptedException {
        Optional<? extends Reply> reply = Optional.empty();
        while (reply.isEmpty()) {
            reply = keyboard.ready()
                    ? typed(Objects.requireNonNullElse(keyboard.readLine(), "").strip())
                    : watch.glance();
        }
        return reply.get();
    }

    private Optional<Reply> typed(String line) {
        if (!line.regionMatches(true, 0, BLOCKED, 0, BLOCKED.length())) {
            screen.accept("Still waiting for a scan, or for the word \"" + BLOCKED + "\".");
            return Optional.empty();
        }
        String why = line.substring(BLOCKED.length()).replaceFirst("^[\\s:,.-]+", "");
        return Optional.of(new Reply.Blocked(why.isEmpty() ? "No reason was given." : why));
    }
}
