package vantage.app.keeping;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import vantage.app.files.Content;
import vantage.app.files.Durable;
import vantage.app.files.Folders;

/** What lies in the data folder beside the database and the file store, such as the library and translations. */
final class OwnFiles {
    /** Backed up by other means, or made again when it is missing. Whatever is not named here is kept. */
    private static final Pattern LEFT_OUT =
            Pattern.compile("vantage\\..*|files|cache|petitions|incoming|uploads|queries|plans|sparql(\\.unfinished)?");

    private static final int TRIES = 5;

    private final Path root;
    private final Backup backup;

    OwnFiles(Path root, Backup backup) {
        this.root = root;
        this.backup = backup;
    }

    /** Returns the hash of each, by its path. A file that goes or changes meanwhile makes it look again. */
    SortedMap<String, String> save() throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                SortedMap<String, String> saved = new TreeMap<>();
                save(root, "", saved);
                return saved;
            } catch (NoSuchFileException gone) {
                if (tries == TRIES) {
                    throw gone;
                }
            }
        }
    }

    /** Returns the paths of those that the backup has no sound copy of. */
    List<String> restore(SortedMap<String, String> saved) throws IOException {
        List<String> lost = new ArrayList<>();
        for (Map.Entry<String, String> own : saved.entrySet()) {
            Path file = root.resolve(own.getKey()).normalize();
            if (file.startsWith(root.normalize()) && backup.hasIntact(own.getValue())) {
                Files.createDirectories(file.toAbsolutePath().getParent());
                Durable.replace(file, Content.ofFile(backup.pathOf(own.getValue())));
            } else {
                lost.add(own.getKey());
            }
        }
        return lost;
    }

    /** A folder's files come before its folders are listed, since a catalogue is written after what it names. */
    private void save(Path folder, String path, SortedMap<String, String> saved) throws IOException {
        List<Path> entries = Folders.visibleEntries(folder).stream()
                .filter(entry -> !LEFT_OUT.matcher(path + Folders.nameOf(entry)).matches())
                .filter(entry -> !Folders.nameOf(entry).matches(".*\\.(part|lock)"))
                .sorted(Comparator.comparing(Files::isDirectory))
                .toList();
        for (Path entry : entries) {
            if (Files.isDirectory(entry)) {
                save(entry, path + Folders.nameOf(entry) + "/", saved);
            } else {
                saved.put(path + Folders.nameOf(entry), copied(entry));
            }
        }
    }

    private String copied(Path file) throws IOException {
        String sha256;
        try (InputStream bytes = Files.newInputStream(file)) {
            sha256 = DigestUtils.sha256Hex(bytes);
        }
        if (Files.notExists(backup.pathOf(sha256)) && !backup.put(sha256, Files.newInputStream(file))) {
            throw new NoSuchFileException(file.toString(), null, "it keeps changing");
        }
        return sha256;
    }
}
