package vantage.app.campaign.live;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.approval.Approved;
import vantage.app.campaign.approval.Overridden;
import vantage.app.campaign.objects.Correction;
import vantage.app.inventory.Detail;
import vantage.app.inventory.Item;
import vantage.app.plan.output.Explanation;

/**
 * All that one campaign knows of an object.
 *
 * @param imported as the inventory has it
 * @param row null if it is not in the kept plan
 * @param approved null if it is not
 * @param hoursWorked null until some are logged
 * @param overrides every one that was made, oldest first
 * @param others the other campaigns that have it
 */
public record Dossier(
        Campaign campaign,
        Item item,
        Item imported,
        List<Correction> corrections,
        Roster.@Nullable Row row,
        Explanation explanation,
        String currency,
        @Nullable Approved approved,
        @Nullable Double hoursWorked,
        List<Overridden> overrides,
        List<Campaign> others) {

    public Optional<Correction> correctionOf(Detail detail) {
        return corrections.stream().filter(each -> each.detail() == detail).findFirst();
    }

    /** As it was typed, here or in the inventory. */
    public String textOf(Detail detail) {
        return correctionOf(detail).map(Correction::typed).orElseGet(() -> detail.of(item));
    }

    /** The set-up's name, if it is still among the options. */
    public String nameOf(String setUpId) {
        return explanation.options().stream()
                .filter(option -> option.setUpId().equals(setUpId))
                .map(Explanation.Contender::name)
                .findFirst()
                .orElse(setUpId);
    }

    /** Whether an override stands, even if it has lapsed. */
    public boolean overridden() {
        return !overrides.isEmpty() && overrides.get(overrides.size() - 1).setUpId() != null;
    }
}
