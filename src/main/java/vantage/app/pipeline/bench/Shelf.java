package vantage.app.pipeline.bench;

import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.zip.ZipException;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.BadInputException;
import vantage.app.files.Content;
import vantage.app.files.NaturalOrder;
import vantage.app.intake.SubmittedScan;
import vantage.app.storage.FileStore;
import vantage.app.storage.FileStore.Stored;
import vantage.engine.cloud.PointCloud;
import vantage.engine.mesh.Mesh;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.DigitalFile.Role;
import vantage.processes.Outages;
import vantage.sensor.read.ScanFile;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.read.Source;
import vantage.sensor.write.PlyWriter;

/**
 * One step's way to the file store, which notes what the step read and made. Steps share nothing else, so a run that was
 * resumed sees just what an unbroken one does. Safe to use from several threads.
 */
public final class Shelf {
    public static final String PLY = "application/ply";
    public static final String JSON = "application/json";

    private final FileStore store;
    private final History history;
    private final Set<DigitalFile> inputs = ConcurrentHashMap.newKeySet();
    private final Set<DigitalFile> outputs = ConcurrentHashMap.newKeySet();

    public Shelf(FileStore store, History history) {
        this.store = store;
        this.history = history;
    }

    /** Where a stored file can be read, once it has been checked against its hash. */
    public Path open(DigitalFile file) {
        if (!store.isIntact(file.sha256())) {
            throw new BadInputException("The data folder's copy of " + file.name()
                    + " is missing or damaged. Check the disk, then run the same command again to start afresh.");
        }
        inputs.add(file);
        return store.pathOf(file.sha256());
    }

    public Path open(String name) {
        return open(history.made(name));
    }

    /** As {@link #open(DigitalFile)}, for a file that was stored before the first step. */
    public Path openHandedOver(String name, String mediaType, String sha256) {
        long bytes = store.pathOf(sha256).toFile().length();
        return open(new DigitalFile(Role.INTERMEDIATE, name, sha256, mediaType, bytes, 0, 0));
    }

    public PointCloud points(DigitalFile file) {
        return original(file).colouredPoints();
    }

    /** A stored scan with its materials. One that was taken out of a file of several is kept as PLY. */
    public ScanFile original(DigitalFile file) {
        return ScanFiles.read(source(open(file), ScanFiles.isScan(file.name()) ? file.name() : file.name() + ".ply"));
    }

    public Mesh mesh(String name) {
        return ScanFiles.read(open(name), name).mesh();
    }

    public <T extends Record> T facts(Facts<T> kind) {
        return JsonMapper.shared().readValue(open(kind.name()), kind.type());
    }

    /** Stores a file that belongs with the scans unaltered, where those that are stored after it will find it. */
    public Source keepCompanion(SubmittedScan file) {
        Stored stored = store(file);
        note(Role.ORIGINAL, file.name(), ScanFiles.mediaTypeOf(file.name()), stored, 0, 0);
        return source(store.pathOf(stored.sha256()), file.name());
    }

    /**
     * Stores a file unaltered, and hands over each of its scans with the stored file that holds it. Where there are
     * several, each gets a file of its own, so that later steps can read or leave out one without the others.
     */
    public void keepOriginal(SubmittedScan file, BiConsumer<ScanFile, Stored> receiver) {
        Stored whole = store(file);
        String mediaType = ScanFiles.mediaTypeOf(file.name());
        ScanFiles.readEach(source(store.pathOf(whole.sha256()), file.name()), scan -> {
            boolean alone = scan.name().equals(file.name());
            Stored own = alone ? whole : store.put(out -> PlyWriter.write(scan.colouredPoints(), out));
            note(
                    Role.SCAN,
                    scan.name(),
                    alone ? mediaType : PLY,
                    own,
                    scan.points().size(),
                    scan.triangleCount());
            if (!alone) {
                note(Role.ORIGINAL, file.name(), mediaType, whole, 0, 0);
            }
            receiver.accept(scan, own);
        });
    }

