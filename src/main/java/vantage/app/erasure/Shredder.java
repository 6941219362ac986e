package vantage.app.erasure;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import vantage.app.erasure.Item.Kind;
import vantage.app.files.Sha256;
import vantage.app.library.Library;
import vantage.app.production.ScanDesk;
import vantage.app.publication.Holdings;
import vantage.app.storage.Claims;
import vantage.app.storage.DataFolder;
import vantage.app.storage.FileStore;

/**
 * Deletes the files of the erasures that are logged and not finished. It is safe to repeat, and spares whatever has been
 * claimed again since.
 */
@Component
final class Shredder implements SmartInitializingSingleton {
    private static final Logger LOG = Logger.getLogger(Shredder.class.getName());

    private final ErasureLog log;
    private final Claims claims;
    private final Belongings belongings;
    private final FileStore store;
    private final ScanDesk desk;
    private final Holdings holdings;
    private final Path data;

    Shredder(
            JdbcClient sql, Belongings belongings, FileStore store, ScanDesk desk, Holdings holdings, DataFolder data) {
        this.belongings = belongings;
        this.store = store;
        this.desk = desk;
        this.holdings = holdings;
        this.data = data.path();
        log = new ErasureLog(sql);
        claims = new Claims(sql);
    }

    /** This comes before the service answers anybody or takes a step. */
    @Override
    public void afterSingletonsInstantiated() {
        finishAll();
    }

    /** One that fails stays unfinished in the log, for the next call. */
    void finishAll() {
        for (Erasure erasure : log.unfinished()) {
            try {
                shred(erasure);
                log.finish(erasure);
            } catch (IOException | RuntimeException failure) {
                LOG.log(Level.WARNING, "The erasure " + erasure.id() + " could not be finished.", failure);
            }
        }
    }

    private void shred(Erasure erasure) throws IOException {
        for (String sha256 : erasure.unclaimed(claims)) {
            store.delete(sha256);
            belongings.forgetViewsOf(sha256);
        }
        unlink(erasure);
        for (Item sketch : of(Kind.SKETCH, erasure).toList()) {
            Files.deleteIfExists(data.resolve(sketch.name()));
        }
        Set<String> surfaces = of(Kind.LIBRARY, erasure).map(Item::sha256).collect(Collectors.toSet());
        if (!surfaces.isEmpty() && holdings.of(erasure.number()).digitisationId() == null) {
            new Library(data).erase(erasure.number(), surfaces);
        }
    }

    /** Uploads are laid out under their own names for processing, and such a link keeps the bytes on the disk. */
    private void unlink(Erasure erasure) throws IOException {
        Path folder = desk.folderOf(erasure.number());
        if (Files.notExists(folder)) {
            return;
        }
        Set<Long> sizes = erasure.files().stream().map(Item::bytes).collect(Collectors.toSet());
        Set<String> erased = erasure.files().stream().map(Item::sha256).collect(Collectors.toSet());
        Map<String, SortedSet<String>> owners = claims.ownersOf(erased);
        erased.removeIf(sha256 ->
                owners.getOrDefault(sha256, Collections.emptySortedSet()).contains(erasure.number()));
        List<Path> links;
        try (Stream<Path> all = Files.walk(folder)) {
            links = all.filter(Files::isRegularFile).toList();
        }
        for (Path link : links) {
            if (sizes.contains(Files.size(link)) && erased.contains(Sha256.of(link))) {
                Files.delete(link);
            }
        }
    }

    private static Stream<Item> of(Kind kind, Erasure erasure) {
        return erasure.files().stream().filter(file -> file.kind() == kind);
    }
}
