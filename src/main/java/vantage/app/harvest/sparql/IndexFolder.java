package vantage.app.harvest.sparql;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;
import org.springframework.util.FileSystemUtils;
import vantage.ontology.sparql.PublishedGraphs;

/** The index's place on the disk. Any stranger can set it growing, so it must never take the room that the work needs. */
final class IndexFolder {
    /** A little above what was measured for records of 16 scans. */
    private static final long BYTES_A_RECORD = 300_000;

    /** Above the length of an empty store's files. */
    private static final long SLACK_BYTES = 512L << 20;

    private final Path path;

    /** Exists while the store is written to. */
    private final Path unfinished;

    private long bytesWhenFresh;

    IndexFolder(Path data) {
        path = data.resolve("sparql");
        unfinished = data.resolve("sparql.unfinished");
    }

    /** What a process left when it died while writing is not trusted. */
    PublishedGraphs open() throws IOException {
        if (Files.exists(unfinished)) {
            FileSystemUtils.deleteRecursively(path);
            Files.delete(unfinished);
        }
        return PublishedGraphs.open(path);
    }

    /** Whether it would come to half as much again as a fresh one. The store never reuses the room of old versions. */
    boolean wouldBeBloated(int changing, int inAll) throws IOException {
        long fresh = Math.max(bytesWhenFresh, inAll * BYTES_A_RECORD);
        return PathUtils.sizeOfDirectory(path) + changing * BYTES_A_RECORD > SLACK_BYTES + fresh * 3 / 2;
    }

    /** Whether they would leave half of the free room. */
    boolean hasRoomFor(int records) throws IOException {
        return records * BYTES_A_RECORD <= Files.getFileStore(path).getUsableSpace() / 2;
    }

    void write(Runnable change) throws IOException {
        Files.write(unfinished, List.of());
        try {
            change.run();
        } finally {
            Files.delete(unfinished);
        }
    }

    void noteFreshSize() throws IOException {
        bytesWhenFresh = PathUtils.sizeOfDirectory(path);
    }
}
