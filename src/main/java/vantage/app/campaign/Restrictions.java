package vantage.app.campaign;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
        impose(List.of(number), prohibition, who, why);
    }

    void impose(List<String> numbers, Prohibition prohibition, String who, String why) {
        change(numbers, prohibition, true, who, why);
    }

    /** An approval stays good, since the object may now bear more than was planned. */
    public void lift(String number, Prohibition prohibition, String who, String why) {
        if (careOf(number)
                .filter(care -> Prohibition.in(care).contains(prohibition))
                .isEmpty()) {
            throw new BadInputException(number + " has no such restriction. Somebody may just have lifted it.");
        }
        change(List.of(number), prohibition, false, who, why);
    }

    private void change(List<String> numbers, Prohibition prohibition, boolean imposed, String who, String why) {
        String reason = Required.text(why, "The reason");
        Instant now = Instant.now();
        Map<Campaign, List<String>> byCampaign = new LinkedHashMap<>();
        for (String number : numbers) {
            List<Campaign> having = campaigns.having(number);
            if (having.isEmpty()) {
                throw new BadInputException(number + " is in no campaign, so no restriction can be kept for it.");
            }
            having.forEach(campaign -> byCampaign
                    .computeIfAbsent(campaign, key -> new ArrayList<>())
                    .add(number));
        }
        byCampaign.forEach((campaign, ids) -> roll.amend(campaign, ids, object -> {
            String id = object.item().id();
            amendments.add(campaign, List.of(new RestrictionChange(id, prohibition, imposed, who, reason, now)));
            Item after = Prohibition.only(amendments.of(campaign, id).inForce(object.imported()), object.item());
            follow(campaign, object.item(), after, imposed);
        }));
        byCampaign.keySet().forEach(campaign -> events.publishEvent(new Revised(campaign)));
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
