package vantage.app.campaign.rounds;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import vantage.app.BadInputException;
import vantage.app.advice.Adviser;
import vantage.app.advice.Calibration;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.CampaignTable;
import vantage.app.campaign.approval.Approval;
import vantage.app.campaign.approval.ApprovalTable;
import vantage.app.campaign.approval.Objections;
import vantage.app.campaign.approval.OverrideTable;
import vantage.app.campaign.approval.Overruling;
import vantage.app.campaign.objects.Listing;
import vantage.app.inventory.Item;
import vantage.app.inventory.Problem;
import vantage.app.plan.ManualChoice;
import vantage.app.plan.Plan;
import vantage.app.plan.PlanRequest;
import vantage.app.plan.PlannedObject;
import vantage.app.plan.Planner;
import vantage.app.plan.WhatIf;
import vantage.engine.work.Progress;

/** Plans a campaign from what is kept of it, and checks what people decided earlier against the rules as they now stand. */
final class Chooser {
    private final CampaignTable campaigns;
    private final OverrideTable overrides;
    private final ApprovalTable approvals;

    Chooser(CampaignTable campaigns, OverrideTable overrides, ApprovalTable approvals) {
        this.campaigns = campaigns;
        this.overrides = overrides;
        this.approvals = approvals;
    }

    /** An approval that the rules no longer allow goes on hold at once, and comes off it if they allow it again. */
    Proposal choose(Campaign campaign, Listing listing, Means means, List<WhatIf> whatIfs, Progress progress) {
        Map<String, Approval> approved = approvals.of(campaign);
        List<Approval> finished =
                approved.values().stream().filter(Approval::finished).toList();
        List<Problem> problems = new ArrayList<>(listing.problems());
        List<Item> items = itemsToPlan(listing, approved, problems);
        Set<String> finishedIds = finished.stream().map(Approval::objectId).collect(Collectors.toSet());
        Map<String, Overruling> inForce = overridesInForce(campaign, items, means, (item, lapse) -> {
            if (!finishedIds.contains(item.id())) {
                problems.add(lapse);
            }
        });
        Calibration calibration = Calibration.from(approvals.labour());
        Plan plan = Planner.plan(
                new PlanRequest(
                        campaign.name(),
                        items,
                        problems,
                        means.institution(),
                        means.rules(),
                        calibration,
                        inForce.values().stream().map(Overruling::choice).toList(),
                        finishedIds,
                        means.leftAfter(finished, LocalDate.now(ZoneId.systemDefault())),
                        whatIfs),
                progress);
        return new Proposal(
                withChangeOfPolicy(campaign, plan), withHolds(campaign, plan, approved), inForce, calibration);
    }

    /** The id of the set-up that was typed. Throws {@link BadInputException} if it is vetoed or fails a hard limit. */
    static String permit(Item item, String typed, Adviser adviser) {
        return typed.equalsIgnoreCase(ManualChoice.ASIDE)
                ? ManualChoice.ASIDE
                : adviser.override(item, typed).setUp().id();
    }

    /** What is approved stays in the plan when an inventory leaves it out. */
    private static List<Item> itemsToPlan(Listing listing, Map<String, Approval> approved, List<Problem> problems) {
        List<Item> items = new ArrayList<>(listing.listed());
        for (Item item : listing.unlisted()) {
            Approval approval = approved.get(item.id());
            if (approval != null) {
                items.add(item);
            }
            if (approval != null && !approval.finished()) {
                problems.add(new Problem(
                        item.row(),
                        null,
                        item.id() + " was in this row of an earlier inventory, and is no longer listed."
                                + " It is approved, so it stays in the plan. To take it out, withdraw it."));
            }
        }
        return items;
    }

    private Map<String, Overruling> overridesInForce(
            Campaign campaign, List<Item> items, Means means, BiConsumer<Item, Problem> lapses) {
        Map<String, Overruling> latest = overrides.latest(campaign);
        Map<String, Overruling> inForce = new HashMap<>();
        if (latest.isEmpty()) {
            return inForce;
        }
        try (Adviser adviser = adviserFor(means)) {
            for (Item item : items) {
                Overruling override = latest.get(item.id());
                if (override != null) {
                    Objections.to(override.choice().setUpId(), adviser.advise(item))
                            .ifPresentOrElse(
                                    objection -> lapses.accept(item, lapsed(item, override.choice(), objection)),
                                    () -> inForce.put(item.id(), override));
                }
            }
        }
        return inForce;
    }

    private static Problem lapsed(Item item, ManualChoice choice, String objection) {
        return new Problem(
                item.row(),
                null,
                "The override of " + item.id() + " to " + choice.setUpId() + " by " + choice.who() + " has lapsed. "
                        + objection + " To settle it, override it again, with another set-up or back to the "
                        + Campaigns.AS_ADVISED + ".");
    }

    private Plan withChangeOfPolicy(Campaign campaign, Plan plan) {
        return campaigns
                .approvedUnder(campaign)
                .filter(then -> !then.equals(Planner.housePolicy().summary()))
                .map(then -> plan.withRemark("The house policy has changed since the last approval, which was under "
                        + (then.isEmpty() ? "the standard numbers" : then) + ". This plan is made with today's."))
                .orElse(plan);
    }

    private Map<String, Approval> withHolds(Campaign campaign, Plan plan, Map<String, Approval> approved) {
        List<Approval> changed = new ArrayList<>();
        for (PlannedObject object : plan.objects()) {
            Approval before = approved.get(object.id());
            if (before != null) {
                Approval now = before.withHold(Objections.to(before, object).orElse(null));
                approved.put(object.id(), now);
                if (!now.equals(before)) {
                    changed.add(now);
                }
            }
        }
        approvals.hold(campaign, changed);
        return approved;
    }

    /** Calibration changes scores, but never what is allowed. */
    static Adviser adviserFor(Means means) {
        return new Adviser(means.institution(), Calibration.NONE, means.rules());
    }
}
