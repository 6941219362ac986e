package vantage.app.campaign.objects;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import vantage.app.campaign.objects.ObjectTable.Kept;
import vantage.app.inventory.Corrector;
import vantage.app.inventory.Inventory;
import vantage.app.inventory.Item;
import vantage.app.inventory.Prohibition;

/** Works out what a new inventory does to a campaign's objects. It writes nothing. */
final class Merger {
    private final Map<String, Kept> before;
    private final Map<String, Amendments> amendments;
    private final Map<String, Set<Prohibition>> staying;
    private final Corrector corrector = new Corrector();
    private final Instant now = Instant.now();
    private final Merged merged = new Merged(
            new TreeMap<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new ArrayList<>(),
            new Changes(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>()));

    /**
     * The objects afterwards, and what must be written.
     *
     * @param needless corrections that say what the inventory now says itself
     */
    record Merged(
            Map<String, Kept> all,
            List<Kept> inserts,
            List<Kept> updates,
            List<RestrictionChange> imposed,
            List<Correction> needless,
            Changes changes) {}

    /** All are by the object's id. {@code staying} holds whatever the inventory says. */
    Merger(Map<String, Kept> before, Map<String, Amendments> amendments, Map<String, Set<Prohibition>> staying) {
        this.before = before;
        this.amendments = amendments;
        this.staying = staying;
    }

    Merged merge(Inventory inventory) {
        inventory.items().forEach(this::take);
        before.forEach((id, known) -> {
            var unlisted = new Kept(known.item(), known.imported(), false);
            if (merged.all.putIfAbsent(id, unlisted) == null && known.listed()) {
                merged.updates.add(unlisted);
                merged.changes.missing().add(id);
            }
        });
        return merged;
    }

    private void take(Item imported) {
        String id = imported.id();
        Kept known = before.get(id);
        Amendments own = amendments.getOrDefault(id, new Amendments());
        own.corrections()
                .removeIf(each -> each.detail().of(imported).equals(each.typed()) && merged.needless.add(each));
        boolean omits = keepRestrictions(imported, known, own);
        var after = new Kept(own.applyTo(imported, corrector), imported, true);
        merged.all.put(id, after);
        if (!after.equals(known)) {
            (known == null ? merged.inserts : merged.updates).add(after);
        }
        if (known == null || !known.listed()) {
            merged.changes.added().add(id);
        } else if (!known.imported().inRow(imported.row()).equals(imported)) {
            merged.changes.changed().add(id);
        }
        if (omits) {
            merged.changes.stillRestricted().add(id);
        }
    }

    /** Returns whether the inventory leaves out a restriction that stays. */
    private boolean keepRestrictions(Item imported, @Nullable Kept known, Amendments own) {
        Set<Prohibition> inForce = own.inForce(imported);
        // A conservator lifted what the inventory said then. What it says anew is a new restriction.
        Set<Prohibition> anew = Prohibition.in(imported.care());
        anew.removeAll(inForce);
        anew.removeAll(
                known == null ? Set.of() : Prohibition.in(known.imported().care()));
        anew.forEach(each -> impose(imported, each, own, "A new inventory states it."));
        Set<Prohibition> omitted = new TreeSet<>(staying.getOrDefault(imported.id(), Set.of()));
        omitted.removeAll(inForce);
        omitted.removeAll(anew);
        omitted.forEach(each -> impose(imported, each, own, "A new inventory left it out, so it was kept."));
        return !omitted.isEmpty();
    }

    private void impose(Item item, Prohibition prohibition, Amendments own, String why) {
        var change = new RestrictionChange(item.id(), prohibition, true, "", why, now);
        own.changes().add(change);
        merged.imposed.add(change);
    }
}
