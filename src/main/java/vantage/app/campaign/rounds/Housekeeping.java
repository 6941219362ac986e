package vantage.app.campaign.rounds;

import java.util.Optional;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.BadInputException;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.CampaignTable;
import vantage.app.campaign.approval.Router;
import vantage.app.campaign.objects.Roll;

/** Renames and deletes campaigns. Each call throws {@link BadInputException} before it changes anything. */
public final class Housekeeping {
    private final CampaignTable campaigns;
    private final Ties ties;
    private final Roll roll;
    private final Router router;
    private final TransactionTemplate transactions;

    Housekeeping(CampaignTable campaigns, Ties ties, Roll roll, Router router, TransactionTemplate transactions) {
        this.campaigns = campaigns;
        this.ties = ties;
        this.roll = roll;
        this.router = router;
        this.transactions = transactions;
    }

    public Campaign named(String name) {
        return campaigns.named(name);
    }

    /** Why the campaign must keep its name, if it must. */
    public Optional<String> againstRenaming(Campaign campaign) {
        return ties.toName(campaign);
    }

    /** What would be lost with the campaign, if anything. */
    public Optional<String> againstDeleting(Campaign campaign) {
        return ties.toWork(campaign);
    }

    public Campaign rename(Campaign campaign, String typed) {
        String name = campaigns.freeName(typed, campaign);
        refuse(campaign, "renamed", againstRenaming(campaign));
        return campaigns.rename(campaign, name);
    }

    /** Leaves things as if its spreadsheets had never been imported, but for restrictions that other campaigns took over. */
    public Campaign delete(Campaign campaign) {
        return router.inTurn(campaign, () -> {
            roll.exclusively(() -> transactions.executeWithoutResult(transaction -> {
                refuse(campaign, "deleted", againstDeleting(campaign));
                router.flowOf(campaign).discard();
                campaigns.delete(campaign);
            }));
            return campaign;
        });
    }

    private static void refuse(Campaign campaign, String done, Optional<String> reason) {
        if (reason.isPresent()) {
            throw new BadInputException("The campaign " + campaign.name() + " cannot be " + done + ". " + reason.get());
        }
    }
}
