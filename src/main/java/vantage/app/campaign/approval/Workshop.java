package vantage.app.campaign.approval;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.BadInputException;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.CampaignTable;
import vantage.app.campaign.objects.ObjectTable;
import vantage.app.delivery.OutFolder;
import vantage.app.intake.Description;
import vantage.app.intake.Key;
import vantage.app.intake.Submission;
import vantage.app.inventory.Item;
import vantage.app.pipeline.Commission;
import vantage.app.pipeline.Digitiser;
import vantage.app.pipeline.Outcome;
import vantage.app.pipeline.Watcher;
import vantage.engine.work.Workers;
import vantage.processes.Phase;

/** Where scans meet campaigns: it finds what was approved for an object, and tells the campaign when the object is done. */
public final class Workshop {
    private final CampaignTable campaigns;
    private final ObjectTable objects;
    private final ApprovalTable approvals;
    private final Router router;
    private final Digitiser digitiser;
    private final TransactionTemplate transactions;

    Workshop(
            CampaignTable campaigns,
            ObjectTable objects,
            ApprovalTable approvals,
            Router router,
            Digitiser digitiser,
            TransactionTemplate transactions) {
        this.campaigns = campaigns;
        this.objects = objects;
        this.approvals = approvals;
        this.router = router;
        this.digitiser = digitiser;
        this.transactions = transactions;
    }

    /** In the campaign that has waited longest for the object, or else in the last that finished it. */
    public Optional<Approved> approved(String number) {
        return campaigns.having(number).stream().findFirst().flatMap(campaign -> approved(campaign, number));
    }

    /**
     * The same, with all that a digitisation needs.
     *
     * @return empty if no campaign has the object
     * @throws BadInputException if it is on hold, or not approved
     */
    public Optional<Assignment> assign(String number) {
        return campaigns.having(number).stream().findFirst().map(campaign -> assign(campaign, number));
    }

    /**
     * What is approved for the object that is described. Ask before the object is touched, where that is possible.
     *
     * @param campaignName null to look in every campaign; the answer is then empty if none has approved the object
     * @throws BadInputException if the object is on hold, several campaigns wait for it, or the named one has not approved it
     */
    public Optional<Assignment> assign(Description description, @Nullable String campaignName) {
        String id = description.get(Key.ID);
        if (campaignName != null) {
            Campaign campaign = campaigns.named(campaignName);
            if (id == null) {
                throw new BadInputException(
                        "To find the object in the campaign " + campaign.name()
                                + ", Vantage needs its accession number. Give --id, or add a line such as \"id: 1887.12\" to object.yaml.");
            }
            return Optional.of(assign(campaign, id));
        }
        return id == null ? Optional.empty() : campaignOf(id).map(campaign -> assign(campaign, id));
    }

    /** As {@link Digitiser#digitise}. An object with an assignment goes on in the process that has been waiting for it. */
    public Outcome digitise(
            Submission submission, @Nullable Assignment assignment, OutFolder out, Workers workers, Watcher watcher)
            throws IOException {
        if (assignment == null) {
            return digitiser.digitise(submission, out, workers, watcher);
        }
        Submission completed = assignment.complete(submission);
        Outcome outcome = digitiser.digitise(completed, assignment.commission(), out, workers, watcher);
        Campaign campaign = campaigns.named(assignment.campaign());
        approvals.finish(campaign, assignment.item().id(), outcome.digitisationId());
        router.objectFinished(campaign);
        return outcome;
    }

    /** Every accession number that the campaign has imported, in order. */
    public List<String> numbersIn(String campaignName) {
        return objects.idsOf(campaigns.named(campaignName));
    }

    /**
     * Notes that a model has been made, if the object is approved. It is safe to repeat, on any machine. The campaign hears
     * of it at the next {@link #takeStock}.
     */
    public void noteFinished(String number, String digitisationId) {
        approved(number).ifPresent(approved -> approvals.finish(approved.campaign(), number, digitisationId));
    }

