package vantage.app.publication;

import java.time.LocalDate;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/**
 * An object as its registrar sees it, whether or not the public can.
 *
 * @param key the accession number as it appears in addresses
 * @param digitisationId of the approved model; null while there is none
 * @param embargoUntil the first day, in UTC, on which it may be public
 * @param tiers Europeana's content and metadata tiers as predicted, such as 4C; null while its records are being rewritten
 */
public record Holding(
        String key,
        String number,
        String title,
        @Nullable String campaign,
        @Nullable String digitisationId,
        Status status,
        Access access,
        @Nullable LocalDate embargoUntil,
        @Nullable String tiers) {

    /** Whether the embargo is still to end, be the object approved or not. */
    public boolean underEmbargo() {
        return embargoUntil != null && embargoUntil.isAfter(LocalDate.now(ZoneOffset.UTC));
    }

    /** Whether that would lift a hold, turn a sensitive object into a merely withdrawn one, or shorten an embargo. */
    public boolean isEasedBy(Access other, @Nullable LocalDate otherEmbargo) {
        if (other != Access.OPEN) {
            return access == Access.SENSITIVE && other == Access.WITHDRAWN;
        }
        return access != Access.OPEN
                || (underEmbargo() && (otherEmbargo == null || otherEmbargo.isBefore(embargoUntil)));
    }
}
