package vantage.app.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import vantage.app.files.Durable;
import vantage.app.files.Folders;
import vantage.app.storage.FileStore.Stored;

/** Files in a folder of this machine, on 256 shelves. Only the process that holds the data folder writes there. */
final class FolderVault implements Vault {
    private final Path root;

    FolderVault(Path root) throws IOException {
        this.root = Files.createDirectories(root);
        Durable.discardParts(root);
    }

    @Override
    public Path workbench() {
        return root;
    }

    @Override
    public void keep(Path part, Stored stored) throws IOException {
        shelve(part, stored);
        Durable.anchor(pathOf(stored.sha256()), root);
    }

    /** Quicker than {@link #keep}, for a copy that a power cut may take. */
    void shelve(Path part, Stored stored) throws IOException {
        Files.createDirectories(shelfOf(stored.sha256()));
        Durable.rename(part, pathOf(stored.sha256()));
    }

    @Override
    public Path pathOf(String sha256) {
        return shelfOf(sha256).resolve(sha256);
    }

    @Override
    public Optional<InputStream> open(String sha256) throws IOException {
        return sizeOf(sha256).isPresent() ? Optional.of(Files.newInputStream(pathOf(sha256))) : Optional.empty();
    }

    @Override
    public OptionalLong sizeOf(String sha256) throws IOException {
        Path file = pathOf(sha256);
        return Files.isRegularFile(file) ? OptionalLong.of(Files.size(file)) : OptionalLong.empty();
    }

    @Override
    public void forEach(Consumer<Stored> visitor) throws IOException {
        for (Path shelf : Folders.visibleEntries(root)) {
            if (Files.isDirectory(shelf)) {
                try (Stream<Path> files = Files.list(shelf)) {
                    files.filter(file -> FileStore.isName(Folders.nameOf(file)))
                            .sorted()
                            .forEach(file -> visitor.accept(new Stored(
                                    Folders.nameOf(file), file.toFile().length())));
                }
            }
        }
    }

    @Override
    public void delete(String sha256) throws IOException {
        Files.deleteIfExists(pathOf(sha256));
    }

    private Path shelfOf(String sha256) {
        return root.resolve(sha256.substring(0, 2));
    }
}
