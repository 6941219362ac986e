package vantage.app.campaign.live;

import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.CampaignTable;
import vantage.app.campaign.approval.ApprovalTable;
import vantage.app.campaign.approval.Router;
import vantage.app.campaign.rounds.Rounds;
import vantage.app.catalogue.Institution;

/** Tells where campaigns stand, from their kept plans. It never plans on the caller's thread. */
@Component
public final class Board {
    private final CampaignTable campaigns;
    private final ApprovalTable approvals;
    private final Rounds rounds;
    private final Router router;
    private final KeptPlans kept;
    private final Errands errands;
    private final Planning planning;
    private final Map<Campaign, Drawn> rosters = new ConcurrentHashMap<>();

    /** A roster, and when the plan was made from which it was drawn. */
    private record Drawn(Instant planMadeAt, Roster roster) {}

    Board(
            CampaignTable campaigns,
            ApprovalTable approvals,
            Rounds rounds,
            Router router,
            KeptPlans kept,
            Errands errands,
            Planning planning) {
        this.campaigns = campaigns;
        this.approvals = approvals;
        this.rounds = rounds;
        this.router = router;
        this.kept = kept;
        this.errands = errands;
        this.planning = planning;
    }

    /** In order of name. */
    public List<Campaign> campaigns() {
        List<Campaign> all = campaigns.all();
        rosters.keySet().retainAll(all);
        return all;
    }

    public Optional<Campaign> find(String idOrName) {
        return campaigns.withId(idOrName).or(() -> campaigns.find(idOrName));
    }

    /** A plan that is out of date is given as it is, and another is begun. */
    public Situation of(Campaign campaign) {
        if (errands.activity(campaign) == null
                && errands.failure(campaign) == null
                && campaigns.hasPlan(campaign)
                && !planning.isCurrent(campaign)) {
            planning.catchUp(campaign);
        }
        // The activity is read first: once there is none, all that is read after it is final.
        Activity activity = errands.activity(campaign);
        KeptPlan plan = kept.of(campaign).orElse(null);
        return new Situation(
                campaign,
                router.flowOf(campaign).phase(),
                rounds.termsOf(campaign),
                plan,
                plan == null ? Roster.EMPTY : rosterOf(campaign, plan),
                activity,
                errands.failure(campaign));
    }

    /** Null when nothing is being done to the campaign. */
    public @Nullable Activity activity(Campaign campaign) {
        return errands.activity(campaign);
    }

    /** The devices and people that the campaign is planned with. */
    public Institution institutionOf(Campaign campaign) {
        return rounds.meansOf(campaign).institution();
    }

    /** Of the kept plan, if there is one. */
    public Optional<Path> workbookOf(Campaign campaign) {
        return kept.of(campaign).map(plan -> kept.workbookOf(campaign));
    }

    /** No object stops being finished, so their count tells whether another is. */
    private Roster rosterOf(Campaign campaign, KeptPlan plan) {
        Drawn last = rosters.get(campaign);
        if (last == null
                || !last.planMadeAt.equals(plan.madeAt())
                || last.roster.finished().size() != approvals.countFinished(campaign)) {
            last = new Drawn(plan.madeAt(), Roster.of(plan, approvals.finished(campaign)));
            rosters.put(campaign, last);
        }
        return last.roster;
    }
}
