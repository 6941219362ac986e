package vantage.app.publication;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Which entries a harvester wants. Both bounds are inclusive, and null sets no condition. */
public record Selection(
        @Nullable Instant from,
        @Nullable Instant until,
        @Nullable String campaign) {
    public static final Selection ALL = new Selection(null, null, null);
}
