package vantage.app.storage;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.function.Uncheck;
import vantage.app.BadInputException;
import vantage.app.files.Content;
import vantage.app.files.Durable;
import vantage.app.files.Folders;
import vantage.app.files.Sha256;

/**
 * Files that never change, each named by its SHA-256, in the data folder or in a bucket. A name appears only once all the
 * bytes are safe. Every method may be called from several threads, and throws {@link UncheckedIOException} when the disk is
 * full or the bucket is away.
 */
public final class FileStore implements AutoCloseable {
    private static final Pattern NAME = Pattern.compile("[0-9a-f]{64}");

    /** The folder, and the line of the data folder's label that says where the files are. */
    private static final String FILES = "files";

    private static final String IN_BUCKET = "bucket";
    private static final String IN_FOLDER = "folder";

    private final DataFolder data;
    private final Vault vault;

    /** A file in the store. */
    public record Stored(String sha256, long bytes) {}

    /** How a stored file compares with its name. */
    public enum Condition {
        INTACT,
        DAMAGED,
        MISSING
    }

    /** Makes a file at the path that it is given. */
    @FunctionalInterface
    public interface Maker {
        void make(Path file) throws IOException;
    }

    /** Throws {@link BadInputException} if the files of this data folder are not where the settings say. */
    public FileStore(DataFolder data) throws IOException {
        this.data = data;
        Servers.Store store = data.servers().store();
        vault = store == null ? inFolder(data) : inBucket(store, data);
    }

    /** Storing the same bytes again takes no more room, and mends a damaged copy. */
    public Stored put(Content content) {
        return putMade(part -> Durable.write(part, content));
    }

    /** As {@link #put}, for a writer that wants a path. */
    public Stored putMade(Maker maker) {
        try (Part part = Part.in(vault.workbench())) {
            Stored stored = part.make(maker);
            vault.keep(part.path(), stored);
            data.note(Map.of(FILES, isShared() ? IN_BUCKET : IN_FOLDER));
            return stored;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether the file can be read at {@link #pathOf}, with the bytes that its name promises. */
    public boolean isIntact(String sha256) {
        return matches(sha256) || (Uncheck.get(() -> vault.forget(sha256)) && matches(sha256));
    }

    /** Where the file can be read, if the store has it. From a bucket it is fetched first, so ask only to read it. */
    public Path pathOf(String sha256) {
        return Uncheck.get(() -> vault.pathOf(sha256));
    }

    /** Empty if the store lacks it. */
    public OptionalLong sizeOf(String sha256) {
        return Uncheck.get(() -> vault.sizeOf(sha256));
    }

    /** The store's own bytes, unchecked and past any cache, for the caller to close. Empty if it lacks them. */
    public Optional<InputStream> open(String sha256) {
        return Uncheck.get(() -> vault.open(sha256));
    }

    /** Reads the store's own bytes, past any cache. */
    public Condition check(String sha256) {
        return open(sha256)
                .map(bytes -> Sha256.of(out -> {
                    try (bytes) {
                        bytes.transferTo(out);
                    }
                }))
                .map(found -> found.equals(sha256) ? Condition.INTACT : Condition.DAMAGED)
                .orElse(Condition.MISSING);
    }

    /** Visits every file without holding the list in memory. One that is stored meanwhile may be missed. */
    public void forEach(Consumer<Stored> visitor) {
        Uncheck.run(() -> vault.forEach(visitor));
    }

    /** Whoever else has stored the same bytes loses them too. Other machines drop their copies after a day unused. */
    public void delete(String sha256) {
        Uncheck.run(() -> vault.delete(sha256));
    }

    /** Brings the cache of a bucket within its limit. Paths that were given out since then stay good. */
    public void trim(Instant inUseSince) {
        Uncheck.run(() -> vault.trim(inUseSince));
    }

    /** Whether other machines can read it. */
    public boolean isShared() {
        return data.servers().store() != null;
    }

    @Override
    public void close() {
        vault.close();
    }

    static boolean isName(String name) {
        return NAME.matcher(name).matches();
    }

    private boolean matches(String sha256) {
        Path file = pathOf(sha256);
        return Files.isRegularFile(file) && Sha256.of(file).equals(sha256);
    }

    private static Vault inFolder(DataFolder data) throws IOException {
        if (data.noted(FILES).equals(IN_BUCKET)) {
            throw new BadInputException("The data folder " + data.path() + " keeps its files in a file store. Set "
                    + Servers.STORE + " as it was set before.");
        }
        if (data.noted(FILES).equals(IN_FOLDER) && !hasOwnFiles(data)) {
            throw new BadInputException(data.path().resolve(FILES)
                    + " should hold the scans and models, but is missing or empty. Put it back, or restore a backup."
                    + " To go on without them, delete the line " + FILES + "=" + IN_FOLDER + " from " + DataFolder.LABEL
                    + ".");
        }
        return new FolderVault(data.path().resolve(FILES));
    }

    private static Vault inBucket(Servers.Store store, DataFolder data) throws IOException {
        boolean known = data.isOfAWorker() || data.noted(FILES).equals(IN_BUCKET);
        if (!known && (data.noted(FILES).equals(IN_FOLDER) || hasOwnFiles(data))) {
            throw new BadInputException("The data folder " + data.path() + " holds its own files, so " + Servers.STORE
                    + " must not be set for it. To move them, restore a backup into a new folder.");
        }
        var vault = new BucketVault(store, data);
        try {
            vault.recognise(!known);
            data.note(Map.of(FILES, IN_BUCKET));
            return vault;
        } catch (IOException | RuntimeException refusal) {
            vault.close();
            throw refusal;
        }
    }

    private static boolean hasOwnFiles(DataFolder data) throws IOException {
        Path files = data.path().resolve(FILES);
        return Files.isDirectory(files) && !Folders.visibleEntries(files).isEmpty();
    }
}
