package vantage.app.publication;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;

/**
 * The one definition of what is public, as SQL over a row of {@code publication} at the moment {@code :now}. An embargo
 * ends by the clock alone, so no job has to run for it, and the record then bears the date of its end.
 */
final class Visibility {
    static final String PUBLIC =
            "(digitisation_id is not null and access = 'OPEN' and (embargo_until is null or embargo_until <= :now))";

    /** Harvesters must hear that a record has gone, but never of one that they could not have seen. */
    static final String KNOWN = "(" + PUBLIC + " or gone_at is not null)";

    static final String DATESTAMP = "(case when " + PUBLIC
            + " then greatest(changed_at, coalesce(embargo_until, changed_at)) else gone_at end)";

    /** The name of a {@link Status}. */
    static final String STATUS = "(case when " + PUBLIC + " then 'PUBLISHED' when digitisation_id is null then 'DRAFT'"
            + " when access = 'OPEN' then 'EMBARGOED' else access end)";

    private Visibility() {}

    /** In whole seconds, as harvesters ask. */
    static OffsetDateTime now() {
        return Instant.now().truncatedTo(ChronoUnit.SECONDS).atOffset(ZoneOffset.UTC);
    }
}
