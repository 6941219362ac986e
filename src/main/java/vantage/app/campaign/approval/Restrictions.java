package vantage.app.campaign.approval;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.springframework.context.ApplicationEventPublisher;
import vantage.app.BadInputException;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.CampaignTable;
import vantage.app.campaign.Required;
import vantage.app.campaign.Revised;
import vantage.app.campaign.objects.AmendmentTable;
import vantage.app.campaign.objects.ObjectTable;
import vantage.app.campaign.objects.ObjectTable.Kept;
import vantage.app.campaign.objects.RestrictionChange;
import vantage.app.campaign.objects.Roll;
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

    public void impose(List<String> numbers, Prohibition prohibition, String who, String why) {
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

    /** Gives other campaigns the restrictions that an import has brought for objects which they have too. */
    public void spread(Campaign from, List<Item> items, List<Campaign> bound) {
        Map<String, Set<Prohibition>> stated = new HashMap<>();
        items.forEach(item -> stated.put(item.id(), Prohibition.in(item.care())));
        stated.values().removeIf(Set::isEmpty);
        String why = "The inventory of the campaign " + from.name() + " states it.";
        for (Campaign other : bound) {
            if (!other.id().equals(from.id())
                    && !imposeLacking(other, stated, why).isEmpty()) {
                events.publishEvent(new Revised(other));
            }
        }
    }

    /**
     * Gives a campaign whatever any other forbids for its objects, approved or not. The caller plans it again.
     *
     * @return a sentence for each campaign that it gained something from
     */
    public List<String> takeOver(Campaign campaign) {
        List<String> gains = new ArrayList<>();
        for (Campaign other : campaigns.all()) {
            if (!other.id().equals(campaign.id())) {
                String why = "The campaign " + other.name() + " has it.";
                imposeLacking(campaign, objects.prohibitions(List.of(other)), why).stream()
                        .findFirst()
                        .ifPresent(number -> gains.add("The campaign " + other.name()
                                + " has restrictions that this plan left out, such as one of " + number + "."));
            }
        }
        return gains;
    }

    /** Returns the numbers of the objects that gained any, in order. */
    private List<String> imposeLacking(Campaign campaign, Map<String, Set<Prohibition>> byNumber, String why) {
        Map<String, Kept> own = byNumber.isEmpty() ? Map.of() : objects.of(campaign);
        Instant now = Instant.now();
        List<RestrictionChange> lacking = new ArrayList<>();
        byNumber.forEach((number, all) -> {
            Kept same = own.get(number);
            if (same != null) {
                Set<Prohibition> missing = new TreeSet<>(all);
                missing.removeAll(Prohibition.in(same.item().care()));
                missing.forEach(each -> lacking.add(new RestrictionChange(number, each, true, "", why, now)));
            }
        });
        if (!lacking.isEmpty()) {
            record(campaign, lacking);
        }
        return lacking.stream()
                .map(RestrictionChange::objectId)
                .distinct()
                .sorted()
                .toList();
    }

    private void change(List<String> numbers, Prohibition prohibition, boolean imposed, String who, String why) {
        String reason = Required.text(why, "The reason");
        Instant now = Instant.now();
        Map<Campaign, List<RestrictionChange>> byCampaign = new LinkedHashMap<>();
        for (String number : numbers) {
            List<Campaign> having = campaigns.having(number);
            if (having.isEmpty()) {
                throw new BadInputException(number + " is in no campaign, so no restriction can be kept for it.");
            }
            having.forEach(campaign -> byCampaign
                    .computeIfAbsent(campaign, key -> new ArrayList<>())
                    .add(new RestrictionChange(number, prohibition, imposed, who, reason, now)));
        }
        byCampaign.forEach(this::record);
        byCampaign.keySet().forEach(campaign -> events.publishEvent(new Revised(campaign)));
    }

    /** The changes all impose, or all lift. */
    private void record(Campaign campaign, List<RestrictionChange> changes) {
        Map<String, List<RestrictionChange>> byObject =
                changes.stream().collect(Collectors.groupingBy(RestrictionChange::objectId));
        roll.amend(campaign, List.copyOf(byObject.keySet()), object -> {
            String id = object.item().id();
            amendments.add(campaign, byObject.getOrDefault(id, List.of()));
            Item after = Prohibition.only(amendments.of(campaign, id).inForce(object.imported()), object.item());
            follow(campaign, object.item(), after, changes.get(0).imposed());
        });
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
