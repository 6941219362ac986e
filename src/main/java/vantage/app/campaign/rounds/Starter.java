package vantage.app.campaign.rounds;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.campaign.Batches;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.approval.Approval;
import vantage.app.campaign.approval.ApprovalTable;
import vantage.app.campaign.approval.Grounds;
import vantage.app.plan.PlannedObject;
import vantage.ontology.account.Decision;
import vantage.processes.Workflow;

/** Carries out an approval. Each object's approval and its process are made together or not at all. */
final class Starter {
    private static final int BATCH = 250;

    private final ApprovalTable approvals;
    private final Workflow workflow;
    private final TransactionTemplate transactions;

    Starter(ApprovalTable approvals, Workflow workflow, TransactionTemplate transactions) {
        this.approvals = approvals;
        this.workflow = workflow;
        this.transactions = transactions;
    }

    /** The work of the approval, as batches that each take one short transaction. */
    List<Runnable> batches(Campaign campaign, Proposal proposal, String manager) {
        Instant now = Instant.now();
        Map<String, Integer> places = new HashMap<>();
        proposal.plan()
                .schedule()
                .bookings()
                .forEach(each -> places.put(each.job().id(), places.size()));
        return Stream.concat(
                        Batches.split(proposal.toWithdraw(), BATCH)
                                .map(batch -> (Runnable) () -> withdraw(campaign, batch)),
                        Batches.split(proposal.toApprove(), BATCH)
                                .map(batch -> (Runnable) () -> start(campaign, proposal, batch, places, manager, now)))
                .toList();
    }

    void withdraw(Campaign campaign, List<Approval> batch) {
        transactions.executeWithoutResult(transaction -> {
            approvals.remove(campaign, batch.stream().map(Approval::objectId).toList());
            batch.forEach(approval -> workflow.withdraw(approval.digitisationId()));
        });
    }

    /** An object that was approved before keeps the process that waits for it. */
    private void start(
            Campaign campaign,
            Proposal proposal,
            List<PlannedObject> batch,
            Map<String, Integer> places,
            String manager,
            Instant now) {
        List<ApprovalTable.Grant> grants = new ArrayList<>();
        List<String> unstarted = new ArrayList<>();
        for (PlannedObject object : batch) {
            Approval earlier = proposal.approvals().get(object.id());
            String id = earlier == null ? UUID.randomUUID().toString() : earlier.digitisationId();
            if (earlier == null) {
                unstarted.add(id);
            }
            List<Decision> grounds =
                    Grounds.of(object, proposal.plan(), proposal.overrides().get(object.id()), manager, now);
            grants.add(new ApprovalTable.Grant(
                    id,
                    proposal.choiceFor(object),
                    Objects.requireNonNull(object.booking()),
                    places.getOrDefault(object.id(), 0),
                    grounds));
        }
        transactions.executeWithoutResult(transaction -> {
            approvals.grant(campaign, grants, manager);
            unstarted.forEach(workflow::awaitScans);
        });
    }
}
