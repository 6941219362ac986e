package vantage.app.campaign.objects;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import vantage.app.campaign.objects.ObjectTable.Flaw;
import vantage.app.campaign.objects.ObjectTable.Kept;
import vantage.app.inventory.Item;
import vantage.app.inventory.Meaning;
import vantage.app.inventory.Problem;
import vantage.app.plan.output.Phrases;

/**
 * Every object that a campaign has ever imported.
 *
 * @param listed those of its last inventory
 * @param unlisted the others, as they were last read
 * @param problems those of its last inventory that nobody has put right, and the corrections that it conflicts with
 */
public record Listing(List<Item> listed, List<Item> unlisted, List<Problem> problems) {
    static Listing of(Collection<Kept> objects, List<Flaw> flaws, Map<String, Amendments> amendments) {
        var listing = new Listing(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        Map<Integer, Predicate<Meaning>> settledByRow = new HashMap<>();
        for (Kept object : objects) {
            (object.listed() ? listing.listed : listing.unlisted).add(object.item());
            Amendments own = amendments.get(object.item().id());
            if (own != null && object.listed()) {
                settledByRow.put(object.item().row(), meaning -> settles(own, object.item(), meaning));
                own.corrections().stream()
                        .filter(each -> each.conflictsWith(object.imported()))
                        .forEach(each -> listing.problems.add(conflict(each, object.imported())));
            }
        }
        flaws.stream()
                .filter(flaw -> !settledByRow
                        .getOrDefault(flaw.problem().row(), meaning -> false)
                        .test(flaw.meaning()))
                .forEach(flaw -> listing.problems.add(flaw.problem()));
        return listing;
    }

    private static boolean settles(Amendments own, Item item, Meaning column) {
        if (column == Meaning.RESTRICTIONS || column == Meaning.NOTES || column == Meaning.MOVABLE) {
            return item.care().unreadRestrictions().isEmpty();
        }
        return own.corrections().stream().anyMatch(each -> each.detail().makesUpFor(column));
    }

    private static Problem conflict(Correction correction, Item imported) {
        return new Problem(
                imported.row(),
                null,
                "The inventory now says \"" + Phrases.cut(correction.detail().of(imported), 80) + "\" of "
                        + imported.id() + ", where " + correction.who() + " had corrected it to \""
                        + Phrases.cut(correction.typed(), 80)
                        + "\". The correction holds until somebody chooses between them on the object's page.");
    }
}
