package vantage.app.campaign.objects;

import java.time.Instant;
import vantage.app.inventory.Detail;
import vantage.app.inventory.Item;

/**
 * What a manager typed in place of what the inventory says.
 *
 * @param was what the inventory said then
 */
public record Correction(String objectId, Detail detail, String typed, String was, String who, Instant madeAt) {
    /** Whether the inventory has since come to say a third thing. The correction holds until somebody chooses. */
    public boolean conflictsWith(Item imported) {
        return !detail.of(imported).equals(was);
    }
}
