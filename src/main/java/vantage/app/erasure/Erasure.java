package vantage.app.erasure;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An entry of the log.
 *
 * @param finishedAt null until every file has been deleted
 */
public record Erasure(
        String id,
        String number,
        String who,
        String why,
        Instant orderedAt,
        @Nullable Instant finishedAt,
        List<Item> files) {

    /** Whether this path in the data folder held something that it destroyed, beside the file store. */
    public boolean destroyed(String path) {
        return files.stream().filter(Item::destroyed).anyMatch(file -> switch (file.kind()) {
            case LIBRARY -> path.contains(file.sha256());
            case SKETCH -> path.equals(file.name());
            default -> false;
        });
    }
}
