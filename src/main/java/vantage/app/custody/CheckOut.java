package vantage.app.custody;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One time that an object left its store.
 *
 * @param place where it was taken; empty if that was not said
 * @param returned its condition when it came back; null while it is out
 */
public record CheckOut(
        long id,
        String number,
        String holderId,
        String holder,
        String place,
        String conditionBefore,
        Instant takenAt,
        @Nullable Statement returned) {}
