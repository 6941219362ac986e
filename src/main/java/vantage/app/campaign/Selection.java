package vantage.app.campaign;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import vantage.app.inventory.words.Words;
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

    public List<Situation.Row> of(Situation situation) {
        List<String> wanted = List.of(StringUtils.split(Words.plain(words)));
        return situation
                .rows()
                .filter(row -> status == null || row.status() == status)
                .filter(row -> cause.isEmpty() || row.line().cause().equals(cause))
                .filter(row -> setUpId.isEmpty() || uses(row.line()))
                .filter(row -> wanted.isEmpty() || wanted.stream().allMatch(textOf(row.line())::contains))
                .sorted(Comparator.comparing(Situation.Row::line, comparator()))
                .toList();
    }

    private boolean uses(Line line) {
        return line.work() != null && line.work().setUpId().equals(setUpId);
    }

    private Comparator<Line> comparator() {
        return switch (order) {
            case NUMBER -> Comparator.comparing(Line::id);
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

    private static String textOf(Line line) {
        return Words.plain(String.join(
                " ",
                line.id(),
                line.title(),
                line.location(),
                line.work() == null ? "" : line.work().setUp(),
                line.booked() == null ? "" : line.booked().person()));
    }
}
