package vantage.app.storage;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import vantage.app.BadInputException;
import vantage.app.files.Durable;
import vantage.app.storage.FileStore.Stored;
import vantage.processes.OutageException;

/** Files in a bucket, which bears the id of its installation. They are read through a cache on this machine. */
final class BucketVault implements Vault {
    private static final String LABEL = "vantage-installation";
    private static final String FILES = "files/";

    private final Servers.Store store;
    private final String installation;
    private final Bucket bucket;
    private final Cache cache;

    BucketVault(Servers.Store store, DataFolder data) throws IOException {
        this.store = store;
        installation = data.installation();
        cache = new Cache(data.path().resolve("cache"), store.cacheBytes());
        bucket = new Bucket(store);
    }

    /** Refuses any bucket but the installation's own. If it has none yet, an empty one becomes that. */
    void recognise(boolean hasNoneYet) {
        try {
            Optional<String> owner = bucket.text(LABEL);
            if (owner.isEmpty() && hasNoneYet && bucket.isEmpty()) {
                bucket.putText(LABEL, installation);
            } else if (!owner.equals(Optional.of(installation))) {
                String trouble = owner.isPresent()
                        ? "belongs to another Vantage"
                        : hasNoneYet
                                ? "holds other files, and a new one must be empty"
                                : "does not hold the files of this Vantage";
                throw new BadInputException(
                        "The file store at " + store + " " + trouble + ". Check " + Servers.STORE + ".");
            }
        } catch (IOException e) {
            throw new BadInputException(
                    e.getMessage() + " Check that it runs, and check " + Servers.STORE + ", " + Servers.KEY + " and "
                            + Servers.SECRET + ".",
                    e);
        }
    }

    @Override
    public Path workbench() {
        return cache.workbench();
    }

    @Override
    public void keep(Path part, Stored stored) throws IOException {
        bucket.put(keyOf(stored.sha256()), part);
        cache.admit(part, stored);
    }

    /** Bytes that are not what their name promises never enter the cache. */
    @Override
    public Path pathOf(String sha256) throws IOException {
        if (!cache.use(sha256)) {
            Optional<InputStream> found = open(sha256);
            if (found.isPresent()) {
                try (InputStream bytes = found.get();
                        Part part = Part.in(workbench())) {
                    Stored fetched = part.make(file -> Durable.write(file, bytes::transferTo));
                    if (fetched.sha256().equals(sha256)) {
                        cache.admit(part.path(), fetched);
                    }
                }
            }
        }
        return cache.pathOf(sha256);
    }

    @Override
    public Optional<InputStream> open(String sha256) throws IOException {
        Optional<InputStream> bytes = bucket.open(keyOf(sha256));
        if (bytes.isEmpty()) {
            makeSureOfTheBucket();
        }
        return bytes;
    }

    @Override
    public OptionalLong sizeOf(String sha256) throws IOException {
        OptionalLong size = bucket.sizeOf(keyOf(sha256));
        if (size.isEmpty()) {
            makeSureOfTheBucket();
        }
        return size;
    }

    @Override
    public void forEach(Consumer<Stored> visitor) throws IOException {
        bucket.forEach(FILES, (key, bytes) -> {
            String name = key.substring(key.indexOf('/') + 1);
            if (FileStore.isName(name)) {
                visitor.accept(new Stored(name, bytes));
            }
        });
    }

    @Override
    public void delete(String sha256) throws IOException {
        bucket.delete(keyOf(sha256));
        cache.drop(sha256);
    }

    @Override
    public boolean forget(String sha256) throws IOException {
        return cache.drop(sha256);
    }

    @Override
    public void trim(Instant inUseSince) throws IOException {
        cache.trim(inUseSince);
    }

    @Override
    public void close() {
        bucket.close();
    }

    /** A server that has come back without its disk would have every object refused for want of its scans. */
    private void makeSureOfTheBucket() throws IOException {
        if (!bucket.text(LABEL).equals(Optional.of(installation))) {
            throw new OutageException("The file store at " + store + " no longer holds the files of this Vantage.");
        }
    }

    /** Laid out as in a data folder, so that a plain copy turns one into the other. */
    private static String keyOf(String sha256) {
        return FILES + sha256.substring(0, 2) + "/" + sha256;
    }
}
