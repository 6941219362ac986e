package vantage.app.campaign.approval;

import org.jspecify.annotations.Nullable;
import vantage.app.inventory.Item;
import vantage.app.inventory.Prohibition;

/**
 * What a manager approves for an object. If any of it changes, they are asked again; if only dates or costs do, they are not.
 *
 * @param restrictions the conservator's, as they stood
 * @param overrideId null where the advice was taken
 */
public record Choice(
        String setUpId, String restrictions, @Nullable Long overrideId) {
    public static String restrictionsOf(Item item) {
        return Prohibition.in(item.care()).stream()
                .map(each -> (each.kind() + " " + each.words()).strip())
                .toList()
                .toString();
    }
}
