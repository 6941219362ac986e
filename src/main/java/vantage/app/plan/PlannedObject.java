package vantage.app.plan;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.app.inventory.Item;
import vantage.app.schedule.Booking;
import vantage.app.schedule.Deferral;
import vantage.rules.technique.Advice;
import vantage.rules.technique.Exclusion;
import vantage.rules.technique.Option;
import vantage.rules.technique.equipment.SetUp;

/**
 * What a plan says of one object.
 *
 * @param option how it is to be digitised, or would be if it were not deferred: as advised, as overridden, or a stand-in
 * @param override null unless one is in force
 * @param booking null unless its state is planned
 * @param deferral null unless it is deferred for want of money, time or skill
 */
public record PlannedObject(
        Item item,
        State state,
        Advice advice,
        @Nullable Option option,
        @Nullable ManualChoice override,
        @Nullable Booking booking,
        @Nullable Deferral deferral) {
    public String id() {
        return item.id();
    }

    public boolean isSetAside() {
        return override != null && override.setsAside();
    }

    /** Empty if the inventory gives none. */
    public String title() {
        return item.label().name();
    }

    /** Every option with its nine marks: the one that is taken, and then the others, best first. */
    public List<Option> options() {
        Option taken = option;
        return taken == null
                ? advice.options()
                : Stream.concat(Stream.of(taken), advice.options().stream().filter(each -> !isTaken(each.setUp())))
                        .toList();
    }

    /** The set-ups that are ruled out, but for one that an override insists on. */
    public List<Exclusion> exclusions() {
        return advice.exclusions().stream()
                .filter(each -> !isTaken(each.setUp()))
                .toList();
    }

    private boolean isTaken(SetUp setUp) {
        return option != null && option.setUp().id().equals(setUp.id());
    }
}
