package vantage.app.keeping;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.erasure.Erasure;
import vantage.app.erasure.ErasureLog;
import vantage.app.storage.Claims;
import vantage.app.storage.FileStore;

/** Carries erasures over to a folder of backups. Each acts on it once, so that it never reaches what is uploaded later. */
final class Purges {
    private final ErasureLog log;
    private final Claims claims;
    private final FileStore store;

    Purges(JdbcClient sql, FileStore store) {
        log = new ErasureLog(sql);
        claims = new Claims(sql);
        this.store = store;
    }

    /** The finished erasures that the folder has not heard of. Ask before a snapshot is taken, which then lacks their files. */
    List<Erasure> dueIn(Backup backup) {
        return log.finishedIds().stream()
                .filter(id -> !backup.hasHeardOf(id))
                .map(log::get)
                .toList();
    }

    /** Deletes the folder's copies, but for those that its latest snapshot needs. Returns how many there were. */
    int carryOut(List<Erasure> due, Backup backup) throws IOException {
        if (due.isEmpty()) {
            return 0;
        }
        Map<String, Set<String>> pathsByHash = new HashMap<>();
        Map<String, String> latest = Map.of();
        for (Path snapshot : backup.snapshots()) {
            latest = Snapshot.labelOf(snapshot)
                    .<Map<String, String>>map(Snapshot.Label::ownFiles)
                    .orElse(Map.of());
            latest.forEach((path, sha256) ->
                    pathsByHash.computeIfAbsent(sha256, none -> new HashSet<>()).add(path));
        }
        int deleted = 0;
        for (Erasure erasure : due) {
            Set<String> gone = new TreeSet<>(erasure.unclaimed(claims));
            pathsByHash.forEach((sha256, paths) -> {
                if (paths.stream().anyMatch(erasure::destroyed)) {
                    gone.add(sha256);
                }
            });
            gone.removeAll(Set.copyOf(latest.values()));
            gone.removeIf(sha256 -> store.sizeOf(sha256).isPresent());
            for (String sha256 : gone) {
                deleted += Files.deleteIfExists(backup.pathOf(sha256)) ? 1 : 0;
            }
            backup.noteErased(erasure.id(), gone);
        }
        return deleted;
    }

    /** Takes out the hashes of erased files. A long check may have begun before their erasure. */
    void passOver(Set<String> sha256) {
        if (!sha256.isEmpty()) {
            log.finishedIds().forEach(id -> log.get(id).unclaimed(claims).forEach(sha256::remove));
        }
    }
}
