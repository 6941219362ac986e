package vantage.app.campaign;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import org.springframework.context.ApplicationEventPublisher;
import vantage.app.BadInputException;
import vantage.app.inventory.Care;
import vantage.app.inventory.Item;
import vantage.app.inventory.Prohibition;

/**
 * What may not be done to an object, by its accession number and in every campaign that has it. A change takes effect at
 * once and outlasts later imports. The caller sees to it that only a conservator lifts one. Call it outside any
 * transaction.
 */
public final class Restrictions {
    private final CampaignTable campaigns;
    private final ObjectTable objects;
    private final AmendmentTable amendments;
    private final ApprovalTable approvals;
    private final Roll roll;
    private final ApplicationEventPublisher events;

    Restrictions(
            CampaignTable campaigns,
            ObjectTable objects,
            AmendmentTable amendments,
            ApprovalTable approvals,
            Roll roll,
            ApplicationEventPublisher events) {
        this.campaigns = campaigns;
        this.objects = objects;
        this.amendments = amendments;
        this.approvals = approvals;
        this.roll = roll;
        this.events = events;
    }

    /** With all that any campaign forbids; empty if none has the object. */
    public Optional<Care> careOf(String number) {
        List<Item> items = campaigns.having(number).stream()
                .map(campaign -> objects.get(campaign, number).item())
                .toList();
        SortedSet<Prohibition> all = new TreeSet<>();
        items.forEach(item -> all.addAll(Prohibition.in(item.care())));
        return items.stream()
                .findFirst()
                .map(item -> Prohibition.only(all, item).care());
    }

    /** Oldest first. What an inventory stated from the start is not in it. */
    public List<RestrictionChange> history(String number) {
        return amendments.historyOf(number);
    }

    /** An approved object is on hold from now until the plan is approved again. */
    public void impose(String number, Prohibition prohibition, String who, String why) {
        change(number, prohibition, true, who, why);
    }

    /** An approval stays good, since the object may now bear more than was planned. */
    public void lift(String number, Prohibition prohibition, String who, String why) {
        if (careOf(number)
                .filter(care -> Prohibition.in(care).contains(prohibition))
                .isEmpty()) {
            throw new BadInputException(number + " has no such restriction. Somebody may just have lifted it.");
        }
        change(number, prohibition, false, who, why);
    }

    private void change(String number, Prohibition prohibition, boolean imposed, String who, String why) {
        var change = new RestrictionChange(
                number, prohibition, imposed, who, Required.text(why, "The reason"), Instant.now());
        List<Campaign> having = campaigns.having(number);
        if (having.isEmpty()) {
            throw new BadInputException(number + " is in no campaign, so no restriction can be kept for it.");
        }
        for (Campaign campaign : having) {
            roll.amend(campaign, List.of(number), before -> {
                amendments.add(campaign, List.of(change));
                follow(
                        campaign,
                        before.item(),
                        Prohibition.only(amendments.of(campaign, number).inForce(before.imported()), before.item()),
                        imposed);
            });
        }
        having.forEach(campaign -> events.publishEvent(new Revised(campaign)));
    }

    private void follow(Campaign campaign, Item before, Item after, boolean imposed) {
        String was = Choice.restrictionsOf(before);
        String now = Choice.restrictionsOf(after);
        if (!imposed) {
            approvals.ease(campaign, before.id(), was, now);
        } else if (!now.equals(was)) {
            approvals
                    .find(campaign, before.id())
                    .ifPresent(approval -> approvals.hold(campaign, List.of(approval.withHold(Objections.RESTRICTED))));
        }
    }
}
