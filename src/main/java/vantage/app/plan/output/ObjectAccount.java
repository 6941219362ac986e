package vantage.app.plan.output;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.app.BadInputException;
import vantage.app.plan.Days;
import vantage.app.plan.Plan;
import vantage.app.plan.PlannedObject;
import vantage.app.report.Wording;
import vantage.app.schedule.Booking;
import vantage.rules.technique.Criterion;
import vantage.rules.technique.Effort;
import vantage.rules.technique.Mark;
import vantage.rules.technique.Option;

/** All that a plan says of one object, for the terminal: the nine criteria side by side, and why each option lost. */
public final class ObjectAccount {
    private static final int SIDE_BY_SIDE = 6;

    private final Plan plan;
    private final PlannedObject object;
    private final Lines lines = new Lines();

    private ObjectAccount(Plan plan, PlannedObject object) {
        this.plan = plan;
        this.object = object;
    }

    /** Throws {@link BadInputException} if the plan has no such object. */
    public static List<String> of(Plan plan, String id) {
        PlannedObject object = plan.find(id.strip())
                .orElseThrow(() -> new BadInputException("The campaign " + plan.name() + " has no object \"" + id
                        + "\". Give its accession number as the inventory has it."));
        return new ObjectAccount(plan, object).write();
    }

    private List<String> write() {
        lines.heading((object.id() + "  " + object.title()).strip());
        Double size = object.item().dimensions().largestMm();
        lines.paragraph("  Size:      ", size == null ? "not known" : Wording.number(size) + " mm");
        lines.paragraph(
                "  Material:  ", Objects.toString(object.item().materials().typed(), "not known"));
        lines.paragraph("  Status:    ", object.state().label() + ". " + Reasons.of(object, plan));
        Explanation explanation = Explanation.of(
                object, object.override() != null, plan.institution().weights());
        Option option = object.option();
        if (option != null) {
            work(option);
            criteria(object.options());
            lines.list(
                    "Why " + option.setUp().name() + " scores so",
                    option.marks().stream().map(ObjectAccount::words).toList());
            lines.list(
                    "Why the others lost",
                    IntStream.range(1, object.options().size())
                            .mapToObj(place -> lost(place, explanation.options().get(place)))
                            .toList());
        }
        lines.list(
                "Ruled out",
                explanation.ruledOut().stream().map(ObjectAccount::words).toList());
        lines.list("Notes", explanation.notes());
        return lines.all();
    }

    private void work(Option option) {
        Effort effort = option.effort();
        lines.paragraph(
                "  Set-up:    ",
                option.setUp().name() + " (" + option.setUp().id() + "), by "
                        + option.setUp().technique().spelling());
        lines.paragraph(
                "  Hours:     ",
                Phrases.hours(effort.labour().likely()) + " (" + Phrases.hours(effort.labour()) + "): handling "
                        + Phrases.hours(effort.handling().likely()) + ", capture "
                        + Phrases.hours(effort.capture().likely())
                        + ", processing " + Phrases.hours(effort.processing().likely()));
        lines.paragraph(
                "  Cost:      ",
                plan.money().of(effort.cost().likely()) + " (" + plan.money().of(effort.cost()) + ")");
        lines.paragraph("  Disk:      ", Phrases.disk(effort.diskBytes()));
        Booking booking = object.booking();
        if (booking != null) {
            lines.paragraph(
                    "  Booked:    ",
                    booking.person().name() + ", from " + Days.of(booking.firstDay()) + " to "
                            + Days.of(booking.lastDay()));
        }
    }

    private void criteria(List<Option> all) {
        List<Option> shown = all.subList(0, Math.min(SIDE_BY_SIDE, all.size()));
        List<List<String>> rows = new ArrayList<>();
        rows.add(row("Option", shown, option -> Integer.toString(shown.indexOf(option) + 1)));
        for (Criterion criterion : Criterion.values()) {
            rows.add(row(
                    Phrases.capitalised(criterion.spelling()),
                    shown,
                    option -> (option.on(criterion).shortfall() ? "!" : "")
                            + Phrases.score(option.on(criterion).score())));
        }
        rows.add(row("Weighted score", shown, option -> Phrases.score(option.score())));
        rows.add(row(
                "Hours", shown, option -> Phrases.hours(option.effort().labour().likely())));
        rows.add(row(
                plan.money().currency(),
                shown,
                option -> Wording.number(Math.rint(option.effort().cost().likely()))));
        lines.heading("The nine criteria, out of 100. Option 1 is taken"
                + (shown.stream().anyMatch(Option::fallsShort) ? ", and ! marks less than was wanted" : ""));
        lines.table("l" + "r".repeat(shown.size()), rows);
    }

    private static List<String> row(String name, List<Option> options, Function<Option, String> cell) {
        return Stream.concat(Stream.of(name), options.stream().map(cell)).toList();
    }

    private static String lost(int place, Explanation.Contender other) {
        return "Option " + (place + 1) + ", " + other.name() + " (" + other.setUpId() + "), scores "
                + Phrases.score(other.score()) + ". " + other.whyLost();
    }

    private static String words(Mark mark) {
        return Phrases.capitalised(mark.criterion().spelling()) + ": "
                + mark.reason().text();
    }

    private static String words(Explanation.RuledOut out) {
        return String.join(", ", out.setUpIds()) + ": " + (out.veto() ? "Veto. " : "") + out.reason();
    }
}
