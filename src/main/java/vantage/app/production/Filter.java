package vantage.app.production;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which objects to list.
 *
 * @param words each must occur in the number or the title, whatever its capitals and accents; blank for any
 * @param statuses empty for any
 * @param campaign a name; null or empty for any
 */
public record Filter(
        String words, Set<Status> statuses, @Nullable String campaign) {
    public static Filter of(Status... statuses) {
        return new Filter("", Set.of(statuses), null);
    }

    boolean admits(Entry entry) {
        return (statuses.isEmpty() || statuses.contains(entry.status()))
                && (campaign == null || campaign.isEmpty() || campaign.equals(entry.campaign()));
    }
}
