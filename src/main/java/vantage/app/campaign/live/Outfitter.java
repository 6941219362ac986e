package vantage.app.campaign.live;

import java.util.function.UnaryOperator;
import org.springframework.stereotype.Component;
import vantage.app.BadInputException;
import vantage.app.campaign.SharedEquipment;
import vantage.app.catalogue.Resources;

/** Reads and changes the {@link SharedEquipment} as the texts of forms. Campaigns that use it are then planned again. */
@Component
public final class Outfitter {
    private final SharedEquipment shared;
    private final Planning planning;

    /** A change must name the version that it was made from. */
    public record Outfit(long version, Resources resources) {}

    Outfitter(SharedEquipment shared, Planning planning) {
        this.shared = shared;
        this.planning = planning;
    }

    public Outfit current() {
        SharedEquipment.Version current = shared.current();
        return new Outfit(current.number(), Resources.of(current.text()));
    }

    /** Throws {@link BadInputException} if a value cannot be read, or somebody has saved another version. */
    public void change(long version, UnaryOperator<Resources> change, String who) {
        Resources changed = change.apply(Resources.of(shared.still(version).text()));
        changed.read();
        shared.replace(version, changed.text(), who);
        planning.catchUp();
    }
}
