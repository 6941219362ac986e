package vantage.app.keeping;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.springframework.context.ConfigurableApplicationContext;
import vantage.app.BadInputException;
import vantage.app.report.Wording;
import vantage.app.storage.DataFolder;
import vantage.app.storage.Rejoining;
import vantage.app.storage.Servers;

/** What can be done with a backup alone. */
public final class Restoring {
    private Restoring() {}

    /** Starts the storage and the process engine on a data folder, so that their tables exist. */
    @FunctionalInterface
    public interface Starter {
        ConfigurableApplicationContext start(DataFolder data);
    }

    /** Fills a new data folder, and the empty database and store of its servers. One that was cut short is begun again. */
    public static Report restore(Path backup, Path folder, Servers servers, Starter starter) throws IOException {
        try (Snapshot snapshot = Snapshot.open(backup);
                DataFolder data = openFor(snapshot, folder, servers);
                ConfigurableApplicationContext beans = starter.start(data)) {
            return beans.getBean(Keeper.class).restore(snapshot);
        }
    }

    /** Makes a lost data folder again, for servers that have kept its records and files. Those stay as they are. */
    public static Report rejoin(Path backup, Path folder, Servers servers, Starter starter) throws IOException {
        try (Snapshot snapshot = Snapshot.open(backup)) {
            Rejoining rejoining = Rejoining.of(snapshot.label.installation(), servers);
            try (DataFolder data = openFor(snapshot, folder, servers)) {
                List<String> lost = new OwnFiles(folder).restore(snapshot.label.ownFiles(), snapshot.backup());
                rejoining.finish(data);
                starter.start(data).close(); // from now on the folder refuses to open without these servers
                return new Report(
                        "Made the data folder again from " + snapshot.file() + ". The servers have kept the rest.",
                        snapshot.label.ownFiles().size() - lost.size(),
                        lost.stream()
                                .map(path -> path + " is damaged or missing in the backup.")
                                .toList());
            }
        }
    }

    /** Reads all that a restore would, and changes nothing. */
    public static Report verify(Path backup) throws IOException {
        try (Snapshot snapshot = Snapshot.open(backup)) {
            var files = new AtomicLong();
            List<String> faults = new ArrayList<>();
            Set<String> erased = snapshot.backup().erasedSince(snapshot.file());
            Consumer<String> check = sha256 -> {
                files.incrementAndGet();
                if (!snapshot.backup().hasIntact(sha256)) {
                    faults.add(
                            snapshot.backup().pathOf(sha256).normalize()
                                    + (erased.contains(sha256)
                                            ? " was erased on purpose after this backup."
                                            : " is damaged or missing. Delete what is there, and the next backup copies it again."));
                }
            };
            snapshot.forEachStored(check);
            snapshot.label.ownFiles().values().forEach(check);
            return new Report(
                    "Checked " + snapshot.file() + " and its " + Wording.count(files.get(), "file") + ".",
                    files.get(),
                    faults);
        }
    }

    private static DataFolder openFor(Snapshot snapshot, Path folder, Servers servers) throws IOException {
        if (snapshot.label.format() > DataFolder.FORMAT) {
            throw new BadInputException(snapshot.file() + " was written by a newer Vantage. Update this one.");
        }
        return DataFolder.openToRestore(folder, servers, snapshot.label.tables());
    }
}
