package vantage.app.campaign.rounds;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import vantage.app.BadInputException;
import vantage.app.advice.Adviser;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.Required;
import vantage.app.campaign.approval.Approval;
import vantage.app.campaign.approval.ApprovalTable;
import vantage.app.campaign.approval.OverrideTable;
import vantage.app.campaign.objects.ObjectTable;
import vantage.app.inventory.Item;

/** Checks what a manager decides about single objects, and gives the work of recording it. */
public final class Decider {
    private final ObjectTable objects;
    private final OverrideTable overrides;
    private final ApprovalTable approvals;
    private final Starter starter;

    Decider(ObjectTable objects, OverrideTable overrides, ApprovalTable approvals, Starter starter) {
        this.objects = objects;
        this.overrides = overrides;
        this.approvals = approvals;
        this.starter = starter;
    }

    /** Throws {@link BadInputException} if an object is finished, or the set-up is vetoed or fails a hard limit for it. */
    public Runnable override(
            Campaign campaign, List<String> objectIds, String setUp, String who, String why, Means means) {
        String decider = Required.text(who, "Who decided");
        Map<String, Optional<String>> chosen = new LinkedHashMap<>();
        try (Adviser adviser = Chooser.adviserFor(means)) {
            for (String id : objectIds) {
                Item item = objects.get(campaign, id).item();
                if (approvals
                        .find(campaign, item.id())
                        .filter(Approval::finished)
                        .isPresent()) {
                    throw new BadInputException(item.id() + " is finished, so its choice can no longer be overridden.");
                }
                chosen.put(
                        item.id(),
                        setUp.equalsIgnoreCase(Campaigns.AS_ADVISED)
                                ? Optional.empty()
                                : Optional.of(Chooser.permit(item, setUp, adviser)));
            }
        }
        String reason = Required.text(why, "The reason");
        return () ->
                chosen.forEach((id, setUpId) -> overrides.add(campaign, id, setUpId.orElse(null), decider, reason));
    }

    /** Throws {@link BadInputException} if an object is finished or not approved. */
    public Runnable withdrawal(Campaign campaign, List<String> objectIds) {
        List<Approval> withdrawn = objectIds.stream()
                .map(id -> approvals
                        .find(campaign, objects.get(campaign, id).item().id())
                        .filter(approval -> !approval.finished())
                        .orElseThrow(() -> new BadInputException(
                                id + " is finished or not approved, so there is nothing to withdraw.")))
                .toList();
        return () -> starter.withdraw(campaign, withdrawn);
    }
}
