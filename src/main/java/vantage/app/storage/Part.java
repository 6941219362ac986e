package vantage.app.storage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import vantage.app.files.Durable;
import vantage.app.files.Sha256;
import vantage.app.storage.FileStore.Stored;
import vantage.processes.OutageException;

/** A file under a passing name. Closing deletes it, unless it has been moved away. */
record Part(Path folder, Path path) implements AutoCloseable {
    /** With less room than this, a write that fails has failed for want of it. */
    private static final long FULL_BYTES = 1 << 20;

    static Part in(Path folder) {
        return new Part(folder, folder.resolve(UUID.randomUUID() + Durable.PART));
    }

    /** Returns once the bytes are on the disk. */
    Stored make(FileStore.Maker maker) throws IOException {
        try {
            maker.make(path);
            Durable.force(path);
        } catch (IOException e) {
            throw folder.toFile().getUsableSpace() < FULL_BYTES ? OutageException.ofFullDisk(e) : e;
        }
        return new Stored(Sha256.of(path), Files.size(path));
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(path);
    }
}
