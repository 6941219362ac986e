package vantage.app.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import vantage.app.BadInputException;
import vantage.app.files.Content;
import vantage.app.files.Durable;
import vantage.app.files.Folders;
import vantage.app.files.Sha256;
import vantage.engine.image.RgbImage;
import vantage.engine.mesh.Mesh;
import vantage.engine.work.Workers;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.write.JpegWriter;
import vantage.sensor.write.PlyWriter;

/**
 * The library's files, each named by its model's hash: the measured surface, from which any method can be indexed later,
 * and its picture.
 */
final class Shelves {
    private static final String MODELS = "models";

    private final Path root;

    Shelves(Path root) {
        this.root = root;
    }

    /** Stores a surface, unless a sound copy is there. */
    void put(String sha256, Mesh surface) throws IOException {
        if (!isSound(sha256)) {
            write(modelFile(sha256), out -> PlyWriter.write(surface, out));
        }
    }

    Mesh surface(String sha256) {
        if (!isSound(sha256)) {
            throw new BadInputException(Catalogue.damaged(modelFile(sha256)));
        }
        return ScanFiles.read(modelFile(sha256)).mesh();
    }

    void takePicture(String sha256, Workers workers) throws IOException {
        RgbImage picture = Portrait.of(surface(sha256), workers);
        write(pictureFile(sha256), out -> JpegWriter.write(picture, out));
    }

    Path pictureFile(String sha256) {
        return root.resolve("pictures").resolve(sha256);
    }

    /** Deletes the files of models that are not in the catalogue, and whatever a writer that died left half made. */
    void sweep(Catalogue catalogue) throws IOException {
        Set<String> kept = catalogue.models().stream().map(LibraryModel::sha256).collect(Collectors.toSet());
        for (Path shelf :
                Folders.visibleEntries(root).stream().filter(Files::isDirectory).toList()) {
            Durable.discardParts(shelf);
            for (Path file : Folders.visibleEntries(shelf)) {
                String sha256 = Folders.nameOf(file).replace(".ply", "");
                if (sha256.matches("[0-9a-f]{64}") && !kept.contains(sha256)) {
                    Files.delete(file);
                }
            }
        }
    }

    boolean hasModels() {
        return Files.exists(root.resolve(MODELS));
    }

    private boolean isSound(String sha256) {
        return Files.exists(modelFile(sha256)) && Sha256.of(modelFile(sha256)).equals(sha256);
    }

    /** Two threads may be storing the same model under two names, so each has a passing name of its own. */
    static void write(Path file, Content content) throws IOException {
        Files.createDirectories(file.getParent());
        Path part = file.resolveSibling(UUID.randomUUID() + Durable.PART);
        Durable.write(part, content);
        Durable.rename(part, file);
    }

    private Path modelFile(String sha256) {
        return root.resolve(MODELS).resolve(sha256 + ".ply");
    }
}
