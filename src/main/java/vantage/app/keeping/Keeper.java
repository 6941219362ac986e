package vantage.app.keeping;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.sql.DataSource;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.BadInputException;
import vantage.app.erasure.Erasure;
import vantage.app.files.Durable;
import vantage.app.files.FolderLock;
import vantage.app.report.Wording;
import vantage.app.storage.Claims;
import vantage.app.storage.DataFolder;
import vantage.app.storage.FileStore;
import vantage.app.storage.FileStore.Condition;
import vantage.app.storage.Installation;
import vantage.processes.Outages;

/** Backs up, checks and restores what an open data folder stands for. Other work may go on during the first two. */
@Component
public final class Keeper {
    private final DataFolder data;
    private final DataSource database;
    private final FileStore store;
    private final Installation installation;
    private final OwnFiles own;
    private final Claims claims;
    private final Purges purges;

    Keeper(DataFolder data, DataSource database, FileStore store, Installation installation, JdbcClient sql) {
        this.data = data;
        this.database = database;
        this.store = store;
        this.installation = installation;
        own = new OwnFiles(data.path());
        claims = new Claims(sql);
        purges = new Purges(sql, store);
    }

    /** The records are taken first. A file is stored before any record names it, so the files then include all of theirs. */
    public Report backUp(Path folder) throws IOException {
        if (folder.toAbsolutePath()
                .normalize()
                .startsWith(data.path().toAbsolutePath().normalize())) {
            throw new BadInputException("A backup cannot lie inside the data folder. Name a folder on another disk.");
        }
        var backup = new Backup(folder);
        FolderLock lock = backup.takeForWriting();
        try (lock) {
            // The latest backup in a folder is the one that is restored, so it must not be of some other work.
            if (!backup.installation().orElse(data.installation()).equals(data.installation())) {
                throw new BadInputException(
                        folder + " holds the backups of another data folder. Name a new folder for these.");
            }
            List<Erasure> due = purges.dueIn(backup);
            Instant begun = Instant.now();
            Path snapshot = backup.snapshotAt(begun);
            var files = new AtomicLong();
            Map<String, String> troubles = new HashMap<>();
            List<String> faults = new ArrayList<>();
            Durable.replace(snapshot, out -> {
                var zip = new ZipOutputStream(out);
                dumpTables(zip);
                zip.putNextEntry(new ZipEntry(Snapshot.STORED));
                files.set(saveStored(backup, zip, troubles));
                zip.putNextEntry(new ZipEntry(Snapshot.LABEL));
                zip.write(JsonMapper.shared()
                        .writeValueAsBytes(new Snapshot.Label(
                                DataFolder.FORMAT,
                                installation.tablesVersion(),
                                data.installation(),
                                begun,
                                own.save(backup, faults))));
                zip.finish();
            });
            Durable.anchor(snapshot, folder);
            faults.addAll(inWords(troubles));
            int deleted = purges.carryOut(due, backup);
            String purged = deleted == 0 ? "" : " Deleted its copies of " + Wording.count(deleted, "erased file") + ".";
            return new Report(
                    "Backed up the records and " + Wording.count(files.get(), "file") + " as " + snapshot + "."
                            + purged,
                    files.get(),
                    faults);
        }
    }

    /** Reads every stored file. One that is damaged or missing is mended from a folder of backups, if that is given. */
    public Report verify(@Nullable Path mendFrom) throws IOException {
        if (mendFrom != null && new Backup(mendFrom).snapshots().isEmpty()) {
            throw new BadInputException("There is no backup in " + mendFrom + ".");
        }
        var files = new AtomicLong();
        Map<String, String> troubles = new HashMap<>();
        store.forEach(file -> {
            files.incrementAndGet();
            if (isDamaged(file.sha256())) {
                troubles.put(file.sha256(), "is damaged");
            }
        });
        noteMissing(troubles);
        purges.passOver(troubles.keySet());
        SortedMap<String, String> models = own.damaged();
        int found = troubles.size() + models.size();
        if (mendFrom != null) {
            var backup = new Backup(mendFrom);
            troubles.keySet().removeIf(sha256 -> backup.copyTo(store, sha256));
            models.keySet().retainAll(own.restore(models, backup));
        }
        List<String> faults = new ArrayList<>(inWords(troubles));
        models.keySet().forEach(path -> faults.add(path + " is damaged."));
        String mended = found == faults.size() ? "" : " Mended " + (found - faults.size()) + " from the backup.";
        return new Report(
                "Checked " + Wording.count(files.get(), "file") + " against their hashes." + mended,
                files.get(),
                faults);
    }

