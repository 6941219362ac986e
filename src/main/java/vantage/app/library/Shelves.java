package vantage.app.library;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.zip.CRC32C;
import vantage.app.BadInputException;
import vantage.app.files.Content;
import vantage.app.files.Durable;
import vantage.app.files.Folders;
import vantage.app.files.Sha256;
import vantage.engine.image.RgbImage;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Method;
import vantage.engine.work.Workers;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.write.JpegWriter;
import vantage.sensor.write.PlyWriter;

/**
 * The library's files, each named by its model's hash: the measured surface, from which any method can be indexed later,
 * each method's description of it, which ends in a checksum, and its picture.
 */
final class Shelves {
    private static final String MODELS = "models";

    private final Path root;

    /** Descriptions that were found sound. A service searches one state after another, and would map them all each time. */
    private final Map<Path, ByteBuffer> mapped = new ConcurrentHashMap<>();

    Shelves(Path root) {
        this.root = root;
    }

    /** Stores whichever of the surface and its description is missing or damaged. */
    void put(String sha256, Mesh surface, Method method, Workers workers) throws IOException {
        if (!isSound(sha256)) {
            write(modelFile(sha256), out -> PlyWriter.write(surface, out));
        }
        index(sha256, method, workers);
    }

    /** Stores the description of a stored surface, unless a sound one is there. */
    void index(String sha256, Method method, Workers workers) throws IOException {
        if (description(sha256, method).isEmpty()) {
            byte[] bytes = describe(sha256, method, workers);
            write(descriptionFile(sha256, method), out -> {
                out.write(bytes);
                out.write(ByteBuffer.allocate(Integer.BYTES)
                        .putInt(checksum(ByteBuffer.wrap(bytes)))
                        .array());
            });
        }
    }

    /** Always from the stored surface, so that a description made again has the same bytes. */
    byte[] describe(String sha256, Method method, Workers workers) {
        return method.describe(surface(sha256), workers);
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

    /** The sound descriptions of these models, by their hashes. */
    Map<String, ByteBuffer> descriptions(List<LibraryModel> models, Method method) throws IOException {
        Map<String, ByteBuffer> found = new HashMap<>();
        Set<Path> wanted = new HashSet<>();
        for (LibraryModel model : models) {
            Path file = descriptionFile(model.sha256(), method);
            wanted.add(file);
            if (!mapped.containsKey(file)) {
                description(model.sha256(), method).ifPresent(sound -> mapped.put(file, sound));
            }
            Optional.ofNullable(mapped.get(file)).ifPresent(sound -> found.put(model.sha256(), sound));
        }
        mapped.keySet().retainAll(wanted);
        return found;
    }

    /** Mapped rather than read, so that a large library takes little heap. Empty if it is missing or damaged. */
    private Optional<ByteBuffer> description(String sha256, Method method) throws IOException {
        try (FileChannel file = FileChannel.open(descriptionFile(sha256, method))) {
            ByteBuffer all = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
            int length = all.limit() - Integer.BYTES;
            return length > 0 && all.getInt(length) == checksum(all.slice(0, length))
                    ? Optional.of(all.slice(0, length))
                    : Optional.empty();
        } catch (NoSuchFileException missing) {
            return Optional.empty();
        }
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
    private static void write(Path file, Content content) throws IOException {
        Files.createDirectories(file.getParent());
        Path part = file.resolveSibling(UUID.randomUUID() + Durable.PART);
        Durable.write(part, content);
        Durable.rename(part, file);
    }

    private Path modelFile(String sha256) {
        return root.resolve(MODELS).resolve(sha256 + ".ply");
    }

    private Path descriptionFile(String sha256, Method method) {
        return root.resolve(method.features() + "-" + method.version()).resolve(sha256);
    }

    private static int checksum(ByteBuffer bytes) {
        var sum = new CRC32C();
        sum.update(bytes);
        return (int) sum.getValue();
    }
}
