package vantage.app.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.UUID;
import vantage.app.BadInputException;
import vantage.app.files.Durable;
import vantage.app.files.FolderLock;
import vantage.app.files.Folders;

/** The folder in which Vantage keeps its work, held by one process at a time. Nothing in it depends on where it is. */
public final class DataFolder implements AutoCloseable {
    /** Of the folder and of its database. It rises when an older Vantage would misread either. */
    public static final int FORMAT = 2;

    static final String LABEL = "vantage.properties";
    static final String INSTALLATION = "installation";

    private static final String RESTORED_TABLES = "restored.tables";
    private static final String NODE = "node";
    private static final String LOCK = "vantage.lock";
    private static final String LOG = "vantage.log";

    /** What can be in a folder before its label is. */
    private static final Set<String> FORERUNNERS = Set.of(LOCK, LOG, LABEL + Durable.PART);

    private final Path path;
    private final FolderLock lock;
    private final Servers servers;
    private final Properties label;

    /** What a data folder is opened for. Once it has been opened for work, it is never again the demo's. */
    public enum Use {
        WORK,
        /** For looking at what a data folder holds, which leaves it what it was. */
        READING,
        DEMO,
        /** For a node that only computes. Its folder holds a cache and a log, and nothing that cannot be lost. */
        WORKER,
        /** While a backup is being restored into it, and until that has ended, nothing else can open it. */
        RESTORING
    }

    private DataFolder(Path path, FolderLock lock, Servers servers) throws IOException {
        this.path = path;
        this.lock = lock;
        this.servers = servers;
        label = isAt(path) ? labelOf(path) : new Properties();
    }

    /** With the servers that the environment names. The demo never uses them. */
    public static DataFolder open(Path path, Use use) {
        return open(path, use, use == Use.DEMO ? Servers.NONE : Servers.of(System.getenv()));
    }

    /** Makes the folder if it is missing. One that is refused is left untouched. */
    public static DataFolder open(Path path, Use use, Servers servers) {
        try {
            check(path, use);
            Files.createDirectories(path);
            keepPrivate(path);
            FolderLock lock = FolderLock.take(
                    path.resolve(LOCK),
                    "Another Vantage is using the data folder " + path
                            + ". Wait until it has finished, or name another folder with --data.");
            try {
                return new DataFolder(path, lock, servers).labelledFor(use);
            } catch (IOException e) {
                lock.close();
                throw e;
            }
        } catch (IOException e) {
            throw new BadInputException(
                    "The data folder " + path + " cannot be used: " + Folders.causeOf(e)
                            + ". Name a folder that you can write to with --data.",
                    e);
        }
    }

    /** Takes a new folder, or one whose restoring was cut short. Its tables are made only up to this version. */
    public static DataFolder openToRestore(Path path, Servers servers, String tablesVersion) throws IOException {
        DataFolder data = open(path, Use.RESTORING, servers);
        try {
            if (!List.of("", tablesVersion).contains(data.noted(RESTORED_TABLES))) {
                throw new BadInputException(path + " was begun from a backup of another version. Name a new folder.");
            }
            data.note(Map.of(RESTORED_TABLES, tablesVersion));
            return data;
        } catch (IOException | BadInputException e) {
            data.close();
            throw e;
        }
    }

    /** Refuses a folder that {@link #open} would refuse for work, but changes nothing and keeps nobody out. */
    public static void check(Path path) throws IOException {
        check(path, Use.WORK);
    }

    /** Makes sure that this is a data folder for work, without keeping out a process that has it open for work. */
    public static void claim(Path path) throws IOException {
        if (!isAt(path) || !Use.WORK.name().equals(labelOf(path).getProperty("use"))) {
            open(path, Use.WORK).close();
        }
        check(path);
    }

    /** The log of the data folder at this path, which need not be open. */
    public static Path logOf(Path path) {
        return path.resolve(LOG);
    }

    /** Whether Vantage keeps its data at this path. */
    public static boolean isAt(Path path) {
        return Files.exists(path.resolve(LABEL));
    }

    public Path path() {
        return path;
    }

    public Servers servers() {
        return servers;
    }

    public boolean isOfAWorker() {
        return noted("use").equals(Use.WORKER.name());
    }

    /** The id that a data folder shares with its database and its file store. */
    public String installation() {
        return noted(INSTALLATION);
    }

    /** The id under which whoever holds this folder takes steps. */
    public String node() {
        return noted(NODE);
    }

