package vantage.app.library;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.function.IOSupplier;
import vantage.app.BadInputException;
import vantage.app.files.Durable;
import vantage.app.files.Sha256;
import vantage.app.storage.DataFolder;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.DepthViews;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Method;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.sensor.read.BadScanException;
import vantage.sensor.write.PlyWriter;

/**
 * The library of one data folder. Writers take turns, across processes too. They store a model's files before the
 * catalogue names it, and delete them after it has ceased to, so readers need no lock and a kill harms nothing.
 */
public final class Library {
    /** The catalogue is saved after this many offers, so that little work is lost to a kill. */
    private static final int BATCH = 64;

    /** A process holds a file's lock as a whole, so its threads take turns here first. */
    private static final Object WRITING = new Object();

    private final Path root;
    private final Path catalogueFile;
    private final Shelves shelves;

    /** Takes the path of a data folder, which the caller has opened, claimed or checked with {@link DataFolder}. */
    public Library(Path dataFolder) {
        root = dataFolder.resolve("library");
        catalogueFile = root.resolve("catalogue.json");
        shelves = new Shelves(root);
    }

    /** The hash under which the library keeps a measured surface. */
    public static String hashOf(Mesh surface) {
        return Sha256.of(out -> PlyWriter.write(surface, out));
    }

    public Catalogue catalogue() throws IOException {
        // The first catalogue is written before the first model, so models without one have lost it.
        boolean begun = shelves.hasModels();
        if (Files.exists(catalogueFile)) {
            return Catalogue.read(catalogueFile);
        }
        if (begun) {
            throw new BadInputException(Catalogue.damaged(catalogueFile));
        }
        return Catalogue.empty();
    }

    /**
     * Adds what can be added, and says what became of each offer. It also indexes whatever these methods have not.
     *
     * @param replace whether a different model may take over a name that is in use
     */
    public List<Admission> add(
            List<Offer> offers, List<Method> methods, boolean replace, Workers workers, Progress progress)
            throws IOException {
        return change(before -> {
            var indexes = new Indexes(root, shelves, true, workers);
            var addition = new Addition(shelves, indexes, before, methods, replace);
            List<Admission> admissions = new ArrayList<>();
            for (int from = 0; from < offers.size(); from += BATCH) {
                List<Offer> batch = offers.subList(from, Math.min(offers.size(), from + BATCH));
                workers.map(batch.size(), k -> addition.store(batch.get(k)))
                        .forEach(stored -> admissions.add(addition.enter(stored)));
                save(addition.catalogue());
                progress.reached(admissions.size() / (double) offers.size());
            }
            List<LibraryModel> models = addition.catalogue().models();
            workers.forEach(models.size(), k -> indexes.describe(models.get(k).sha256(), methods));
            methods.forEach(method -> indexes.complete(models, method));
            return admissions;
        });
    }

    /** Lets an approved digitisation join, with its measured surface only. It takes over from the object's last one. */
    public Admission admit(String objectId, String type, Mesh master, Workers workers) throws IOException {
        return change(before -> {
            var indexes = new Indexes(root, shelves, true, workers);
            var addition = new Addition(shelves, indexes, before, Finder.defaults(), true);
            Admission admission = addition.enter(addition.store(new Offer(objectId, type, objectId, () -> master)));
            save(addition.catalogue());
            addition.catalogue().find(objectId).ifPresent(model -> indexes.encode(model, Finder.defaults()));
            return admission;
        });
    }

    /** Removes all the named models or, if one is not there, none. */
    public List<LibraryModel> remove(List<String> names) throws IOException {
        return change(before -> {
            List<LibraryModel> gone = names.stream()
                    .map(name -> before.find(name)
                            .orElseThrow(() -> new BadInputException("The library has no model named " + name
                                    + ", so nothing was removed. To see the names, run: vantage library list")))
                    .distinct()
                    .toList();
            save(before.without(gone));
            return gone;
        });
    }

    /** Removes the model of this name if it has one of these hashes, and any files that a kill has left behind. */
    public void erase(String name, Set<String> sha256) throws IOException {
        change(before -> {
            Catalogue after = before.without(before.find(name).filter(model -> sha256.contains(model.sha256())).stream()
                    .toList());
            save(after);
            return after;
        });
    }

    /** The library as guided capture needs it: by fit alone, which is quickest, and keeps its guesses various. */
    public Snapshot forGuidance(Workers workers) throws IOException {
        return snapshot(DepthViews.hasty(), workers);
    }

    /** The library as it is now, ready to be searched. Later changes do not reach it. Nothing is written. */
    public Snapshot snapshot(Method method, Workers workers) throws IOException {
        while (true) {
            Catalogue catalogue = catalogue();
            try {
                var indexes = new Indexes(root, shelves, false, workers);
                Index index = method.open(indexes.entries(catalogue.models(), method));
                return new Snapshot(catalogue, method, index, indexes.lacking());
            } catch (BadInputException | BadScanException | UncheckedIOException missing) {
                // Another process may have removed a model between our reading its name and its files.
                if (catalogue().state().equals(catalogue.state())) {
                    throw missing;
                }
            }
        }
    }

    /** The measured surface of one of the catalogue's models. */
    Mesh surfaceOf(LibraryModel model) {
        return shelves.surface(model.sha256());
    }

    /** Where a model's picture is kept, once {@link #takePicture} has taken it. */
    Path pictureOf(LibraryModel model) {
        return shelves.pictureFile(model.sha256());
    }

    void takePicture(LibraryModel model, Workers workers) {
        try {
            shelves.takePicture(model.sha256(), workers);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Differs whenever the catalogue has been written again, and costs far less than reading it. */
    List<?> edition() throws IOException {
        if (Files.notExists(catalogueFile)) {
            return List.of();
        }
        BasicFileAttributes file = Files.readAttributes(catalogueFile, BasicFileAttributes.class);
        return List.of(file.lastModifiedTime(), file.size(), String.valueOf(file.fileKey()));
    }

    @FunctionalInterface
    private interface Change<T> {
        T make(Catalogue before) throws IOException;
    }

    /** Keeps other writers out during the work, so that the catalogue and the files agree. */
    public <T> T whileStill(IOSupplier<T> work) throws IOException {
        Files.createDirectories(root);
        synchronized (WRITING) {
            try (FileChannel lock = FileChannel.open(
                    root.resolve("library.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                return work.get();
            }
        }
    }

    private <T> T change(Change<T> change) throws IOException {
        return whileStill(() -> {
            Catalogue before = catalogue();
            save(before);
            T result = change.make(before);
            shelves.sweep(catalogue());
            return result;
        });
    }

    private void save(Catalogue catalogue) throws IOException {
        Durable.replace(catalogueFile, catalogue::writeTo);
    }
}
