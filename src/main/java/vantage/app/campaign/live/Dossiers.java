package vantage.app.campaign.live;

import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Component;
import vantage.app.advice.Adviser;
import vantage.app.advice.Calibration;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.CampaignTable;
import vantage.app.campaign.approval.ApprovalTable;
import vantage.app.campaign.approval.Approved;
import vantage.app.campaign.approval.OverrideTable;
import vantage.app.campaign.approval.Workshop;
import vantage.app.campaign.objects.AmendmentTable;
import vantage.app.campaign.objects.ObjectTable;
import vantage.app.campaign.rounds.Means;
import vantage.app.campaign.rounds.Rounds;
import vantage.app.inventory.Item;
import vantage.app.plan.PlannedObject;
import vantage.app.plan.State;
import vantage.app.plan.output.Explanation;
import vantage.app.plan.output.Line;
import vantage.rules.technique.Advice;
import vantage.rules.technique.Option;

/**
 * Gathers a {@link Dossier}. The scores of all the options for a whole campaign are too many to keep, so the rules are
 * asked again about the one object, with the calibration that the kept plan had.
 */
@Component
public final class Dossiers {
    private final CampaignTable campaigns;
    private final ObjectTable objects;
    private final AmendmentTable amendments;
    private final OverrideTable overrides;
    private final ApprovalTable approvals;
    private final Workshop workshop;
    private final Rounds rounds;
    private final KeptPlans kept;

    Dossiers(
            CampaignTable campaigns,
            ObjectTable objects,
            AmendmentTable amendments,
            OverrideTable overrides,
            ApprovalTable approvals,
            Workshop workshop,
            Rounds rounds,
            KeptPlans kept) {
        this.campaigns = campaigns;
        this.objects = objects;
        this.amendments = amendments;
        this.overrides = overrides;
        this.approvals = approvals;
        this.workshop = workshop;
        this.rounds = rounds;
        this.kept = kept;
    }

    /** The campaigns that have the object, the one that its scans would go to first. */
    public List<Campaign> campaignsOf(String number) {
        return campaigns.having(number);
    }

    /** The name of the set-up that is approved for the object. */
    public Optional<String> approvedSetUp(String number) {
        return approvedWork(number).map(Line.Work::setUp);
    }

    /** The work that is approved for the object, while the kept plan has it. It asks no rules. */
    public Optional<Line.Work> approvedWork(String number) {
        return workshop.approved(number)
                .flatMap(approved -> kept.of(approved.campaign())
                        .flatMap(plan -> plan.find(number))
                        .map(Line::work)
                        .filter(work -> work.setUpId().equals(approved.setUpId())));
    }

    public Optional<Dossier> of(Campaign campaign, String number) {
        return objects.find(campaign, number).map(object -> gather(campaign, object));
    }

    private Dossier gather(Campaign campaign, ObjectTable.Kept object) {
        String number = object.item().id();
        Approved approved = workshop.approved(campaign, number).orElse(null);
        Optional<KeptPlan> plan = kept.of(campaign);
        Roster.Row row = plan.flatMap(each -> each.find(number)
                        .map(line ->
                                new Roster.Row(line, Status.of(line, each, approved != null && approved.finished()))))
                .orElse(null);
        Means means = rounds.meansOf(campaign);
        Calibration calibration = plan.map(KeptPlan::calibration).orElse(Calibration.NONE);
        Line.Work work = row == null ? null : row.line().work();
        String taken =
                approved != null && approved.finished() ? approved.setUpId() : work == null ? "" : work.setUpId();
        return new Dossier(
                campaign,
                object.item(),
                object.imported(),
                amendments.of(campaign, number).corrections(),
                row,
                explain(object.item(), taken, work != null && work.overridden(), means, calibration),
                means.institution().rates().currency(),
                approved,
                approvals.hoursOf(campaign, number).orElse(null),
                overrides.historyOf(campaign, number),
                campaignsOf(number).stream()
                        .filter(each -> !each.equals(campaign))
                        .toList());
    }

    private static Explanation explain(
            Item item, String takenId, boolean overridden, Means means, Calibration calibration) {
        try (var adviser = new Adviser(means.institution(), calibration, means.rules())) {
            Advice advice = adviser.advise(item);
            Option taken = advice.options().stream()
                    .filter(option -> option.setUp().id().equals(takenId))
                    .findFirst()
                    .orElse(advice.chosen());
            return Explanation.of(
                    new PlannedObject(item, State.PLANNED, advice, taken, null, null, null),
                    overridden,
                    means.institution().weights());
        }
    }
}
