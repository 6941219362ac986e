package vantage.app.plan.output;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAdjusters;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The days of a chart, from its left edge to its right. Places are percentages of its width. */
public record Axis(LocalDate first, LocalDate last) {
    private static final int MOST_TICKS = 8;
    private static final int[] MONTHS_APART = {1, 2, 3, 6, 12, 24, 60, 120, 300, 600, 1200, 2400};

    /** A labelled line. */
    public record Tick(double at, String label) {}

    /** Where this day begins. */
    public double placeOf(LocalDate day) {
        return Math.rint(1e4 * ChronoUnit.DAYS.between(first, day) / days()) / 100;
    }

    /** The day that begins nearest to this place. */
    public LocalDate dayAt(double place) {
        return first.plusDays(Math.round(place * days() / 100));
    }

    /** On days, Mondays, months or years, as the length allows. */
    public List<Tick> ticks() {
        if (days() <= 12 * MOST_TICKS) {
            boolean daily = days() <= MOST_TICKS + 2;
            LocalDate from = daily ? first : first.with(TemporalAdjusters.nextOrSame(DayOfWeek.MONDAY));
            int apart = daily ? 1 : days() <= 7 * MOST_TICKS ? 7 : 14;
            return ticks(Stream.iterate(from, day -> day.plusDays(apart)), "d MMM");
        }
        int apart = Arrays.stream(MONTHS_APART)
                .filter(months -> days() <= 30.5 * months * MOST_TICKS)
                .findFirst()
                .orElseThrow();
        LocalDate from = LocalDate.of(first.getYear() - first.getYear() % Math.max(1, apart / 12), 1, 1);
        return ticks(Stream.iterate(from, day -> day.plusMonths(apart)), apart < 12 ? "MMM yyyy" : "yyyy");
    }

    long days() {
        return 1 + ChronoUnit.DAYS.between(first, last);
    }

    private List<Tick> ticks(Stream<LocalDate> days, String pattern) {
        DateTimeFormatter format = DateTimeFormatter.ofPattern(pattern, Locale.ENGLISH);
        return days.dropWhile(day -> day.isBefore(first))
                .takeWhile(day -> !day.isAfter(last))
                .map(day -> new Tick(placeOf(day), format.format(day)))
                .toList();
    }
}
