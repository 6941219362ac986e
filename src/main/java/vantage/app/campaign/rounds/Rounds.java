package vantage.app.campaign.rounds;

import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.BadInputException;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.CampaignTable;
import vantage.app.campaign.Terms;
import vantage.app.campaign.approval.Restrictions;
import vantage.app.campaign.approval.Router;
import vantage.app.campaign.objects.Changes;
import vantage.app.campaign.objects.Roll;
import vantage.app.inventory.Inventory;
import vantage.app.plan.Planner;
import vantage.app.plan.WhatIf;
import vantage.engine.work.Progress;
import vantage.processes.Phase;
import vantage.processes.Topic;
import vantage.processes.Verdict;

/**
 * Takes a campaign through {@code campaign.bpmn} as far as it will go, on the caller's thread. The commands and the
 * service both plan and approve here.
 */
public final class Rounds {
    private final CampaignTable campaigns;
    private final Roll roll;
    private final Restrictions restrictions;
    private final Chooser chooser;
    private final Starter starter;
    private final Router router;
    private final TransactionTemplate transactions;

    private final Map<Campaign, Means> lastMeans = new ConcurrentHashMap<>();

    /** What a round is planned with. */
    public record Order(Means means, List<WhatIf> whatIfs, Progress progress) {}

    /**
     * What came of a round.
     *
     * @param revision of the campaign, before anything was read for the plan
     */
    public record Result(Proposal proposal, Terms terms, Changes changes, long revision) {}

    Rounds(
            CampaignTable campaigns,
            Roll roll,
            Restrictions restrictions,
            Chooser chooser,
            Starter starter,
            Router router,
            TransactionTemplate transactions) {
        this.campaigns = campaigns;
        this.roll = roll;
        this.restrictions = restrictions;
        this.chooser = chooser;
        this.starter = starter;
        this.router = router;
        this.transactions = transactions;
    }

    /** The campaign of this name, which is made if it is new. */
    public synchronized Campaign open(String name) {
        return campaigns
                .find(name)
                .orElseGet(() -> transactions.execute(transaction -> {
                    Campaign made = campaigns.add(name);
                    router.flowOf(made).importInventory();
                    return made;
                }));
    }

    /**
     * Imports, and stops before approval.
     *
     * @param bound the campaigns, this one among them, in which a restriction that one has for an object holds for all
     */
    public Result take(Campaign campaign, Inventory inventory, List<Campaign> bound, Order order) {
        return router.inTurn(campaign, () -> {
            long revision = revise(campaign, () -> router.flowOf(campaign).importInventory());
            var round = new Round(campaign, order, revision);
            round.importing = () -> {
                Roll.Imported imported = roll.take(campaign, inventory, bound);
                restrictions.spread(campaign, imported.listing().listed(), bound);
                return imported;
            };
            return round.runOrFallBack();
        });
    }

    /** Makes a change and sends the campaign back to choosing, both or neither. */
    public Result again(Campaign campaign, Runnable change, Order order) {
        return router.inTurn(campaign, () -> roundAfter(campaign, change, order).runOrFallBack());
    }

    /**
     * Plans again, and starts a process for each planned object. If it is stopped, call it again. A trial plan may
     * have left out what other campaigns forbid, but none is approved without it.
     *
     * @param wasShown whether this is the plan that the manager saw
     */
    public void approve(Campaign campaign, String who, Predicate<Result> wasShown, Order order, Progress starting) {
        router.inTurn(campaign, () -> {
            List<String> gains = restrictions.takeOver(campaign);
            Result result = roundAfter(campaign, () -> {}, order).run();
            if (result.proposal.needsApproval()) {
                if (!wasShown.test(result)) {
                    throw new BadInputException(
                            whyChanged(campaign, gains) + " Look at it again, and then approve it.");
                }
                start(campaign, starter.batches(campaign, result.proposal, who), starting);
            }
            return result;
        });
    }

