package vantage.app.campaign.approval;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.CampaignTable;
import vantage.processes.CampaignFlow;
import vantage.processes.Step;
import vantage.processes.StepCall;
import vantage.processes.Topic;
import vantage.processes.Verdict;
import vantage.processes.Workflow;

/** Lets {@code campaign.bpmn} run a campaign's steps on the caller's thread, until it waits for a person or an object. */
public final class Router {
    private final Workflow workflow;
    private final CampaignTable campaigns;
    private final ApprovalTable approvals;

    private final Map<String, ReentrantLock> turns = new ConcurrentHashMap<>();
    private final Set<String> stockDue = ConcurrentHashMap.newKeySet();

    private record Task(Topic topic, Supplier<Verdict> work) implements Step {
        @Override
        public Verdict run(StepCall call) {
            return work.get();
        }
    }

    Router(Workflow workflow, CampaignTable campaigns, ApprovalTable approvals) {
        this.workflow = workflow;
        this.campaigns = campaigns;
        this.approvals = approvals;
    }

    public static Verdict more(boolean more) {
        return more ? Verdict.MORE : Verdict.NO_MORE;
    }

    public CampaignFlow flowOf(Campaign campaign) {
        return workflow.campaign(campaign.id());
    }

    /** Lets one thread at a time move a campaign's process. */
    public <T> T inTurn(Campaign campaign, Supplier<T> work) {
        ReentrantLock turn = turnOf(campaign);
        turn.lock();
        try {
            return work.get();
        } finally {
            turn.unlock();
            takeStockIfDue(campaign);
        }
    }

    /** Whether a thread is moving its process now. Otherwise one that stands at a step was stopped there. */
    boolean isBusy(Campaign campaign) {
        return turnOf(campaign).isLocked();
    }

    /** Tells the campaign that an object is finished. If it is being planned it hears afterwards, so nobody waits. */
    void objectFinished(Campaign campaign) {
        stockDue.add(campaign.id());
        takeStockIfDue(campaign);
    }

    /** {@code work} answers the steps that need something of the caller's, such as an inventory. The others are answered here. */
    public void advance(Campaign campaign, Map<Topic, Supplier<Verdict>> work) {
        List<Step> steps = new ArrayList<>();
        work.forEach((topic, each) -> steps.add(new Task(topic, each)));
        steps.add(new Task(Topic.TAKE_STOCK, () -> more(waits(campaign))));
        steps.add(new Task(Topic.DELIVER, () -> {
            campaigns.deliver(campaign);
            return Verdict.SOUND;
        }));
        workflow.worker("campaign", steps).advance(campaign.id());
    }

    /** Whether it has objects still to digitise, or none yet. */
    boolean waits(Campaign campaign) {
        ApprovalTable.Counts counts = approvals.count(campaign);
        return counts.finished() == 0 || counts.finished() < counts.approved();
    }

    public Overview overviewOf(Campaign campaign) {
        ApprovalTable.Counts counts = approvals.count(campaign);
        return new Overview(
                campaign.name(),
                flowOf(campaign).phase(),
                counts.approved(),
                counts.held(),
                approvals.made(campaign),
                campaigns.deliveredAt(campaign).orElse(null));
    }

    private void takeStockIfDue(Campaign campaign) {
        ReentrantLock turn = turnOf(campaign);
        while (stockDue.contains(campaign.id()) && turn.tryLock()) {
            try {
                stockDue.remove(campaign.id());
                flowOf(campaign).objectFinished();
                advance(campaign, Map.of());
            } finally {
                turn.unlock();
            }
        }
    }

    private ReentrantLock turnOf(Campaign campaign) {
        return turns.computeIfAbsent(campaign.id(), id -> new ReentrantLock());
    }
}
