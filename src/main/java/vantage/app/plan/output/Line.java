package vantage.app.plan.output;

import java.time.LocalDate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import vantage.app.plan.Plan;
import vantage.app.plan.PlannedObject;
import vantage.app.plan.State;
import vantage.app.schedule.Booking;
import vantage.rules.technique.Option;
import vantage.rules.technique.equipment.Technique;

/**
 * One object of a plan, as a list shows it.
 *
 * @param cause the same words for all that are held up in one way; empty if it is not
 * @param work null unless it has a set-up
 * @param booked null unless it is planned
 */
public record Line(
        String id,
        int row,
        String title,
        String location,
        @Nullable Integer priority,
        State state,
        String cause,
        String reason,
        @Nullable Work work,
        @Nullable Booked booked) {

    /** Hours and cost are the likely ones. */
    public record Work(
            String setUpId, String setUp, Technique technique, boolean overridden, double hours, double cost) {}

    /** Who does it, and when. */
    public record Booked(String person, LocalDate firstDay, LocalDate lastDay) {}

    static Line of(PlannedObject object, Plan plan) {
        Option option = object.option();
        Booking booking = object.booking();
        return new Line(
                object.id(),
                object.item().row(),
                object.title(),
                Objects.toString(object.item().care().location(), ""),
                object.item().wishes().priority(),
                object.state(),
                object.state().needsAttention() ? Reasons.heading(object) : "",
                Reasons.of(object, plan),
                option == null
                        ? null
                        : new Work(
                                option.setUp().id(),
                                option.setUp().name(),
                                option.setUp().technique(),
                                object.override() != null,
                                option.effort().labour().likely(),
                                option.effort().cost().likely()),
                booking == null ? null : new Booked(booking.person().name(), booking.firstDay(), booking.lastDay()));
    }
}