    /** Has a campaign wait again for an object whose model is gone. It belongs in a transaction. */
    public void noteLost(String number, String digitisationId) {
        for (Campaign campaign : campaigns.having(number)) {
            if (approvals.reopen(campaign, digitisationId)) {
                campaigns.revise(campaign);
                router.flowOf(campaign).reopen();
            }
        }
    }

    /** Moves on each campaign whose objects are all finished. Only the holder of the data folder may call it. */
    public void takeStock() {
        campaigns.all().stream()
                .filter(campaign -> router.flowOf(campaign).phase() == Phase.DIGITISING && !router.waits(campaign))
                .forEach(router::objectFinished);
    }

    /** Sets all the hours worked on an approved object so far; 0 clears them. Plans learn from those of finished objects. */
    public synchronized void setLabour(String number, double hours) {
        approved(number)
                .ifPresent(approved -> transactions.executeWithoutResult(
                        transaction -> approvals.log(approved.campaign(), number, hours)));
    }

    public Optional<Approved> approved(Campaign campaign, String id) {
        return approvals.find(campaign, id).map(approval -> {
            Item item = objects.get(campaign, id).item();
            return new Approved(
                    campaign,
                    item,
                    approval.choice().setUpId(),
                    approval.digitisationId(),
                    holdOn(campaign, approval, item),
                    approval.finished());
        });
    }

    /** The campaign that waits for the object, or else the one that has finished it. */
    private Optional<Campaign> campaignOf(String id) {
        List<Campaign> waiting = new ArrayList<>();
        List<Campaign> finished = new ArrayList<>();
        for (Campaign campaign : campaigns.having(id)) {
            approvals
                    .find(campaign, id)
                    .ifPresent(approval -> (approval.finished() ? finished : waiting).add(campaign));
        }
        List<Campaign> found = waiting.isEmpty() ? finished : waiting;
        if (found.size() > 1) {
            throw new BadInputException(id + " is approved in the campaigns "
                    + found.stream().map(Campaign::name).collect(Collectors.joining(" and "))
                    + ". Say which these scans are for with --campaign.");
        }
        return found.stream().findFirst();
    }

    private Assignment assign(Campaign campaign, String id) {
        Item item = objects.get(campaign, id).item();
        Approved approved = approved(campaign, item.id())
                .orElseThrow(() -> new BadInputException(id + " is not approved in the campaign " + campaign.name()
                        + ". A manager must look at the plan and approve it."));
        if (approved.hold() != null) {
            throw new BadInputException(id + " is on hold in the campaign " + campaign.name() + ". " + approved.hold());
        }
        return new Assignment(
                campaign.name(),
                item,
                approved.setUpId(),
                approvals.technique(campaign, item.id()),
                new Commission(approved.digitisationId(), approvals.grounds(campaign, item.id())));
    }

    /** Work goes on while the campaign is being planned again, since the restrictions are compared here too. */
    private @Nullable String holdOn(Campaign campaign, Approval approval, Item item) {
        boolean busy = router.isBusy(campaign);
        Phase phase = router.flowOf(campaign).phase();
        if (phase == Phase.IMPORTING && (busy || router.isBusy(campaign))) {
            return "A new inventory is being read, and may restrict it. Try again in a minute.";
        }
        if ((phase == Phase.IMPORTING || phase == Phase.CHOOSING) && !busy && !router.isBusy(campaign)) {
            return "The planning did not finish, so a new restriction may have gone unseen. A manager must import the"
                    + " inventory again.";
        }
        boolean same = approval.choice().restrictions().equals(Choice.restrictionsOf(item));
        String hold = approval.hold() == null && !same ? Objections.RESTRICTED : approval.hold();
        return hold == null || approval.finished() ? null : hold + " A manager must look at the plan and approve it.";
    }
}
