package vantage.app.station;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.BadInputException;
import vantage.app.files.Durable;
import vantage.app.files.FolderLock;
import vantage.app.files.Folders;
import vantage.sensor.rig.Reply;

/** What a station must not forget, in a folder of its own. Each change is on the disk before the station acts on it. */
public final class Spool implements AutoCloseable {
    private static final String NOTES = "station.json";
    private static final String SCAN = "scan-to-send";
    private static final String UNSENT = "unsent";

    private final Path folder;
    private final FolderLock lock;
    private Notes notes;

    /**
     * All but the scan itself.
     *
     * @param order the latest that was begun on
     * @param answer to that order, until the service has it
     */
    private record Notes(
            String stationId,
            @Nullable Order order,
            @Nullable Answer answer,
            @Nullable PassedOver passedOver) {}

    /** The files of a watched folder that belong to no view that is still wanted. */
    record PassedOver(String folder, Set<String> names) {}

    private Spool(Path folder, FolderLock lock, Notes notes) {
        this.folder = folder;
        this.lock = lock;
        this.notes = notes;
    }

    /** Makes the folder if it is missing, and keeps other stations out of it. */
    public static Spool open(Path folder) {
        Path file = folder.resolve(NOTES);
        try {
            Files.createDirectories(folder);
            Notes notes = Files.exists(file)
                    ? JsonMapper.shared().readValue(Files.readAllBytes(file), Notes.class)
                    : new Notes(UUID.randomUUID().toString(), null, null, null);
            FolderLock lock = FolderLock.take(
                    folder.resolve("station.lock"),
                    "Another station is using the folder " + folder + ". Give each its own with --data.");
            var spool = new Spool(folder, lock, notes);
            spool.note(notes);
            return spool;
        } catch (IOException e) {
            throw new BadInputException(
                    "The folder " + folder + " cannot be used: " + Folders.causeOf(e) + ". Name another with --data.",
                    e);
        } catch (JacksonException e) {
            throw new BadInputException(file + " is damaged. Name a new folder with --data.", e);
        }
    }

    String stationId() {
        return notes.stationId();
    }

    @Nullable
    Order order() {
        return notes.order();
    }

    Optional<Answer> answer() {
        return Optional.ofNullable(notes.answer());
    }

    @Nullable
    PassedOver passedOver() {
        return notes.passedOver();
    }

    Path scan() {
        return folder.resolve(SCAN);
    }

    void hold(Order order, Answer answer) throws IOException {
        note(new Notes(stationId(), order, answer, notes.passedOver()));
    }

    /** Takes a copy of the scan, since a rig may use its file again. */
    void hold(Order order, Reply.Scanned scanned, @Nullable PassedOver passedOver) throws IOException {
        Durable.replace(scan(), scanned.bytes()::writeTo);
        var answer = new Answer(Answer.Kind.SCAN, scanned.name(), scanned.roughRigFromCamera());
        note(new Notes(stationId(), order, answer, passedOver));
    }

    /** Notes the order for which a folder is watched, if any. */
    void await(@Nullable Order order, PassedOver passedOver) throws IOException {
        var changed = new Notes(stationId(), order, null, passedOver);
        if (!changed.equals(notes)) {
            note(changed);
        }
    }

    void delivered() throws IOException {
        // A rig's order is remembered so that it is not taken twice. A folder's is done with, and so not withdrawn.
        note(new Notes(stationId(), notes.passedOver() == null ? notes.order() : null, null, notes.passedOver()));
        Files.deleteIfExists(scan());
    }

    /** Keeps a scan that the service would not take, and says where. */
    Path setAside(String name) throws IOException {
        Path kept = Files.createTempDirectory(Files.createDirectories(folder.resolve(UNSENT)), "")
                .resolve(name);
        Durable.replace(kept, out -> Files.copy(scan(), out));
        return kept;
    }

    @Override
    public void close() {
        lock.close();
    }

    private void note(Notes changed) throws IOException {
        Durable.replace(
                folder.resolve(NOTES), out -> out.write(JsonMapper.shared().writeValueAsBytes(changed)));
        notes = changed;
    }
}
