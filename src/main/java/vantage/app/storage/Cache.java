package vantage.app.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vantage.app.files.Sha256;
import vantage.app.storage.FileStore.Stored;

/**
 * This machine's copies of files that are stored elsewhere. Readers hold only a path, so nothing goes unless
 * {@link #trim} is called by somebody who knows what is in use.
 */
final class Cache {
    /** So that the copies of an erased file do not outlast it for long. */
    private static final Duration LONGEST_UNUSED = Duration.ofDays(1);

    private final FolderVault folder;
    private final long mostBytes;

    /** The one that was used longest ago comes first. */
    private final Map<String, Copy> copies = new LinkedHashMap<>();

    /** One that an earlier process left is not {@code checked} against its hash until it is wanted. */
    private record Copy(long bytes, Instant used, boolean checked) {}

    Cache(Path root, long mostBytes) throws IOException {
        folder = new FolderVault(root);
        this.mostBytes = mostBytes;
        folder.forEach(left -> {
            long written = pathOf(left.sha256()).toFile().lastModified();
            copies.put(left.sha256(), new Copy(left.bytes(), Instant.ofEpochMilli(written), false));
        });
        trim(Instant.MAX);
    }

    Path workbench() {
        return folder.workbench();
    }

    Path pathOf(String sha256) {
        return folder.pathOf(sha256);
    }

    /** Takes a file whose hash is known. */
    synchronized void admit(Path part, Stored stored) throws IOException {
        folder.shelve(part, stored);
        touch(stored.sha256(), new Copy(stored.bytes(), Instant.now(), true));
    }

    /** Returns whether there is a sound copy, which then counts as just used. */
    boolean use(String sha256) throws IOException {
        Copy copy = touch(sha256, null);
        if (copy == null) {
            return false;
        }
        Path file = pathOf(sha256);
        if (!Files.isRegularFile(file) || (!copy.checked() && !Sha256.of(file).equals(sha256))) {
            drop(sha256);
            return false;
        }
        touch(sha256, new Copy(copy.bytes(), Instant.now(), true));
        return true;
    }

    /** Returns whether there was a copy. */
    synchronized boolean drop(String sha256) throws IOException {
        folder.delete(sha256);
        return copies.remove(sha256) != null;
    }

    /** Shrinks it to its limit, and to half of the room that the disk has for it, but spares what was used since then. */
    synchronized void trim(Instant inUseSince) throws IOException {
        long bytes = copies.values().stream().mapToLong(Copy::bytes).sum();
        long limit = Math.min(mostBytes, (bytes + workbench().toFile().getUsableSpace()) / 2);
        Instant stale = Instant.now().minus(LONGEST_UNUSED);
        for (Map.Entry<String, Copy> each : List.copyOf(copies.entrySet())) {
            Copy copy = each.getValue();
            if (copy.used().isBefore(inUseSince)
                    && (bytes > limit || copy.used().isBefore(stale))) {
                drop(each.getKey());
                bytes -= copy.bytes();
            }
        }
    }

    /** Moves a copy to the end of the line: the given one, or else the one that is known. */
    private synchronized @Nullable Copy touch(String sha256, @Nullable Copy given) {
        Copy known = copies.remove(sha256);
        Copy copy = given != null || known == null ? given : new Copy(known.bytes(), Instant.now(), known.checked());
        if (copy != null) {
            copies.put(sha256, copy);
        }
        return copy;
    }
}
