package vantage.app.delivery;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import vantage.app.BadInputException;
import vantage.app.files.Content;
import vantage.app.files.Durable;
import vantage.app.files.FolderLock;
import vantage.app.files.Folders;
import vantage.app.files.Sha256;

/** A user's folder for results. Vantage replaces only what it wrote there itself, and leaves all else alone. */
public final class OutFolder implements AutoCloseable {
    static final String WARNING = "VANTAGE-INCOMPLETE.txt";

    private static final String WARNING_TEXT = "Vantage was stopped while it was replacing the files in this folder, so"
            + " some are old and some are new.\nRun the same command again to finish.\n";

    private final Path path;
    private final Path workspace;
    private final FolderLock lock;

    private OutFolder(Path path, Path workspace, FolderLock lock) {
        this.path = path;
        this.workspace = workspace;
        this.lock = lock;
    }

    /** Makes sure, before the work begins, that files of these names can be written there with no loss. */
    public static OutFolder open(Path path, List<String> names) {
        try {
            checkReplaceable(path, names);
            Path workspace = Files.createDirectories(path.resolve(Manifest.WORKSPACE));
            if (!Files.isWritable(path)) {
                throw unwritable(path, "permission was denied");
            }
            FolderLock lock = FolderLock.take(
                    workspace.resolve("lock"),
                    "Another Vantage is making results for " + path
                            + ". Wait until it has finished, or name another folder with --out.");
            return new OutFolder(path, workspace, lock);
        } catch (IOException e) {
            throw unwritable(path, Folders.causeOf(e));
        }
    }

    /**
     * Copies every file in before it replaces any, so a full disk leaves the old results whole. For the moment in which
     * old and new are mixed, a warning lies beside them.
     */
    public void receive(List<Deliverable> files) throws IOException {
        try {
            for (Deliverable file : files) {
                Durable.write(partOf(file.name()), Content.ofFile(file.stored()));
                if (!Sha256.of(partOf(file.name())).equals(file.sha256())) {
                    throw new IOException("the copy of " + file.name() + " differs from what was made");
                }
            }
            moveIn(files);
        } finally {
            Durable.discardParts(workspace);
        }
    }

    /** As {@link #receive}, for files that are stored nowhere else, by name. */
    public void write(Map<String, Content> contents) throws IOException {
        try {
            List<Deliverable> files = new ArrayList<>();
            for (Map.Entry<String, Content> file : contents.entrySet()) {
                Path part = partOf(file.getKey());
                Durable.write(part, file.getValue());
                files.add(new Deliverable(file.getKey(), Sha256.of(part), part));
            }
            moveIn(files);
        } finally {
            Durable.discardParts(workspace);
        }
    }

    @Override
    public void close() {
        lock.close();
    }

    private void moveIn(List<Deliverable> files) throws IOException {
        checkReplaceable(path, files.stream().map(Deliverable::name).toList());
        Manifest.of(path).and(Manifest.listing(files)).saveIn(path);
        Files.writeString(path.resolve(WARNING), WARNING_TEXT);
        for (Deliverable file : files) {
            Durable.rename(partOf(file.name()), path.resolve(file.name()));
        }
        Files.delete(path.resolve(WARNING));
        Manifest.of(path).without(files).and(Manifest.listing(files)).saveIn(path);
    }

    private Path partOf(String name) {
        return workspace.resolve(name + Durable.PART);
    }

    private static void checkReplaceable(Path path, List<String> names) throws IOException {
        Manifest ours = Manifest.of(path);
        List<String> theirs = names.stream()
                .filter(name -> Files.exists(path.resolve(name), LinkOption.NOFOLLOW_LINKS))
                .filter(name -> !ours.vouchesFor(path.resolve(name)))
                .toList();
        if (!theirs.isEmpty()) {
            throw new BadInputException("The results would replace " + String.join(", ", theirs) + " in " + path
                    + ", which Vantage did not write or which changed since. Move or rename what you want to keep,"
                    + " or name another folder with --out.");
        }
    }

    private static BadInputException unwritable(Path path, String cause) {
        return new BadInputException(
                "The results cannot be written to " + path + ": " + cause + ". Name another folder with --out.");
    }
}