    /** With no campaign, those that a new one would start with. */
    public Terms termsOf(@Nullable Campaign campaign) {
        return campaigns.termsOf(campaign, LocalDate.now(ZoneId.systemDefault()));
    }

    /** The campaign's terms as they stand, read. */
    public Means meansOf(Campaign campaign) {
        Terms terms = termsOf(campaign);
        Means last = lastMeans.get(campaign);
        Means means = last == null ? Means.of(terms) : last.under(terms);
        lastMeans.put(campaign, means);
        return means;
    }

    /** Makes a change that calls for a new plan, and returns the campaign's new revision. */
    public long revise(Campaign campaign, Runnable change) {
        return transactions.execute(transaction -> {
            change.run();
            campaigns.revise(campaign);
            return campaigns.revision(campaign);
        });
    }

    private static String whyChanged(Campaign campaign, List<String> gains) {
        return gains.isEmpty()
                ? "The plan of " + campaign.name() + " has changed since it was last shown, as it can when labour is"
                        + " logged, days pass or the house policy changes."
                : String.join(" ", gains) + " They now hold here too, so the plan of " + campaign.name()
                        + " has changed.";
    }

    private void start(Campaign campaign, List<Runnable> batches, Progress progress) {
        if (batches.isEmpty()) {
            throw new BadInputException("No object of " + campaign.name()
                    + " is planned, so there is nothing to approve. The plan says why.");
        }
        revise(campaign, () -> {
            router.flowOf(campaign).approve();
            campaigns.noteApprovedUnder(campaign, Planner.housePolicy());
        });
        var done = new AtomicInteger();
        router.advance(campaign, Map.of(Topic.START_OBJECTS, () -> {
            batches.get(done.get()).run();
            progress.reached((double) done.incrementAndGet() / batches.size());
            return Router.more(done.get() < batches.size());
        }));
    }

    /** Half an import may lack a new restriction, so nothing is planned from it. */
    private Round roundAfter(Campaign campaign, Runnable change, Order order) {
        if (router.flowOf(campaign).phase() == Phase.IMPORTING) {
            throw new BadInputException(
                    "The import into " + campaign.name() + " was stopped part way. Import its inventory again.");
        }
        return new Round(campaign, order, revise(campaign, () -> {
            change.run();
            router.flowOf(campaign).chooseAgain();
        }));
    }

    /** One pass through the import and the choice. A plan is too large for a variable, so it passes between the steps here. */
    private final class Round {
        private final Campaign campaign;
        private final Order order;
        private final long revision;
        private Supplier<Roll.Imported> importing;
        private Roll.@Nullable Imported imported;
        private @Nullable Result result;

        Round(Campaign campaign, Order order, long revision) {
            this.campaign = campaign;
            this.order = order;
            this.revision = revision;
            importing = () -> new Roll.Imported(roll.of(campaign), Changes.NONE);
        }

        Result run() {
            router.advance(campaign, Map.of(Topic.IMPORT, this::importInventory, Topic.CHOOSE, this::chooseTechniques));
            return Objects.requireNonNull(result);
        }

        /** A slip in a what-if, or a new rule that fails as it runs, must not leave the technicians without a plan. */
        Result runOrFallBack() {
            try {
                return run();
            } catch (BadInputException slip) {
                var plain = new Order(meansOf(campaign), List.of(), Progress.UNHEARD);
                roundAfter(campaign, () -> {}, plain).run();
                throw slip;
            }
        }

        private Verdict importInventory() {
            imported = importing.get();
            return Verdict.SOUND;
        }

        private Verdict chooseTechniques() {
            Roll.Imported taken = Objects.requireNonNullElseGet(imported, importing);
            Proposal chosen = chooser.choose(campaign, taken.listing(), order.means, order.whatIfs, order.progress);
            transactions.executeWithoutResult(transaction -> campaigns.keep(campaign, order.means.terms()));
            result = new Result(chosen, order.means.terms(), taken.changes(), revision);
            return Router.more(chosen.needsApproval());
        }
    }
}
