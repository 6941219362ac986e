package vantage.app.campaign.live;

import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.approval.Restrictions;
import vantage.app.campaign.objects.Corrections;
import vantage.app.campaign.objects.ObjectTable;
import vantage.app.inventory.Detail;
import vantage.app.inventory.Prohibition;

/** Does one thing to many objects of a campaign. Each call throws {@link BadInputException} before it changes any. */
@Component
public final class Bulk {
    public static final int MOST_OBJECTS = 5000;

    private final ObjectTable objects;
    private final Corrections corrections;
    private final Restrictions restrictions;
    private final Planning planning;

    Bulk(ObjectTable objects, Corrections corrections, Restrictions restrictions, Planning planning) {
        this.objects = objects;
        this.corrections = corrections;
        this.restrictions = restrictions;
        this.planning = planning;
    }

    /** As {@link Corrections#correct}. */
    public void correct(Campaign campaign, List<String> ids, Map<Detail, String> typed, String who) {
        corrections.correct(campaign, checked(ids), typed, who);
    }

    /** As {@link Planning#override}. */
    public void override(Campaign campaign, List<String> ids, String setUp, String who, String why) {
        planning.override(campaign, checked(ids), setUp, who, why);
    }

    public void withdraw(Campaign campaign, List<String> ids) {
        planning.withdraw(campaign, checked(ids));
    }

    /** As {@link Restrictions#impose}. */
    public void restrict(Campaign campaign, List<String> ids, Prohibition prohibition, String who, String why) {
        List<String> numbers = checked(ids).stream()
                .map(id -> objects.get(campaign, id).item().id())
                .toList();
        restrictions.impose(numbers, prohibition, who, why);
    }

    private static List<String> checked(List<String> ids) {
        if (ids.isEmpty()) {
            throw new BadInputException("No object is selected. Select those that you mean first.");
        }
        if (ids.size() > MOST_OBJECTS) {
            throw new BadInputException(
                    "At most 5,000 objects can be changed at once. Narrow the list, and do them in turn.");
        }
        return ids.stream().distinct().toList();
    }
}