    @Override
    public void close() {
        lock.close();
    }

    /** The version of the tables that are being restored, if any are. */
    Optional<String> restoring() {
        return Optional.of(noted(RESTORED_TABLES))
                .filter(version -> noted("use").equals(Use.RESTORING.name()));
    }

    /** What the label says under this key; empty if nothing. */
    String noted(String key) {
        return label.getProperty(key, "").strip();
    }

    /** Writes only what has changed, so that a node can start on a full disk. */
    synchronized void note(Map<String, String> facts) throws IOException {
        if (!label.entrySet().containsAll(facts.entrySet())) {
            var next = new Properties();
            next.putAll(label);
            next.putAll(facts);
            Durable.replace(path.resolve(LABEL), out -> next.store(out, null));
            Durable.anchor(path.resolve(LABEL), path);
            label.putAll(facts);
        }
    }

    private DataFolder labelledFor(Use use) throws IOException {
        note(Map.of(
                "format",
                String.valueOf(FORMAT),
                "use",
                use == Use.READING ? label.getProperty("use", Use.WORK.name()) : use.name(),
                INSTALLATION,
                label.getProperty(INSTALLATION, UUID.randomUUID().toString()),
                NODE,
                label.getProperty(NODE, UUID.randomUUID().toString())));
        return this;
    }

    /** It holds password hashes and what is not public. A group that is let in later, as for backups, stays in. */
    private static void keepPrivate(Path path) throws IOException {
        try {
            Set<PosixFilePermission> allowed = Files.getPosixFilePermissions(path);
            if (allowed.removeAll(PosixFilePermissions.fromString(isAt(path) ? "------rwx" : "---rwxrwx"))) {
                Files.setPosixFilePermissions(path, allowed);
            }
        } catch (UnsupportedOperationException | FileSystemException notOursToSet) {
            // On Windows, on some shared drives and in another's folder, access is for its owner to decide.
        }
    }

    private static void check(Path path, Use use) throws IOException {
        if (path.toAbsolutePath().toString().contains(";")) {
            // The database would read what follows as its own settings.
            throw new BadInputException("The path of the data folder, " + path.toAbsolutePath()
                    + ", must not hold a semicolon. Name another folder with --data.");
        }
        if (isAt(path)) {
            checkLabel(path, use);
        } else if (Files.isDirectory(path)
                && !Folders.visibleEntries(path).stream().map(Folders::nameOf).allMatch(FORERUNNERS::contains)) {
            throw new BadInputException(path + " holds other files, and is not a data folder of Vantage."
                    + " Name a new or empty folder with --data.");
        }
    }

    private static Properties labelOf(Path path) throws IOException {
        Properties label = new Properties();
        try (InputStream text = Files.newInputStream(path.resolve(LABEL))) {
            label.load(text);
        }
        return label;
    }

    private static void checkLabel(Path path, Use use) throws IOException {
        Properties label = labelOf(path);
        String format = label.getProperty("format", "").strip();
        if (!format.matches("\\d{1,9}")) {
            throw new BadInputException(path.resolve(LABEL) + " is damaged: it does not give the folder's format."
                    + " Restore it from a copy, or name another folder with --data.");
        }
        if (Integer.parseInt(format) > FORMAT) {
            throw new BadInputException("The data folder " + path + " was written by a newer Vantage (format " + format
                    + "; this one knows format " + FORMAT + "). Update Vantage, or name another folder with --data.");
        }
        if ((use == Use.WORKER) != Use.WORKER.name().equals(label.getProperty("use"))) {
            throw new BadInputException(
                    use == Use.WORKER
                            ? path
                                    + " is the data folder of a service. Give each worker a folder of its own with --data."
                            : path
                                    + " is a worker's folder, and holds no work. Name the service's folder with --data.");
        }
        if ((use == Use.RESTORING) != Use.RESTORING.name().equals(label.getProperty("use"))) {
            throw new BadInputException(
                    use == Use.RESTORING
                            ? path
                                    + " is a data folder already, and a restore replaces nothing. Name a new one with --data."
                            : "Restoring into " + path + " did not finish. Run the restore again.");
        }
        if (use == Use.DEMO && !Use.DEMO.name().equals(label.getProperty("use"))) {
            throw new BadInputException("The data folder " + path
                    + " holds real work, so the demo will not touch it. Name a new folder with --data.");
        }
    }
}
