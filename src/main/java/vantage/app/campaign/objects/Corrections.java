package vantage.app.campaign.objects;

import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.Revised;
import vantage.app.inventory.Corrector;
import vantage.app.inventory.Detail;
import vantage.app.inventory.table.Cell;

/** Lets a manager put right what an inventory says of objects. The campaign is then planned again. */
@Component
public final class Corrections {
    private final AmendmentTable amendments;
    private final Roll roll;
    private final ApplicationEventPublisher events;

    Corrections(AmendmentTable amendments, Roll roll, ApplicationEventPublisher events) {
        this.amendments = amendments;
        this.roll = roll;
        this.events = events;
    }

    /**
     * For all the objects or for none. To type what the inventory says ends a correction, and to type a correction again
     * settles its conflict with the inventory.
     *
     * @throws BadInputException if a text cannot be read
     */
    public void correct(Campaign campaign, List<String> objectIds, Map<Detail, String> typed, String who) {
        var corrector = new Corrector();
        Set<Detail> checked = EnumSet.noneOf(Detail.class);
        roll.amend(
                campaign,
                objectIds,
                object -> typed.forEach((detail, raw) -> {
                    String text = Cell.of(raw).text();
                    String listed = detail.of(object.imported());
                    amendments.remove(campaign, object.item().id(), detail);
                    if (!text.equals(listed)) {
                        if (checked.add(detail)) {
                            corrector.check(detail, text);
                        }
                        amendments.add(
                                campaign, new Correction(object.item().id(), detail, text, listed, who, Instant.now()));
                    }
                }));
        events.publishEvent(new Revised(campaign));
    }
}
