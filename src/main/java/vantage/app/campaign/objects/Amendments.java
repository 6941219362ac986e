package vantage.app.campaign.objects;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.stream.Collectors;
import vantage.app.inventory.Corrector;
import vantage.app.inventory.Item;
import vantage.app.inventory.Prohibition;

/** What people have changed about one object. {@code changes} are in the order in which they were made. */
public record Amendments(List<Correction> corrections, List<RestrictionChange> changes) {
    Amendments() {
        this(new ArrayList<>(), new ArrayList<>());
    }

    Item applyTo(Item imported, Corrector corrector) {
        Item item = corrections.isEmpty()
                ? imported
                : corrector.corrected(
                        imported,
                        corrections.stream().collect(Collectors.toMap(Correction::detail, Correction::typed)));
        return changes.isEmpty() ? item : Prohibition.only(inForce(imported), item);
    }

    public SortedSet<Prohibition> inForce(Item imported) {
        SortedSet<Prohibition> all = Prohibition.in(imported.care());
        for (RestrictionChange change : changes) {
            if (change.imposed()) {
                all.add(change.prohibition());
            } else {
                all.remove(change.prohibition());
            }
        }
        return all;
    }
}
