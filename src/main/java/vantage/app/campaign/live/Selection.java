package vantage.app.campaign.live;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.app.plan.output.Line;

/**
 * Which of a campaign's objects are wanted. An empty text asks for nothing in particular.
 *
 * @param words all of which must be in the number, title, location, set-up or person
 * @param cause as {@link Line#cause}
 */
public record Selection(String words, @Nullable Status status, String setUpId, String cause, Order order) {
    /** What comes first. Ties go by number. */
    public enum Order {
        NUMBER,
        PRIORITY,
        SCHEDULE,
        COST
    }

    public List<Roster.Row> of(Roster roster) {
        Stream<Roster.Row> found = roster.holding(words)
                .filter(row -> status == null || row.status() == status)
                .filter(row -> cause.isEmpty() || row.line().cause().equals(cause))
                .filter(row -> setUpId.isEmpty() || uses(row.line()));
        return switch (order) {
            case NUMBER -> found.toList();
            case PRIORITY -> sorted(found, line -> Objects.requireNonNullElse(line.priority(), Integer.MAX_VALUE));
            case SCHEDULE ->
                sorted(
                        found,
                        line -> line.booked() == null
                                ? Double.MAX_VALUE
                                : (double) line.booked().firstDay().toEpochDay());
            case COST ->
                sorted(found, line -> line.work() == null ? 0 : -line.work().cost());
        };
    }

    private boolean uses(Line line) {
        return line.work() != null && line.work().setUpId().equals(setUpId);
    }

    private static List<Roster.Row> sorted(Stream<Roster.Row> rows, ToDoubleFunction<Line> key) {
        return rows.sorted(Comparator.comparingDouble(row -> key.applyAsDouble(row.line())))
                .toList();
    }
}
