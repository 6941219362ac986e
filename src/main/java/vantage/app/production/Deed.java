package vantage.app.production;

import java.time.Instant;

/**
 * Something that a person did to a digitisation.
 *
 * @param subject the name of a scan or a step, or a count of files; may be empty
 * @param words their reason, or the name of other software; may be empty
 */
public record Deed(Kind kind, String who, Instant at, String subject, String words) {
    /** What was done. */
    public enum Kind {
        SUBMITTED,
        PICKED,
        DROPPED,
        RESTORED,
        ACCEPTED,
        HANDED_BACK,
        TOOK_BACK,
        SCALED,
        MARKED_CARD,
        UNMARKED,
        RETRIED,
        SENT_BACK,
        APPROVED,
        ERASED
    }

    static Deed now(Kind kind, String who, String subject, String words) {
        return new Deed(kind, who, Instant.now(), subject, words);
    }
}
