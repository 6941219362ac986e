package vantage.app.campaign.objects;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.support.TransactionTemplate;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.CampaignTable;
import vantage.app.campaign.objects.ObjectTable.Kept;
import vantage.app.inventory.Corrector;
import vantage.app.inventory.Inventory;
import vantage.app.inventory.Item;

/**
 * A campaign's objects as they stand: what its inventories say, under what people have changed. One writer goes at a
 * time, so that an import cannot write over a restriction that is added while it runs.
 */
public final class Roll {
    private final CampaignTable campaigns;
    private final ObjectTable objects;
    private final AmendmentTable amendments;
    private final TransactionTemplate transactions;

    /** What a campaign holds after an import, and how that differs from before. */
    public record Imported(Listing listing, Changes changes) {}

    Roll(CampaignTable campaigns, ObjectTable objects, AmendmentTable amendments, TransactionTemplate transactions) {
        this.campaigns = campaigns;
        this.objects = objects;
        this.amendments = amendments;
        this.transactions = transactions;
    }

    public Listing of(Campaign campaign) {
        return Listing.of(objects.of(campaign).values(), objects.flaws(campaign), amendments.of(campaign));
    }

    /** What an import would change. The campaign is null if it is yet to be made. */
    public Changes compare(@Nullable Campaign campaign, Inventory inventory) {
        return campaign == null
                ? new Merger(Map.of(), Map.of(), objects.prohibitions(campaigns.all()))
                        .merge(inventory)
                        .changes()
                : merger(campaign, campaigns.all()).merge(inventory).changes();
    }

    /**
     * Writes only the rows that differ, in many transactions. If it is stopped, doing it again finishes it.
     *
     * @param bound the campaigns whose restrictions hold whatever the inventory says, this one among them
     */
    public synchronized Imported take(Campaign campaign, Inventory inventory, List<Campaign> bound) {
        Merger.Merged merged = merger(campaign, bound).merge(inventory);
        amendments.add(campaign, merged.imposed());
        merged.needless().forEach(each -> amendments.remove(campaign, each.objectId(), each.detail()));
        objects.insert(campaign, merged.inserts());
        objects.update(campaign, merged.updates());
        objects.replaceProblems(campaign, inventory);
        return new Imported(
                Listing.of(merged.all().values(), objects.flaws(campaign), amendments.of(campaign)), merged.changes());
    }

    /** Records amendments of some objects and brings those objects up to date, all or nothing. */
    public synchronized void amend(Campaign campaign, List<String> objectIds, Consumer<Kept> record) {
        var corrector = new Corrector();
        transactions.executeWithoutResult(transaction -> {
            for (String id : objectIds) {
                Kept before = objects.get(campaign, id);
                record.accept(before);
                Item item = amendments.of(campaign, before.item().id()).applyTo(before.imported(), corrector);
                objects.update(campaign, List.of(new Kept(item, before.imported(), before.listed())));
            }
            campaigns.revise(campaign);
        });
    }

    /** Runs while no object is imported or amended. */
    public synchronized void exclusively(Runnable work) {
        work.run();
    }

    private Merger merger(Campaign campaign, List<Campaign> bound) {
        return new Merger(objects.of(campaign), amendments.of(campaign), objects.prohibitions(bound));
    }
}
