package vantage.app.campaign.rounds;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.BadInputException;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.CampaignTable;
import vantage.app.campaign.Required;
import vantage.app.campaign.Terms;
import vantage.app.campaign.approval.Approval;
import vantage.app.campaign.approval.ApprovalTable;
import vantage.app.campaign.approval.Overview;
import vantage.app.campaign.approval.Restrictions;
import vantage.app.campaign.approval.Router;
import vantage.app.campaign.objects.ObjectTable;
import vantage.app.inventory.Inventory;
import vantage.app.inventory.Item;
import vantage.app.inventory.Prohibition;
import vantage.app.plan.WhatIf;
import vantage.engine.work.Progress;
import vantage.processes.Phase;

/**
 * What a manager can do with campaigns while waiting for the answer, as on the command line. Each call throws {@link
 * BadInputException} for what the manager can put right.
 */
public final class Campaigns {
    /** Given in place of a set-up, it ends an override. */
    public static final String AS_ADVISED = "advice";

    private final CampaignTable campaigns;
    private final ObjectTable objects;
    private final ApprovalTable approvals;
    private final Decider decider;
    private final Restrictions restrictions;
    private final Rounds rounds;
    private final Router router;
    private final TransactionTemplate transactions;

    Campaigns(
            CampaignTable campaigns,
            ObjectTable objects,
            ApprovalTable approvals,
            Decider decider,
            Restrictions restrictions,
            Rounds rounds,
            Router router,
            TransactionTemplate transactions) {
        this.campaigns = campaigns;
        this.objects = objects;
        this.approvals = approvals;
        this.decider = decider;
        this.restrictions = restrictions;
        this.rounds = rounds;
        this.router = router;
        this.transactions = transactions;
    }

    /** In order of name. */
    public List<Overview> list() {
        return campaigns.all().stream().map(router::overviewOf).toList();
    }

    /** Those whose plan waits for a manager, in order of name. */
    public List<Campaign> awaitingApproval() {
        return campaigns.all().stream()
                .filter(campaign -> router.flowOf(campaign).phase() == Phase.AWAITING_APPROVAL)
                .toList();
    }

    /**
     * Imports into the campaign, which is made if it is new, and stops before approval. {@code amend} changes its terms.
     * Plans are often tried here on other people's lists, so the plan heeds only campaigns with approved objects. Approval heeds all.
     */
    public Briefing plan(String name, Inventory inventory, UnaryOperator<Terms> amend, List<WhatIf> whatIfs) {
        Rounds.Order order = order(Required.text(name, "The campaign's name"), amend, whatIfs);
        Campaign campaign = rounds.open(name);
        return show(campaign, rounds.take(campaign, inventory, campaigns.withApproved(campaign), order));
    }

    /** Plans again from the last inventory. */
    public Briefing review(String name, UnaryOperator<Terms> amend, List<WhatIf> whatIfs) {
        Campaign campaign = campaigns.named(name);
        return show(campaign, rounds.again(campaign, () -> {}, order(name, amend, whatIfs)));
    }

    /** Records that somebody wants another set-up for an object, and plans again. No veto or hard limit can be overridden. */
    public Briefing override(String name, String objectId, String setUp, String who, String why) {
        Campaign campaign = campaigns.named(name);
        Rounds.Order order = asBefore(name);
        Runnable record = decider.override(campaign, List.of(objectId), setUp, who, why, order.means());
        return show(campaign, rounds.again(campaign, record, order));
    }

    /** Takes back the approval of objects that are not finished. One that the inventory still lists is planned anew. */
    public Briefing withdraw(String name, List<String> objectIds) {
        Campaign campaign = campaigns.named(name);
        return show(campaign, rounds.again(campaign, decider.withdrawal(campaign, objectIds), asBefore(name)));
    }

    /** Records that a conservator has lifted a restriction of each of these objects, and plans again. */
    public Briefing lift(String name, List<String> objectIds, Prohibition.Kind kind, String conservator, String why) {
        String who = Required.text(conservator, "The conservator's name");
        Campaign campaign = campaigns.named(name);
        Map<String, List<Prohibition>> lifted = new LinkedHashMap<>();
        for (String id : objectIds) {
            Item item = objects.get(campaign, id).item();
            List<Prohibition> ofKind = Prohibition.in(item.care()).stream()
                    .filter(each -> each.kind() == kind)
                    .toList();
            if (ofKind.isEmpty()) {
                throw new BadInputException(item.id() + " has no such restriction, so nothing was lifted.");
            }
            lifted.put(item.id(), ofKind);
        }
        lifted.forEach((id, all) -> all.forEach(each -> restrictions.lift(id, each, who, why)));
        return review(name, UnaryOperator.identity(), List.of());
    }

    /** Approves the plan that was last shown, and starts a process for each planned object. If it is stopped, call it again. */
    public Overview approve(String name, String manager, Progress progress) {
        String who = Required.text(manager, "Who approves");
        Campaign campaign = campaigns.named(name);
        rounds.approve(
                campaign,
                who,
                result -> campaigns.wasShown(campaign, result.proposal().fingerprint()),
                asBefore(name),
                progress);
        return router.overviewOf(campaign);
    }

    /**
     * Records all the labour that a finished object took, in place of any earlier figure. Later plans learn from it.
     *
     * @return the hours that the catalogue's figures gave for it
     */
    public double logLabour(String name, String objectId, double hours) {
        Campaign campaign = campaigns.named(name);
        String id = objects.get(campaign, objectId).item().id();
        if (approvals.find(campaign, id).filter(Approval::finished).isEmpty()) {
            throw new BadInputException(id
                    + " is not finished. Log its hours once it has been digitised, so that they are all of its hours.");
        }
        if (!Double.isFinite(hours) || hours <= 0) {
            throw new BadInputException("The hours of labour must be more than 0.");
        }
        return transactions.execute(transaction -> approvals.log(campaign, id, hours));
    }

    private Rounds.Order asBefore(String name) {
        return order(name, UnaryOperator.identity(), List.of());
    }

    private Rounds.Order order(String name, UnaryOperator<Terms> amend, List<WhatIf> whatIfs) {
        return new Rounds.Order(
                Means.of(amend.apply(rounds.termsOf(campaigns.find(name).orElse(null)))), whatIfs, Progress.UNHEARD);
    }

    private Briefing show(Campaign campaign, Rounds.Result result) {
        Proposal shown = result.proposal();
        campaigns.noteShown(campaign, shown.fingerprint());
        return new Briefing(
                router.overviewOf(campaign),
                shown.planWithWarnings(result.changes()),
                result.terms(),
                result.changes(),
                shown.toApprove().size(),
                shown.toWithdraw().size());
    }
}
