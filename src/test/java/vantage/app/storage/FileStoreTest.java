package vantage.app.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.function.IOConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.util.FileSystemUtils;
import vantage.app.BadInputException;
import vantage.app.files.Content;
import vantage.app.files.Sha256;
import vantage.app.storage.FileStore.Condition;
import vantage.app.storage.FileStore.Stored;
import vantage.processes.Outages;

class FileStoreTest {
    private static final Content ABC = Content.ofText("abc");
    private static final String HASH = Sha256.of("abc");
    private static final String KEY = "files/ba/" + HASH;

    @TempDir
    Path folder;

    @ParameterizedTest(name = "in a bucket: {0}")
    @ValueSource(booleans = {false, true})
    void filesAreListedCheckedAndDeleted(boolean inBucket) throws IOException {
        with(inBucket ? TestServers.newStore() : Map.of(), store -> {
            List<Stored> put = List.of(store.put(ABC), store.put(Content.ofText("")), store.put(ABC));
            List<Stored> listed = new ArrayList<>();
            store.forEach(listed::add);

            assertThat(listed).containsExactlyInAnyOrder(put.get(0), put.get(1));
            assertThat(store.sizeOf(HASH)).hasValue(3);
            assertThat(listed).allMatch(file -> store.check(file.sha256()) == Condition.INTACT);

            store.delete(HASH);

            assertThat(store.check(HASH)).isEqualTo(Condition.MISSING);
            assertThat(store.sizeOf(HASH)).isEmpty();
            assertThat(store.isIntact(HASH)).isFalse();
            assertThat(store.pathOf(HASH)).doesNotExist();
        });
    }

    @Test
    void aDamagedCopyIsFetchedAgainAndADamagedOriginalIsNeverHandedOut() throws IOException {
        Map<String, String> settings = TestServers.newStore();
        with(settings, store -> {
            store.put(ABC);
            Files.writeString(store.pathOf(HASH), "abd");
            assertThat(store.isIntact(HASH)).isTrue();
            Files.writeString(store.pathOf(HASH), "abe");
        });
        with(settings, store -> {
            assertThat(store.pathOf(HASH)).hasContent("abc");

            behindItsBack(settings, bucket -> bucket.putText(KEY, "abf"));
            assertThat(store.check(HASH)).isEqualTo(Condition.DAMAGED);
            Files.delete(store.pathOf(HASH));
            assertThat(store.pathOf(HASH)).doesNotExist();

            store.put(ABC);
            assertThat(store.check(HASH)).isEqualTo(Condition.INTACT);
        });
    }

    @Test
    void theCacheDropsWhatWasUsedLongestAgoButNothingThatIsInUse() throws IOException {
        Map<String, String> settings = TestServers.newStore();
        settings.put("VANTAGE_CACHE_MB", "1");
        with(settings, store -> {
            Instant before = Instant.now();
            List<String> names = new ArrayList<>();
            for (int size = 400_000; names.size() < 3; size++) {
                names.add(store.put(Content.ofText("x".repeat(size))).sha256());
            }
            List<Path> copies = names.stream().map(store::pathOf).toList();
            store.pathOf(names.get(0));

            store.trim(before);
            assertThat(copies).allMatch(Files::exists);
            store.trim(Instant.MAX);

            assertThat(copies).map(Files::exists).containsExactly(true, false, true);
            assertThat(store.pathOf(names.get(1))).hasSize(400_001);
        });
    }

    @Test
    void aStoreThatHasLostEverythingIsAnOutageAndNotAMissingScan() throws IOException {
        Map<String, String> settings = TestServers.newStore();
        with(settings, store -> {
            behindItsBack(settings, bucket -> bucket.delete("vantage-installation"));

            assertThatThrownBy(() -> store.isIntact(HASH))
                    .satisfies(failure -> assertThat(Outages.behind(failure)).isPresent());
        });
    }

    @Test
    void aFolderOpensOnlyAgainstItsOwnStore(@TempDir Path other) throws IOException {
        Map<String, String> own = TestServers.newStore();
        with(own, store -> store.put(ABC));
        Map<String, String> mistyped = new HashMap<>(own);
        mistyped.put(Servers.SECRET, "not the secret");

        assertRefused(Map.of(), "keeps its files in a file store");
        assertRefused(TestServers.newStore(), "does not hold the files of this Vantage");
        assertRefused(mistyped, "does not accept the key and its secret");
        folder = other;
        assertRefused(own, "belongs to another Vantage");
        Map<String, String> occupied = TestServers.newStore();
        behindItsBack(occupied, bucket -> bucket.putText("thesis.doc", "text"));
        assertRefused(occupied, "holds other files");
        with(Map.of(), store -> store.put(ABC));
        assertRefused(TestServers.newStore(), "holds its own files");
    }

    @Test
    void aFolderThatHasLostItsFilesIsRefused() throws IOException {
        with(Map.of(), store -> store.put(ABC));
        FileSystemUtils.deleteRecursively(folder.resolve("files"));

        assertRefused(Map.of(), "is missing or empty");
    }

    private void assertRefused(Map<String, String> settings, String words) {
        assertThatThrownBy(() -> with(settings, store -> {}))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(words);
    }

    private void with(Map<String, String> settings, IOConsumer<FileStore> test) throws IOException {
        try (DataFolder data = DataFolder.open(folder, DataFolder.Use.WORK, Servers.of(settings));
                var store = new FileStore(data)) {
            test.accept(store);
        }
    }

    private static void behindItsBack(Map<String, String> settings, IOConsumer<Bucket> meddling) throws IOException {
        try (var bucket = new Bucket(Servers.of(settings).store())) {
            meddling.accept(bucket);
        }
    }
}
