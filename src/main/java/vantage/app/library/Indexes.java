package vantage.app.library;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.zip.CRC32C;
import org.apache.commons.io.file.PathUtils;
import vantage.app.files.Folders;
import vantage.app.files.Sha256;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Method;
import vantage.engine.simplify.Simplifier;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

/**
 * What the methods have made of the library's surfaces. Each file is named by its model's hash and ends in a checksum,
 * and whatever is missing or damaged is made again, with the same bytes. Descriptions are in a folder for their features.
 * A method that learns also has a folder named after its teachers, with its lesson and each model's entry.
 */
final class Indexes {
    /** No method looks closer than this, and each would otherwise reduce a large master for itself. */
    private static final int MOST_TRIANGLES = 20_000;

    /** A file this large is mapped, to spare the heap. A process can map only so many, so smaller ones are read. */
    private static final int MAPPED_FROM = 1 << 15;

    private final Path root;
    private final Shelves shelves;
    private final boolean storing;
    private final Workers workers;
    private final Set<String> made = ConcurrentHashMap.newKeySet();

    /** Only a writer that holds the library's lock may be {@code storing}. A reader makes what it lacks for itself. */
    Indexes(Path root, Shelves shelves, boolean storing, Workers workers) {
        this.root = root;
        this.shelves = shelves;
        this.storing = storing;
        this.workers = workers;
    }

    /** How many models have lacked something so far. */
    int lacking() {
        return made.size();
    }

    /** Describes one stored surface in each of these ways, reading it at most once. */
    void describe(String sha256, List<Method> methods) {
        List<Method> wanted = methods.stream()
                .filter(method -> read(descriptions(method).resolve(sha256)).isEmpty())
                .toList();
        if (!wanted.isEmpty()) {
            Mesh surface = light(sha256);
            wanted.forEach(method -> description(sha256, method, () -> surface));
        }
    }

    Entries entries(List<LibraryModel> models, Method method) {
        List<String> hashes =
                models.stream().map(LibraryModel::sha256).distinct().sorted().toList();
        if (!(method instanceof Method.Learning learning) || models.isEmpty()) {
            return new Entries(byName(models, sha256 -> description(sha256, method)));
        }
        List<String> teachers = hashes.subList(0, Math.min(hashes.size(), learning.teachers()));
        Path folder = root.resolve(method.name() + "-" + method.version() + "-taught-"
                + Sha256.of(String.join(" ", teachers)).substring(0, 12));
        ByteBuffer lesson = kept(
                folder.resolve("lesson"),
                () -> learning.learn(workers.map(teachers.size(), k -> description(teachers.get(k), method)), workers));
        Function<ByteBuffer, byte[]> encoder = learning.encoder(lesson.duplicate());
        SortedMap<String, ByteBuffer> entries = byName(
                models,
                sha256 -> kept(folder.resolve(sha256), () -> {
                    made.add(sha256);
                    return encoder.apply(description(sha256, method));
                }));
        discardAllBut(folder, Pattern.quote(method.name()) + "-\\d+-taught-\\w+");
        return new Entries(lesson, entries);
    }

    /** Makes one model's entries for those of these methods whose lessons do not depend on the other models. */
    void encode(LibraryModel model, List<Method> methods) {
        methods.stream()
                .filter(method -> method instanceof Method.Learning learning && learning.teachers() == 0)
                .forEach(method -> entries(List.of(model), method));
    }

    /** Brings a method's files up to date for these models, once each is described, and deletes those of older versions. */
    void complete(List<LibraryModel> models, Method method) {
        if (method instanceof Method.Learning) {
            entries(models, method);
        }
        discardAllBut(descriptions(method), Pattern.quote(method.features()) + "-\\d+");
    }

    private SortedMap<String, ByteBuffer> byName(List<LibraryModel> models, Function<String, ByteBuffer> entry) {
        List<ByteBuffer> entries =
                workers.map(models.size(), k -> entry.apply(models.get(k).sha256()));
        SortedMap<String, ByteBuffer> byName = new TreeMap<>();
        for (int k = 0; k < models.size(); k++) {
            byName.put(models.get(k).name(), entries.get(k));
        }
        return byName;
    }

    private ByteBuffer description(String sha256, Method method) {
        return description(sha256, method, () -> light(sha256));
    }

    private ByteBuffer description(String sha256, Method method, Supplier<Mesh> surface) {
        return kept(descriptions(method).resolve(sha256), () -> {
            made.add(sha256);
            return method.describe(surface.get(), workers);
        });
    }

    private Mesh light(String sha256) {
        Mesh surface = shelves.surface(sha256);
        return surface.triangleCount() <= MOST_TRIANGLES
                ? surface
                : Simplifier.simplify(surface, MOST_TRIANGLES, workers, Progress.UNHEARD)
                        .withoutLooseVertices();
    }

    private Path descriptions(Method method) {
        return root.resolve(method.features() + "-" + method.version());
    }

    private ByteBuffer kept(Path file, Supplier<byte[]> make) {
        return read(file).orElseGet(() -> {
            byte[] bytes = make.get();
            if (storing) {
                write(file, bytes);
            }
            return ByteBuffer.wrap(bytes);
        });
    }

    private static void write(Path file, byte[] bytes) {
        try {
            Shelves.write(file, out -> {
                out.write(bytes);
                out.write(ByteBuffer.allocate(Integer.BYTES)
                        .putInt(checksum(ByteBuffer.wrap(bytes)))
                        .array());
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Empty if it is missing or damaged. */
    private static Optional<ByteBuffer> read(Path file) {
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer all = channel.size() < MAPPED_FROM
                    ? ByteBuffer.wrap(Files.readAllBytes(file))
                    : channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
            int length = all.limit() - Integer.BYTES;
            return length >= 0 && all.getInt(length) == checksum(all.slice(0, length))
                    ? Optional.of(all.slice(0, length))
                    : Optional.empty();
        } catch (NoSuchFileException missing) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void discardAllBut(Path folder, String pattern) {
        try {
            for (Path other : storing ? Folders.visibleEntries(root) : List.<Path>of()) {
                if (!other.equals(folder) && Folders.nameOf(other).matches(pattern)) {
                    PathUtils.deleteDirectory(other);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int checksum(ByteBuffer bytes) {
        var sum = new CRC32C();
        sum.update(bytes);
        return (int) sum.getValue();
    }
}
