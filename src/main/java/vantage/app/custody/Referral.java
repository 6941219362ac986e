package vantage.app.custody;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import vantage.app.inventory.Prohibition;

/**
 * Something that a conservator has been asked to look at.
 *
 * @param restriction the one that is queried; null where the object's condition has changed
 * @param answer null while it waits
 */
public record Referral(
        long id,
        String number,
        @Nullable Prohibition restriction,
        String remark,
        String who,
        Instant raisedAt,
        @Nullable Statement answer) {}
