package vantage.app.erasure;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import vantage.app.storage.Claims;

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

    /** Those of its files in the store that it destroyed, and that nobody has claimed since. */
    public List<String> unclaimed(Claims claims) {
        List<String> destroyed = files.stream()
                .filter(file -> file.kind().isInTheStore() && file.destroyed())
                .map(Item::sha256)
                .toList();
        Set<String> owned = claims.ownersOf(destroyed).keySet();
        return destroyed.stream().filter(sha256 -> !owned.contains(sha256)).toList();
    }

    /** Whether this path in the data folder held something that it destroyed, beside the file store. */
    public boolean destroyed(String path) {
        return files.stream().filter(Item::destroyed).anyMatch(file -> switch (file.kind()) {
            case LIBRARY -> path.contains(file.sha256());
            case SKETCH -> path.equals(file.name());
            default -> false;
        });
    }
}
