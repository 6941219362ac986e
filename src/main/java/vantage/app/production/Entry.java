package vantage.app.production;

import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An object, and where it stands.
 *
 * @param number its accession number; for an object that was digitised without one, an id of ours
 * @param title empty if it has none
 * @param campaign the name of the campaign that lists it
 * @param digitisationId of the current digitisation, which may still await its scans; null while it is not planned
 * @param since when it came to stand there
 * @param step the name in the diagram of the task at which it waits
 * @param note why it failed, was refused, was sent back or is on hold
 */
public record Entry(
        String number,
        String title,
        @Nullable String campaign,
        @Nullable String digitisationId,
        Status status,
        @Nullable Instant since,
        @Nullable String step,
        @Nullable String note) {
    /** The id of the current digitisation, for a status that has one. */
    public String digitisation() {
        return Objects.requireNonNull(digitisationId, () -> number + " has no digitisation");
    }
}
