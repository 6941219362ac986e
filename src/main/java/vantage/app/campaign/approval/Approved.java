package vantage.app.campaign.approval;

import org.jspecify.annotations.Nullable;
import vantage.app.campaign.Campaign;
import vantage.app.inventory.Item;

/**
 * What a campaign has approved for an object.
 *
 * @param item as it stands now, restrictions included
 * @param digitisationId of the process that waits for its scans or, once it is finished, of its latest model
 * @param hold why no work may be done on it now, in sentences; null if it may
 */
public record Approved(
        Campaign campaign,
        Item item,
        String setUpId,
        String digitisationId,
        @Nullable String hold,
        boolean finished) {}
