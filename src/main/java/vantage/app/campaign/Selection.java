package vantage.app.campaign;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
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
        return found.sorted(Comparator.comparing(Roster.Row::line, comparator()))
                .toList();
    }

    private boolean uses(Line line) {
        return line.work() != null && line.work().setUpId().equals(setUpId);
    }

    private Comparator<Line> comparator() {
        return switch (order) {
            case NUMBER -> (one, other) -> 0; // as the roster has them
            case PRIORITY ->
                Comparator.comparingInt(line -> Objects.requireNonNullElse(line.priority(), Integer.MAX_VALUE));
            case SCHEDULE ->
                Comparator.comparing(line ->
                        line.booked() == null ? LocalDate.MAX : line.booked().firstDay());
            case COST ->
                Comparator.comparingDouble(
                        line -> line.work() == null ? 0 : -line.work().cost());
        };
    }
}