    /** Stores a photograph unaltered. */
    public Source keepPhotograph(SubmittedScan file) {
        Stored stored = store(file);
        String ending = file.name().toLowerCase(Locale.ROOT).replaceFirst("(?s).*\\.", "");
        String mediaType = "image/" + Map.of("jpg", "jpeg", "tif", "tiff").getOrDefault(ending, ending);
        note(Role.PHOTOGRAPH, file.name(), mediaType, stored, 0, 0);
        return source(store.pathOf(stored.sha256()), file.name());
    }

    /** A stored original, for a reader. */
    public Source source(DigitalFile file) {
        return source(open(file), file.name());
    }

    /** The full surface, which says so itself if it has no scale. */
    public void putMaster(Mesh master, boolean scaled) {
        Content content = scaled ? out -> PlyWriter.write(master, out) : out -> PlyWriter.writeUnscaled(master, out);
        put(Role.MASTER, Results.MASTER, PLY, master.vertices().size(), master.triangleCount(), content);
    }

    /** Stores a scan that was made of other originals. */
    public Stored keepScan(String name, PointCloud points) {
        Stored stored = store.put(out -> PlyWriter.write(points, out));
        note(Role.SCAN, name, PLY, stored, points.size(), 0);
        return stored;
    }

    public void put(Role role, String name, String mediaType, Content content) {
        put(role, name, mediaType, 0, 0, content);
    }

    public void put(Role role, String name, String mediaType, long points, long triangles, Content content) {
        note(role, name, mediaType, store.put(content), points, triangles);
    }

    public void putMade(Role role, String name, String mediaType, FileStore.Maker maker) {
        note(role, name, mediaType, store.putMade(maker), 0, 0);
    }

    public void putPoints(String name, PointCloud points) {
        put(Role.INTERMEDIATE, name, PLY, points.size(), 0, out -> PlyWriter.write(points, out));
    }

    public void putMesh(Role role, String name, Mesh mesh) {
        put(role, name, PLY, mesh.vertices().size(), mesh.triangleCount(), out -> PlyWriter.write(mesh, out));
    }

    public <T extends Record> void putFacts(Facts<T> kind, T facts) {
        put(
                Role.INTERMEDIATE,
                kind.name(),
                JSON,
                out -> out.write(JsonMapper.shared().writeValueAsBytes(facts)));
    }

    List<DigitalFile> inputs() {
        return inOrder(inputs);
    }

    List<DigitalFile> outputs() {
        return inOrder(outputs);
    }

    private Stored store(SubmittedScan file) {
        return store.isIntact(file.sha256())
                ? new Stored(file.sha256(), store.pathOf(file.sha256()).toFile().length())
                : copyIn(file, store);
    }

    /** From where its owner keeps it, which only the machine that took it in can read. */
    public static Stored copyIn(SubmittedScan file, FileStore store) {
        Stored stored;
        try {
            stored = store.put(file.content());
        } catch (UncheckedIOException failure) {
            if (Outages.isOfTheMachine(failure)
                    || (Files.isRegularFile(file.source()) && !(failure.getCause() instanceof ZipException))) {
                throw failure;
            }
            throw changed(file);
        }
        if (!stored.sha256().equals(file.sha256())) {
            throw changed(file);
        }
        return stored;
    }

    private static BadInputException changed(SubmittedScan file) {
        return new BadInputException(file.name() + " changed while Vantage was starting."
                + " Wait until the scans are saved or copied, then hand them over again.");
    }

    private Source source(Path stored, String name) {
        return new Source(stored, name, name, this::companion);
    }

    private Optional<Path> companion(String name) {
        Predicate<DigitalFile> named =
                file -> file.role() == Role.ORIGINAL && file.name().equals(name);
        return outputs.stream()
                .filter(named)
                .findFirst()
                .map(justStored -> store.pathOf(justStored.sha256()))
                .or(() -> history.steps().stream()
                        .flatMap(step -> step.outputs().stream())
                        .filter(named)
                        .findFirst()
                        .map(this::open));
    }

    private void note(Role role, String name, String mediaType, Stored stored, long points, long triangles) {
        outputs.add(new DigitalFile(role, name, stored.sha256(), mediaType, stored.bytes(), points, triangles));
    }

    private static List<DigitalFile> inOrder(Set<DigitalFile> files) {
        return files.stream()
                .sorted(Comparator.comparing(DigitalFile::role).thenComparing(DigitalFile::name, NaturalOrder.OF_NAMES))
                .toList();
    }
}
