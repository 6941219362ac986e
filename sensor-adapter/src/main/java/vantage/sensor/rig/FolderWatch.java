package vantage.sensor.rig;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import vantage.sensor.read.BadScanException;
import vantage.sensor.read.ScanFiles;

/**
 * Waits for one scan to be saved in a folder under a new name. A file is read only once it has stopped changing, and
 * taken only if it is whole. The folder is polled, since network shares send no events, and is never written to.
 */
public final class FolderWatch {
    /** How long a file must stay as it is before it counts as saved. */
    public static final Duration QUIET = Duration.ofSeconds(3);

    private static final int LOOKS_WHILE_QUIET = 10;

    private final Path folder;
    private final Set<String> old;
    private final Consumer<String> screen;
    private final Duration quiet;
    private final Map<String, Stamp> first;
    private Map<String, Stamp> last;
    private long unchanged;

    private record Stamp(long bytes, long modifiedMillis) {}

    /** Takes the names of the files that are not to be taken. */
    public FolderWatch(Path folder, Set<String> old, Consumer<String> screen, Duration quiet) {
        this.folder = folder;
        this.old = old;
        this.screen = screen;
        this.quiet = quiet;
        last = look(folder);
        first = new TreeMap<>(last);
        first.keySet().retainAll(old);
    }

    /** The names of the files that are there now. */
    public static Set<String> namesIn(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new RigException(
                    "There is no folder " + folder + ". Name the one in which the scanner saves its scans.");
        }
        return look(folder).keySet();
    }

    /** Waits for a moment, and looks. */
    public Optional<Reply.Scanned> glance() throws InterruptedException {
        Thread.sleep(quiet.toMillis() / LOOKS_WHILE_QUIET);
        Map<String, Stamp> now = look(folder);
        unchanged = now.equals(last) ? unchanged + 1 : 0;
        last = now;
        return unchanged == LOOKS_WHILE_QUIET && !now.equals(first) ? saved() : Optional.empty();
    }

    /** An old file that changes may be the late end of an earlier view, so it is never taken for this one. */
    private Optional<Reply.Scanned> saved() {
        List<Path> fresh = last.keySet().stream()
                .filter(name -> !old.contains(name) && ScanFiles.isScan(name))
                .map(folder::resolve)
                .toList();
        if (fresh.size() != 1) {
            screen.accept(
                    fresh.isEmpty()
                            ? "The folder changed, but holds no scan with a new name that ends in "
                                    + String.join(", ", ScanFiles.endings()) + "."
                            : "There are " + fresh.size() + " new scans. Move away all but the one of this view.");
            return Optional.empty();
        }
        try {
            ScanFiles.read(fresh.get(0));
            return Optional.of(Reply.Scanned.in(fresh.get(0), null));
        } catch (BadScanException e) {
            screen.accept(e.getMessage() + " Vantage goes on waiting, in case it is still being saved.");
            return Optional.empty();
        }
    }

    private static Map<String, Stamp> look(Path folder) {
        Map<String, Stamp> stamps = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            // Unlike Files, File does not throw when a scanner renames its file between two calls.
            files.map(Path::toFile)
                    .forEach(file -> stamps.put(file.getName(), new Stamp(file.length(), file.lastModified())));
        } catch (IOException | UncheckedIOException e) {
            throw new RigException("The folder " + folder + " can no longer be read.", e);
        }
        return stamps;
    }
}
