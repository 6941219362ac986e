package vantage.app.campaign.live;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.Reading;
import vantage.app.campaign.objects.Changes;
import vantage.app.inventory.Inventory;
import vantage.app.inventory.Item;
import vantage.app.inventory.Outline;
import vantage.app.inventory.Problem;
import vantage.app.inventory.Prohibition;
import vantage.app.inventory.Unknown;

/**
 * A spreadsheet that has been uploaded and read, and of which nothing has been imported yet.
 *
 * @param campaign null if it is for a new one
 * @param refusal why it cannot be imported as it is read now; null if it can
 * @param preview null if its rows cannot be read
 */
public record Draft(
        String id,
        String fileName,
        @Nullable Campaign campaign,
        Reading reading,
        Outline outline,
        @Nullable String refusal,
        @Nullable Preview preview) {

    /**
     * What importing it would give.
     *
     * @param sized how many objects have a known size; likewise the four that follow
     * @param samples a few objects, spread through the file
     */
    public record Preview(
            int objects,
            long sized,
            long withoutUnits,
            long withMaterial,
            long restricted,
            long withUnreadRestriction,
            List<Item> samples,
            int problems,
            List<Problem> firstProblems,
            Changes changes) {
        private static final int SAMPLES = 8;
        private static final int PROBLEMS = 10;

        static Preview of(Inventory inventory, Changes changes) {
            List<Item> items = inventory.items();
            int samples = Math.min(SAMPLES, items.size());
            return new Preview(
                    items.size(),
                    count(items, item -> item.dimensions().unknown() == null),
                    count(items, item -> item.dimensions().unknown() == Unknown.UNITS_MISSING),
                    count(items, item -> item.materials().unknown() == null),
                    count(items, item -> !Prohibition.in(item.care()).isEmpty()),
                    count(items, item -> !item.care().unreadRestrictions().isEmpty()),
                    IntStream.range(0, samples)
                            .mapToObj(place -> items.get(place * items.size() / samples))
                            .toList(),
                    inventory.problems().size(),
                    inventory.problems().stream().limit(PROBLEMS).toList(),
                    changes);
        }

        private static long count(List<Item> items, Predicate<Item> test) {
            return items.stream().filter(test).count();
        }
    }

    /** The file's name without its ending. */
    public String suggestedName() {
        return fileName.replaceFirst("(?<=.)\\.[^.]*$", "");
    }
}
