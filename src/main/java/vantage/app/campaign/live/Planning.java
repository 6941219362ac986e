package vantage.app.campaign.live;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.springframework.context.event.ContextRefreshedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.CampaignTable;
import vantage.app.campaign.Revised;
import vantage.app.campaign.Terms;
import vantage.app.campaign.rounds.Decider;
import vantage.app.campaign.rounds.Housekeeping;
import vantage.app.campaign.rounds.Means;
import vantage.app.campaign.rounds.Rounds;
import vantage.app.inventory.Inventory;
import vantage.app.plan.WhatIf;
import vantage.app.schedule.Limits;
import vantage.engine.work.Progress;

/**
 * What a manager can do with campaigns in the service. Each call checks what it can at once, throwing {@link
 * BadInputException}, and leaves the planning to the background. {@link Board} tells how that is going.
 */
@Component
public final class Planning {
    private final CampaignTable campaigns;
    private final Rounds rounds;
    private final Decider decider;
    private final Housekeeping housekeeping;
    private final KeptPlans kept;
    private final Errands errands;

    Planning(
            CampaignTable campaigns,
            Rounds rounds,
            Decider decider,
            Housekeeping housekeeping,
            KeptPlans kept,
            Errands errands) {
        this.campaigns = campaigns;
        this.rounds = rounds;
        this.decider = decider;
        this.housekeeping = housekeeping;
        this.kept = kept;
        this.errands = errands;
    }

    /** Makes an empty campaign, which waits for its import. */
    public synchronized Campaign create(String name) {
        return rounds.open(campaigns.freeName(name, null));
    }

    public synchronized Campaign rename(Campaign campaign, String name) {
        Campaign renamed = housekeeping.rename(idle(campaign), name);
        catchUp(renamed);
        return renamed;
    }

    public synchronized void delete(Campaign campaign) {
        housekeeping.delete(idle(campaign));
        discardOrphans();
    }

    /** Imports and plans. Each object keeps every restriction that any campaign has for it. */
    public void take(Campaign campaign, Supplier<Inventory> reading) {
        plan(campaign, Activity.Kind.IMPORTING, progress -> {
            Inventory inventory = reading.get();
            progress.reached(0.1);
            UnaryOperator<Terms> amend = campaigns.hasPlan(campaign) ? UnaryOperator.identity() : campaigns::sharing;
            return rounds.take(campaign, inventory, campaigns.all(), order(campaign, amend, progress.part(0.3, 1)));
        });
    }

    /** Plans from today's state of things, with what has been finished and the hours that it took. */
    public void planAgain(Campaign campaign) {
        amend(campaign, UnaryOperator.identity());
    }

    public void limit(Campaign campaign, Limits limits) {
        amend(campaign, terms -> terms.withLimits(limits.start(), limits.budget(), limits.deadline()));
    }

    /** Changes only those that differ from what was shown, so that it cannot undo a colleague's change to another. */
    public void limit(Campaign campaign, Limits shown, Limits typed) {
        amend(
                campaign,
                terms -> terms.withLimits(
                        shown.start().equals(typed.start()) ? terms.start() : typed.start(),
                        Objects.equals(shown.budget(), typed.budget()) ? terms.budget() : typed.budget(),
                        Objects.equals(shown.deadline(), typed.deadline()) ? terms.deadline() : typed.deadline()));
    }

    /** Gives up the campaign's own file of equipment for the {@code SharedEquipment}. */
    public void shareEquipment(Campaign campaign) {
        amend(campaign, campaigns::sharing);
    }

    /** The answer joins {@link KeptPlan#whatIfs}, and nothing else changes. */
    public void tryOut(Campaign campaign, WhatIf whatIf) {
        plan(
                campaign,
                Activity.Kind.PLANNING,
                progress -> rounds.again(
                        campaign, () -> {}, new Rounds.Order(rounds.meansOf(campaign), List.of(whatIf), progress)));
    }

    /** For all the objects or for none. {@code Campaigns.AS_ADVISED} ends their overrides. */
    public void override(Campaign campaign, List<String> objectIds, String setUp, String who, String why) {
        rounds.revise(campaign, decider.override(campaign, objectIds, setUp, who, why, rounds.meansOf(campaign)));
        revised(new Revised(campaign));
    }

    public void withdraw(Campaign campaign, List<String> objectIds) {
        decider.withdrawal(campaign, objectIds);
        plan(
                campaign,
                Activity.Kind.PLANNING,
                progress -> rounds.again(
                        campaign,
                        decider.withdrawal(campaign, objectIds),
                        order(campaign, UnaryOperator.identity(), progress)));
    }

    /** Approves the plan of this {@link KeptPlan#edition}, and no other. */
    public void approve(Campaign campaign, String edition, String who) {
        if (kept.of(campaign).filter(plan -> plan.edition().equals(edition)).isEmpty()) {
            throw new BadInputException(
                    "The plan has changed since you opened it. Look at it again, and then approve it.");
        }
        errands.ask(campaign, Activity.Kind.APPROVING, progress -> {
            try {
                rounds.approve(
                        campaign,
                        who,
                        result -> KeptPlan.editionOf(result).equals(edition),
                        order(campaign, UnaryOperator.identity(), progress.part(0, 0.1)),
                        progress.part(0.1, 1));
            } finally {
                catchUp(campaign);
            }
        });
    }

    /** Returns when the background has nothing more to do for the campaign, or the time is up. */
    public void await(Campaign campaign, Duration most) {
        errands.await(campaign, most);
    }

    /** Plans each campaign whose kept plan is out of date, as after a command or a change of the shared equipment. */
    @EventListener(ContextRefreshedEvent.class)
    public void catchUp() {
        discardOrphans();
        campaigns.all().forEach(this::catchUp);
    }

    @EventListener
    public void revised(Revised event) {
        errands.ask(event.campaign(), Activity.Kind.PLANNING, progress -> refresh(event.campaign(), progress));
    }

    void catchUp(Campaign campaign) {
        errands.follow(campaign, Activity.Kind.PLANNING, progress -> refresh(campaign, progress));
    }

    boolean isCurrent(Campaign campaign) {
        String basis = KeptPlan.basisOf(campaign.name(), campaigns.revision(campaign), rounds.termsOf(campaign));
        return kept.of(campaign).filter(plan -> plan.basis().equals(basis)).isPresent();
    }

    private Campaign idle(Campaign campaign) {
        if (errands.activity(campaign) != null) {
            throw new BadInputException("The campaign is being updated. Try again when that is done.");
        }
        return campaign;
    }

    private void discardOrphans() {
        kept.discardUnless(id -> campaigns.withId(id).isPresent());
    }

    private void refresh(Campaign campaign, Progress progress) {
        if (!isCurrent(campaign)) {
            kept.keep(campaign, rounds.again(campaign, () -> {}, order(campaign, UnaryOperator.identity(), progress)));
        }
    }

    private void amend(Campaign campaign, UnaryOperator<Terms> amend) {
        plan(
                campaign,
                Activity.Kind.PLANNING,
                progress -> rounds.again(campaign, () -> {}, order(campaign, amend, progress)));
    }

    private void plan(Campaign campaign, Activity.Kind kind, Function<Progress, Rounds.Result> round) {
        errands.ask(campaign, kind, progress -> {
            try {
                kept.keep(campaign, round.apply(progress));
            } finally {
                catchUp(campaign);
            }
        });
    }

    private Rounds.Order order(Campaign campaign, UnaryOperator<Terms> amend, Progress progress) {
        Means means = rounds.meansOf(campaign);
        return new Rounds.Order(means.under(amend.apply(means.terms())), List.of(), progress);
    }
}
