package vantage.app.campaign.objects;

import java.time.Instant;
import vantage.app.inventory.Prohibition;

/**
 * A restriction that was added to an object, or lifted.
 *
 * @param who empty where an import made the change
 */
public record RestrictionChange(
        String objectId, Prohibition prohibition, boolean imposed, String who, String why, Instant madeAt) {}
