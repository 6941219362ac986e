package vantage.app.task;

import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Something that waits for a person.
 *
 * @param id the same for as long as it waits, and another if the object comes to wait there again
 * @param number of its object; empty for a plan
 * @param page the path at which it is done
 * @param begunBy who began the capture, or raised the matter
 * @param note why it waits, where that needs saying
 * @param plannedOn the day for which an object's scanning was planned
 */
public record Task(
        String id,
        Kind kind,
        String number,
        String title,
        @Nullable String campaign,
        String page,
        @Nullable Instant since,
        @Nullable String begunBy,
        @Nullable String note,
        @Nullable LocalDate plannedOn) {}
