package vantage.app.campaign.approval;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An object that a campaign has finished.
 *
 * @param digitisationId of its latest model, under which the files and their receipts are kept
 * @param hours of labour; null until they are logged
 */
public record Made(
        String objectId,
        String setUpId,
        String digitisationId,
        Instant finishedAt,
        @Nullable Double hours) {}
