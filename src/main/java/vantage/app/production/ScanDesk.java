package vantage.app.production;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.util.FileSystemUtils;
import vantage.app.BadInputException;
import vantage.app.files.Folders;
import vantage.app.files.Sha256;
import vantage.app.intake.Description;
import vantage.app.intake.Intake;
import vantage.app.intake.Key;
import vantage.app.intake.Submission;
import vantage.app.intake.SubmittedScan;
import vantage.app.intake.Units;
import vantage.app.pipeline.Ledger;
import vantage.app.production.Trays.Tray;
import vantage.app.storage.DataFolder;
import vantage.app.storage.Digitisations;
import vantage.app.storage.FileStore;
import vantage.engine.work.Workers;
import vantage.sensor.dome.LightFile;
import vantage.sensor.photo.CameraFiles;
import vantage.sensor.photo.PhotoFile;
import vantage.sensor.read.FrameRole;
import vantage.sensor.read.Source;
import vantage.sensor.read.Unzipped;

/** Takes in scans that were made without guidance. An object's tray starts with the scans that it already has. */
@Component
public final class ScanDesk {
    /** What a person may choose for photographs, each time that they are processed. */
    private static final List<Key> SETTINGS =
            List.of(Key.METHOD, Key.COLOUR_FROM, Key.OBJECT_WIDTH, Key.PIXEL_SIZE, Key.FOCUS_STEP, Key.FOCUS_ORDER);

    private final Trays trays;
    private final Directory directory;
    private final Production production;
    private final Digitisations digitisations;
    private final Ledger ledger;
    private final FileStore store;
    private final Workers workers;
    private final Path folders;

    /**
     * What would be processed.
     *
     * @param units those of the last processing; null if there was none
     * @param guided whether the scans came from a guided capture, whose poses serve only while no other scan is added
     * @param settings those that photographs had in the last processing, by their keys
     */
    public record Scans(List<TrayFile> files, @Nullable Units units, boolean guided, Map<String, String> settings) {
        public boolean mayHoldPhotographs() {
            return names().anyMatch(name -> PhotoFile.isPhotograph(name) || Unzipped.isZip(name))
                    && names().noneMatch(FrameRole::isDepth);
        }

        /** Whether it holds photographs, and nothing that could be measured in units. */
        public boolean onlyPhotographs() {
            return mayHoldPhotographs()
                    && names().allMatch(name ->
                            PhotoFile.isPhotograph(name) || CameraFiles.isCameraFile(name) || LightFile.isOne(name));
        }

        private Stream<String> names() {
            return files.stream().map(TrayFile::name);
        }
    }

    ScanDesk(
            Trays trays,
            Directory directory,
            Production production,
            Digitisations digitisations,
            Ledger ledger,
            FileStore store,
            Workers workers,
            DataFolder data) {
        this.trays = trays;
        this.directory = directory;
        this.production = production;
        this.digitisations = digitisations;
        this.ledger = ledger;
        this.store = store;
        this.workers = workers;
        this.folders = data.path().resolve("uploads");
    }

    public Scans of(Entry object) {
        Optional<Submission> last = lastOf(object);
        return new Scans(
                trays.files(trayOf(object.number(), last)),
                last.filter(each -> each.branch().route() == null
                                || each.description().get(Key.UNITS) != null)
                        .map(Submission::units)
                        .orElse(null),
                last.map(Submission::captureSha256).isPresent(),
                last.map(ScanDesk::settingsOf).orElse(Map.of()));
    }

    /** Scanners use the same names again in each session, so a file never takes the place of another. */
    public TrayFile add(Entry object, Path upload) {
        TrayFile file = trays.keep(object.number(), Folders.nameOf(upload), upload);
        synchronized (trays) {
            // The others may have been handed in while this one was being stored.
            Tray tray = trayOf(
                    object.number(), lastOf(directory.find(object.number()).orElse(object)));
            if (trays.find(tray, file.name())
                    .filter(other -> !other.sha256().equals(file.sha256()))
                    .isPresent()) {
                throw new BadInputException("Another file called " + file.name()
                        + " is here already. Rename the new one, or remove the old one first.");
            }
            trays.put(tray, file);
        }
        return file;
    }

    public void remove(Entry object, String name) {
        trays.remove(trayOf(object.number(), lastOf(object)), name);
    }

    /** Removes every file. */
    public void clear(Entry object) {
        trays.removeAll(trayOf(object.number(), lastOf(object)));
    }

    public Optional<Path> original(Entry object, String name) {
        return trays.find(trayOf(object.number(), lastOf(object)), name).map(trays::pathOf);
    }

