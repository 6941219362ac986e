package vantage.app.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import vantage.app.storage.FileStore.Stored;

/** Where a {@link FileStore} keeps its bytes. The methods mean what those of the store do. */
interface Vault {
    /** The folder on this machine in which a file is written before it is kept. */
    Path workbench();

    /** Takes a file of the workbench away. */
    void keep(Path part, Stored stored) throws IOException;

    Path pathOf(String sha256) throws IOException;

    /** The vault's own bytes, never those of a cache. Empty if it has none. */
    Optional<InputStream> open(String sha256) throws IOException;

    OptionalLong sizeOf(String sha256) throws IOException;

    void forEach(Consumer<Stored> visitor) throws IOException;

    void delete(String sha256) throws IOException;

    /** Drops any cached copy, and returns whether one might be fetched again. */
    default boolean forget(String sha256) throws IOException {
        return false;
    }

    default void trim(Instant inUseSince) throws IOException {}

    default void close() {}
}
