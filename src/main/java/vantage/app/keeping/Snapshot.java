package vantage.app.keeping;

import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.BadInputException;

/**
 * The records of one backup: a ZIP with each table as JSON, the list of stored files, and a label. Opening it reads it
 * through, so that damage shows before anything has been restored.
 */
final class Snapshot implements AutoCloseable {
    static final String LABEL = "label.json";
    static final String STORED = "stored-files.txt";
    static final String TABLES = "tables/";

    private final ZipFile zip;
    final Label label;

    /**
     * What a snapshot is of.
     *
     * @param tables the version of the latest migration
     * @param ownFiles the hash of each file that lay in the data folder itself, by its path there
     */
    record Label(int format, String tables, String installation, Instant begun, SortedMap<String, String> ownFiles) {}

    private Snapshot(ZipFile zip) throws IOException {
        this.zip = zip;
        label = JsonMapper.shared().readValue(open(LABEL), Label.class);
    }

    /** Takes a snapshot, or a folder of backups for its latest. */
    static Snapshot open(Path named) throws IOException {
        List<Path> all = Files.isRegularFile(named) ? List.of(named) : new Backup(named).snapshots();
        if (all.isEmpty()) {
            throw new BadInputException("There is no backup in " + named + ".");
        }
        Path file = all.get(all.size() - 1);
        ZipFile zip = null;
        try {
            zip = new ZipFile(file.toFile());
            readThrough(zip);
            return new Snapshot(zip);
        } catch (ZipException | EOFException | JacksonException e) {
            IOUtils.closeQuietly(zip);
            throw new BadInputException(file + " is damaged, or is not a backup. Name an earlier one.", e);
        }
    }

    /** Empty if the snapshot is damaged. */
    static Optional<Label> labelOf(Path file) throws IOException {
        try (Snapshot snapshot = open(file)) {
            return Optional.of(snapshot.label);
        } catch (BadInputException damaged) {
            return Optional.empty();
        }
    }

    Path file() {
        return Path.of(zip.getName());
    }

    Backup backup() {
        return new Backup(file().toAbsolutePath().resolveSibling("."));
    }

    List<String> tables() {
        return zip.stream()
                .map(ZipEntry::getName)
                .filter(name -> name.startsWith(TABLES))
                .map(name -> name.substring(TABLES.length()))
                .toList();
    }

    InputStream open(String entry) throws IOException {
        ZipEntry found = zip.getEntry(entry);
        if (found == null) {
            throw new ZipException("no " + entry);
        }
        return zip.getInputStream(found);
    }

    void forEachStored(Consumer<String> sha256) throws IOException {
        try (var lines = new BufferedReader(new InputStreamReader(open(STORED), StandardCharsets.UTF_8))) {
            lines.lines().forEach(sha256);
        }
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }

    /** {@link ZipFile} does not compare checksums itself. */
    private static void readThrough(ZipFile zip) throws IOException {
        for (ZipEntry entry : Collections.list(zip.entries())) {
            try (var bytes = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
                bytes.transferTo(OutputStream.nullOutputStream());
                if (bytes.getChecksum().getValue() != entry.getCrc()) {
                    throw new ZipException("wrong checksum of " + entry.getName());
                }
            }
        }
    }
}