    Report restore(Snapshot snapshot) throws IOException {
        var files = new AtomicLong();
        Map<String, String> troubles = new HashMap<>();
        Set<String> erased = snapshot.backup().erasedSince(snapshot.file());
        UnaryOperator<String> lack = sha256 -> erased.contains(sha256)
                ? "was erased on purpose after this backup"
                : "is damaged or missing in the backup";
        snapshot.forEachStored(sha256 -> {
            if (snapshot.backup().copyTo(store, sha256)) {
                files.incrementAndGet();
            } else {
                troubles.put(sha256, lack.apply(sha256));
            }
        });
        List<String> lost = own.restore(snapshot.label.ownFiles(), snapshot.backup());
        try {
            Tables.load(snapshot, database);
        } catch (SQLException e) {
            throw new IllegalStateException("the tables could not be loaded", e);
        }
        installation.finishRestoring(snapshot.label.begun());
        noteMissing(troubles);
        return new Report(
                "Restored the records and " + Wording.count(files.get(), "file") + " from " + snapshot.file()
                        + ". The public are shown nothing until a registrar or administrator signs in and reopens the"
                        + " collection. Accounts and tokens are as they were then: close again any that were closed since.",
                files.get(),
                Stream.concat(
                                inWords(troubles).stream(),
                                lost.stream()
                                        .map(path -> path + " "
                                                + lack.apply(snapshot.label
                                                        .ownFiles()
                                                        .get(path)) + "."))
                        .toList());
    }

    private void dumpTables(ZipOutputStream zip) throws IOException {
        try {
            Tables.dump(database, zip);
        } catch (SQLException e) {
            throw new IOException("the database could not be read", e);
        }
    }

    /** Lists the damaged and the missing too, so that a restore takes the copies that earlier backups made of them. */
    private long saveStored(Backup backup, OutputStream list, Map<String, String> troubles) {
        var files = new AtomicLong();
        Consumer<String> enter =
                sha256 -> Uncheck.run(() -> list.write((sha256 + "\n").getBytes(StandardCharsets.UTF_8)));
        store.forEach(file -> Uncheck.run(() -> {
            if (!save(file, backup)) {
                troubles.put(file.sha256(), "is damaged in the data folder's store");
            } else if (Files.exists(backup.pathOf(file.sha256()))) {
                enter.accept(file.sha256());
                files.incrementAndGet();
            }
        }));
        noteMissing(troubles);
        purges.passOver(troubles.keySet());
        troubles.keySet().forEach(enter);
        return files.get();
    }

    /** False if the file is damaged. It then does not take the place of a sound copy. */
    private boolean save(FileStore.Stored file, Backup backup) throws IOException {
        Path copy = backup.pathOf(file.sha256());
        if (Files.isRegularFile(copy) && Files.size(copy) == file.bytes()) {
            return true;
        }
        try {
            Optional<InputStream> bytes = store.open(file.sha256());
            return bytes.isEmpty() || backup.put(file.sha256(), bytes.get());
        } catch (IOException | UncheckedIOException ofEitherDisk) {
            if (isDamaged(file.sha256())) {
                return false;
            }
            throw ofEitherDisk;
        }
    }

    /** A sentence for each file, given what is wrong with it. */
    private List<String> inWords(Map<String, String> troubles) {
        Map<String, Set<String>> uses = Map.copyOf(claims.usesOf(troubles.keySet()));
        return troubles.keySet().stream()
                .sorted()
                .map(sha256 -> "The file " + sha256 + " ("
                        + String.join("; ", uses.getOrDefault(sha256, Set.of("a working file"))) + ") "
                        + troubles.get(sha256) + ".")
                .toList();
    }

    private void noteMissing(Map<String, String> troubles) {
        claims.forEachNeeded(sha256 -> {
            if (store.sizeOf(sha256).isEmpty()) {
                troubles.putIfAbsent(sha256, "is missing");
            }
        });
    }

    /** A file on a bad sector cannot be read at all. That must not stop the work on the others, as an outage does. */
    private boolean isDamaged(String sha256) {
        try {
            return store.check(sha256) == Condition.DAMAGED;
        } catch (UncheckedIOException unreadable) {
            if (Outages.behind(unreadable).isPresent()) {
                throw unreadable;
            }
            return true;
        }
    }
}