    /**
     * Reads every file, and hands them in if they allow a model. Returns the id of the digitisation.
     *
     * @param chosen by their keys in {@code object.yaml}: the units unless the files state them, and any settings of
     *     photographs. Others are passed over
     */
    public synchronized String process(Entry object, Map<String, String> chosen, String who) throws IOException {
        Map<Key, String> said = new EnumMap<>(Key.class);
        Stream.concat(Stream.of(Key.UNITS), SETTINGS.stream())
                .forEach(key -> said.put(key, chosen.getOrDefault(key.spelling(), "")));
        Optional<Submission> last = lastOf(object);
        List<TrayFile> files = trays.files(trayOf(object.number(), last));
        if (files.isEmpty()) {
            throw new BadInputException("There are no scans yet. Upload them first.");
        }
        Path folder = Files.createTempDirectory(Files.createDirectories(folderOf(object.number())), "");
        try {
            layOut(files, folder);
            Submission read = Intake.ofUpload(folder, new Description(said).checkedAsChosen(), workers);
            Submission submission = last.map(earlier -> following(earlier, read, object.status()))
                    .orElse(read);
            ledger.keep(submission);
            synchronized (trays) {
                List<TrayFile> withLatecomers = trays.files(trayOf(object.number(), last));
                return trays.atOnce(() -> {
                    String begun = production.submit(object.number(), submission, who);
                    trays.fill(trayOf(object.number(), Optional.of(submission)), withLatecomers);
                    return begun;
                });
            }
        } finally {
            FileSystemUtils.deleteRecursively(folder);
        }
    }

    /** Where an object's files are laid out for processing. It may not exist. */
    public Path folderOf(String number) {
        return folders.resolve(Sha256.of(number));
    }

    /** Links take no room. Some disks have none. */
    private void layOut(List<TrayFile> files, Path folder) throws IOException {
        for (TrayFile file : files) {
            try {
                Files.createLink(folder.resolve(file.name()), trays.pathOf(file));
            } catch (FileSystemException | UnsupportedOperationException noLinks) {
                Files.copy(trays.pathOf(file), folder.resolve(file.name()));
            }
        }
    }

    /** Keeps what was said of the object, the account of a capture that knows all the scans, and picked points that still hold. */
    private static Submission following(Submission earlier, Submission read, Status status) {
        Map<Key, String> said = new EnumMap<>(Key.class);
        said.putAll(earlier.description().values());
        said.remove(Key.UNITS);
        if (earlier.branch().route() != null) {
            SETTINGS.stream()
                    .filter(key -> key != Key.METHOD || earlier.branch().isPhotographic())
                    .forEach(said::remove);
        }
        if (status == Status.REFUSED || !shapeOf(read).equals(shapeOf(earlier))) {
            List.of(Key.SCALE_DISTANCE, Key.SCALE_FROM, Key.SCALE_TO, Key.PICKS).forEach(said::remove);
        }
        earlier.description()
                .colourCard()
                .filter(card -> read.photographs().stream()
                        .noneMatch(file -> file.name().endsWith(Source.lastPart(card.photograph()))))
                .ifPresent(gone -> said.remove(Key.COLOUR_CARD));
        boolean known = read.units() == earlier.units() && identities(earlier).containsAll(identities(read));
        return new Submission(
                new Description(said).overriddenBy(read.description()),
                read.units(),
                read.scans(),
                read.remarks(),
                known ? earlier.captureSha256() : null,
                read.companions(),
                read.finishedMesh());
    }

    /** All that settles the frame of the model, in which points were picked. */
    private static List<Object> shapeOf(Submission submission) {
        boolean photographic = submission.branch().isPhotographic();
        Stream<SubmittedScan> files = photographic
                ? Stream.concat(submission.scans().stream(), submission.companions().stream())
                : submission.scanFiles().stream();
        return List.of(
                submission.branch(),
                files.map(SubmittedScan::sha256).sorted().toList(),
                Stream.of(Key.OBJECT_WIDTH, Key.PIXEL_SIZE)
                        .map(submission.description()::millimetres)
                        .toList());
    }

    private static Map<String, String> settingsOf(Submission submission) {
        Map<String, String> settings = new TreeMap<>();
        submission.description().values().forEach((key, typed) -> {
            if (SETTINGS.contains(key) && submission.branch().route() != null) {
                settings.put(key.spelling(), typed);
            }
        });
        return settings;
    }

    private Optional<Submission> lastOf(Entry object) {
        return object.status().hasScans()
                ? Optional.of(digitisations.submission(object.digitisation()))
                : Optional.empty();
    }

    /** A tray is named after the scans that it follows, so that it is left behind when others come by another way. */
    private Tray trayOf(String number, Optional<Submission> last) {
        return new Tray(
                number,
                Sha256.of(last.map(ScanDesk::identities).orElse(List.of()).toString()),
                () -> last.map(this::stored).orElse(List.of()));
    }

    /** A tray has no folders. Cameras and lights know photographs by their own names, so those are kept where they differ. */
    private List<TrayFile> stored(Submission submission) {
        List<SubmittedScan> all = Stream.concat(submission.scans().stream(), submission.companions().stream())
                .toList();
        boolean ownNames = submission.branch().route() != null
                && all.stream()
                                .map(file -> Source.lastPart(file.name()).toLowerCase(Locale.ROOT))
                                .distinct()
                                .count()
                        == all.size();
        return all.stream()
                .map(file -> new TrayFile(
                        ownNames ? Source.lastPart(file.name()) : file.name().replaceAll("[/\\\\]", " "),
                        file.sha256(),
                        store.sizeOf(file.sha256()).orElse(0)))
                .filter(file -> file.bytes() > 0)
                .toList();
    }

    private static List<String> identities(Submission submission) {
        return submission.scans().stream()
                .map(scan -> scan.sha256() + scan.name())
                .toList();
    }
}
