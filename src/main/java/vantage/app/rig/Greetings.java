package vantage.app.rig;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.nio.file.Files;
import java.util.Objects;
import org.springframework.stereotype.Component;
import vantage.app.storage.FileStore;
import vantage.sensor.rig.Greeting;
import vantage.sensor.rig.Protocol;

/** What rigs say of themselves, kept in the file store. */
@Component
public final class Greetings {
    private static final int AT_HAND = 32;

    private final FileStore store;
    private final LoadingCache<String, Greeting> read;

    Greetings(FileStore store) {
        this.store = store;
        read = Caffeine.newBuilder()
                .maximumSize(AT_HAND)
                .build(sha256 -> Protocol.greeting(Files.readAllBytes(store.pathOf(sha256))));
    }

    /** Returns its SHA-256. */
    public String keep(Greeting greeting) {
        return store.put(out -> out.write(greeting.spoken())).sha256();
    }

    public Greeting get(String sha256) {
        return Objects.requireNonNull(read.get(sha256));
    }
}
