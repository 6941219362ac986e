package vantage.app.keeping;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import vantage.app.BadInputException;
import vantage.app.files.Content;
import vantage.app.files.Durable;
import vantage.app.files.FolderLock;
import vantage.app.files.Folders;
import vantage.app.files.Sha256;
import vantage.app.storage.FileStore;

/**
 * A folder of backups. Each backup is one {@link Snapshot} of the records. The files, named by their SHA-256, are shared by
 * all of them, so a later backup copies only what is new.
 */
final class Backup {
    private static final String FILES = "files";
    private static final String ERASED = "erased";
    private static final String LOCK = "backup.lock";
    private static final Pattern SNAPSHOT = Pattern.compile("records-[\\dT.-]+Z\\.zip");
    private static final DateTimeFormatter MOMENT = DateTimeFormatter.ofPattern(
                    "uuuu-MM-dd'T'HHmmss.SSS'Z'", Locale.ROOT)
            .withZone(ZoneOffset.UTC);

    private final Path folder;

    Backup(Path folder) {
        this.folder = folder;
    }

    /** Makes a missing or empty folder its owner's alone, and keeps other backups out until the lock is closed. */
    FolderLock takeForWriting() throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        if (Folders.visibleEntries(folder).isEmpty()) {
            try {
                Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
            } catch (UnsupportedOperationException | FileSystemException notOursToSet) {
                // Some shared and removable drives have no such permissions.
            }
        } else if (Files.notExists(folder.resolve(LOCK)) && snapshots().isEmpty()) {
            throw new BadInputException(folder + " holds other files. Name a new folder, or one of earlier backups.");
        }
        FolderLock lock = FolderLock.take(folder.resolve(LOCK), "Another backup is being written to " + folder + ".");
        Durable.discardParts(folder);
        return lock;
    }

    /** The oldest first. */
    List<Path> snapshots() throws IOException {
        return !Files.isDirectory(folder)
                ? List.of()
                : Folders.visibleEntries(folder).stream()
                        .filter(file -> SNAPSHOT.matcher(Folders.nameOf(file)).matches())
                        .sorted()
                        .toList();
    }

    /** The id of the data folder that the latest sound snapshot is of. */
    Optional<String> installation() throws IOException {
        List<Path> all = snapshots();
        for (int place = all.size() - 1; place >= 0; place--) {
            Optional<Snapshot.Label> label = Snapshot.labelOf(all.get(place));
            if (label.isPresent()) {
                return label.map(Snapshot.Label::installation);
            }
        }
        return Optional.empty();
    }

    Path snapshotAt(Instant moment) {
        return folder.resolve("records-" + MOMENT.format(moment) + ".zip");
    }

    Path pathOf(String sha256) {
        return folder.resolve(FILES).resolve(sha256.substring(0, 2)).resolve(sha256);
    }

    boolean hasIntact(String sha256) {
        try {
            return Sha256.of(pathOf(sha256)).equals(sha256);
        } catch (UncheckedIOException missingOrUnreadable) {
            return false;
        }
    }

    /** Closes the stream. Keeps nothing, and answers false, if its bytes are not those that the name promises. */
    boolean put(String sha256, InputStream bytes) throws IOException {
        Path part = folder.resolve(sha256 + Durable.PART);
        MessageDigest digest = DigestUtils.getSha256Digest();
        try (var read = new DigestInputStream(bytes, digest)) {
            Durable.write(part, read::transferTo);
            if (!HexFormat.of().formatHex(digest.digest()).equals(sha256)) {
                return false;
            }
            Files.createDirectories(pathOf(sha256).getParent());
            Durable.rename(part, pathOf(sha256));
            Durable.anchor(pathOf(sha256), folder.resolve(FILES));
            return true;
        } finally {
            Files.deleteIfExists(part);
        }
    }

    boolean hasHeardOf(String erasureId) {
        return Files.exists(folder.resolve(ERASED).resolve(erasureId));
    }

    /** Keeps the name of the latest snapshot, and under it the hashes of the files that earlier ones have lost. */
    void noteErased(String erasureId, Set<String> sha256) throws IOException {
        List<Path> all = snapshots();
        Path note = Files.createDirectories(folder.resolve(ERASED)).resolve(erasureId);
        Durable.replace(
                note, Content.ofText(Folders.nameOf(all.get(all.size() - 1)) + "\n" + String.join("\n", sha256)));
        Durable.anchor(note, folder.resolve(ERASED));
    }

    /** The hashes of the files that were erased after this snapshot was taken. */
    Set<String> erasedSince(Path snapshot) throws IOException {
        Set<String> erased = new HashSet<>();
        if (Files.isDirectory(folder.resolve(ERASED))) {
            for (Path note : Folders.visibleEntries(folder.resolve(ERASED))) {
                List<String> lines = Files.readAllLines(note);
                if (!lines.isEmpty() && lines.get(0).compareTo(Folders.nameOf(snapshot)) > 0) {
                    erased.addAll(lines.subList(1, lines.size()));
                }
            }
        }
        return erased;
    }

    /** Puts this backup's copy of a file into a store. False if it has no sound one. */
    boolean copyTo(FileStore store, String sha256) {
        return hasIntact(sha256)
                && store.put(Content.ofFile(pathOf(sha256))).sha256().equals(sha256);
    }
}
