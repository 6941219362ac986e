package vantage.app.keeping;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import vantage.app.files.Content;
import vantage.app.files.Durable;
import vantage.app.files.Folders;
import vantage.app.library.Library;

/**
 * What lies in the data folder beside the database and the file store, such as the library and translations. Each file is
 * known by its path there.
 */
final class OwnFiles {
    /** Backed up by other means, or made again when it is missing. Whatever is not named here is kept. */
    private static final Pattern LEFT_OUT =
            Pattern.compile("vantage\\..*|files|cache|petitions|incoming|uploads|queries"
                    + "|spreadsheets|plans|sparql(\\.unfinished)?|.*\\.(part|lock)");

    /** These are named by their hashes, so their decay can be told. */
    private static final Pattern MODEL = Pattern.compile("library/models/([0-9a-f]{64})\\.ply");

    private static final int TRIES = 5;

    private final Path root;

    OwnFiles(Path root) {
        this.root = root.toAbsolutePath().normalize();
    }

    /** Returns the hash of each, and adds to the faults. A damaged model never takes the place of a sound copy. */
    SortedMap<String, String> save(Backup backup, List<String> faults) throws IOException {
        IOSupplier<SortedMap<String, String>> saving = () -> {
            SortedMap<String, String> saved = new TreeMap<>();
            forEach("", path -> {
                Optional<String> promised = promisedBy(path);
                saved.put(path, promised.isPresent() ? promised.get() : copied(path, backup));
                if (promised.isPresent() && !copy(path, promised.get(), backup)) {
                    faults.add(path + " is damaged in the data folder.");
                }
            });
            return saved;
        };
        // Taking the lock would make it, and it would then belong to whoever runs the backup.
        return Files.exists(root.resolve("library/library.lock")) ? new Library(root).whileStill(saving) : saving.get();
    }

    /** The hash that each damaged model of the library should have. */
    SortedMap<String, String> damaged() throws IOException {
        SortedMap<String, String> damaged = new TreeMap<>();
        forEach("", path -> {
            Optional<String> promised = promisedBy(path);
            if (promised.isPresent() && !hashOf(path).equals(promised.get())) {
                damaged.put(path, promised.get());
            }
        });
        return damaged;
    }

    /** Returns the paths of those that the backup has no sound copy of. */
    List<String> restore(SortedMap<String, String> saved, Backup backup) throws IOException {
        List<String> lost = new ArrayList<>();
        for (Map.Entry<String, String> own : saved.entrySet()) {
            Path file = root.resolve(own.getKey()).normalize();
            if (file.startsWith(root) && backup.hasIntact(own.getValue())) {
                Files.createDirectories(file.getParent());
                Durable.replace(file, Content.ofFile(backup.pathOf(own.getValue())));
            } else {
                lost.add(own.getKey());
            }
        }
        return lost;
    }

    /** Passes over what is deleted meanwhile. */
    private void forEach(String folder, IOConsumer<String> visitor) throws IOException {
        for (Path entry : Folders.visibleEntries(root.resolve(folder))) {
            String path = folder + Folders.nameOf(entry);
            if (LEFT_OUT.matcher(path).matches()) {
                continue;
            }
            try {
                if (Files.isDirectory(entry)) {
                    forEach(path + "/", visitor);
                } else {
                    visitor.accept(path);
                }
            } catch (NoSuchFileException gone) {
                if (Files.exists(entry, LinkOption.NOFOLLOW_LINKS)) {
                    throw gone;
                }
            }
        }
    }

    /** Returns the hash of the copy, even of a file that is replaced meanwhile. */
    private String copied(String path, Backup backup) throws IOException {
        for (int tries = 0; tries < TRIES; tries++) {
            String sha256 = hashOf(path);
            if (copy(path, sha256, backup)) {
                return sha256;
            }
        }
        throw new IOException(root.resolve(path) + " keeps changing");
    }

    private boolean copy(String path, String sha256, Backup backup) throws IOException {
        return Files.exists(backup.pathOf(sha256)) || backup.put(sha256, Files.newInputStream(root.resolve(path)));
    }

    private String hashOf(String path) throws IOException {
        try (InputStream bytes = Files.newInputStream(root.resolve(path))) {
            return DigestUtils.sha256Hex(bytes);
        }
    }

    private static Optional<String> promisedBy(String path) {
        return Optional.of(MODEL.matcher(path)).filter(Matcher::matches).map(name -> name.group(1));
    }
}
