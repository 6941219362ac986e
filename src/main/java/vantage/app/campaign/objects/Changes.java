package vantage.app.campaign.objects;

import java.util.List;

/**
 * What an import did, as lists of accession numbers in order.
 *
 * @param missing objects that the last inventory listed, and this one does not
 * @param stillRestricted objects that keep a restriction which this inventory leaves out
 */
public record Changes(List<String> added, List<String> changed, List<String> missing, List<String> stillRestricted) {
    public static final Changes NONE = new Changes(List.of(), List.of(), List.of(), List.of());
}
