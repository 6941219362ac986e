package vantage.app.plan.output;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import vantage.app.plan.Plan;
import vantage.app.report.Wording;
import vantage.app.schedule.Booking;
import vantage.rules.technique.equipment.Technique;

/** The schedule as rows of bars. Rows and bars are merged as far as it takes for the chart to fit a page. */
public record Gantt(Axis axis, List<Row> batches, List<Row> people) {
    private static final int MOST_ROWS = 28;
    private static final int MOST_COLUMNS = 300;

    /** Days without work that a bar runs across, so that weekends do not chop it up, nor days off on a long chart. */
    private static final int WEEKEND = 2;

    private static final int DAYS_OFF = 6;
    private static final int LONG_CHART_DAYS = 120;

    /** {@code from} and {@code width} are percentages of the chart's width. */
    public record Bar(double from, double width, Technique technique) {}

    public record Row(String name, String detail, List<Bar> bars) {
        /** Where its first bar begins. */
        public double from() {
            return bars.get(0).from;
        }

        /** Where its last bar ends. */
        public double to() {
            Bar last = bars.get(bars.size() - 1);
            return last.from + last.width;
        }
    }

    /** {@code finish} is the last day of work. A deadline is shown if it is near enough not to squeeze the bars. */
    public static Gantt of(Plan plan, LocalDate finish) {
        LocalDate start = plan.limits().start();
        LocalDate deadline = plan.limits().lastDay();
        boolean near = ChronoUnit.DAYS.between(start, deadline) <= 1.5 * ChronoUnit.DAYS.between(start, finish);
        Axis axis = new Axis(start, near ? deadline : finish);
        List<Booking> bookings = plan.schedule().bookings();
        Function<Booking, String> setUp = each -> each.option().setUp().name();
        List<List<Booking>> setUps = grouped(bookings, setUp);
        List<List<Booking>> batches = setUps.stream()
                .flatMap(group -> grouped(group, each -> each.job().location()).stream())
                .toList();
        return new Gantt(
                axis,
                rows(batches.size() <= MOST_ROWS ? batches : setUps, setUp, axis),
                rows(
                        grouped(bookings, each -> each.person().name()),
                        each -> each.person().name(),
                        axis));
    }

    private static List<List<Booking>> grouped(List<Booking> bookings, Function<Booking, ?> key) {
        Map<Object, List<Booking>> groups = new LinkedHashMap<>();
        bookings.forEach(each -> groups.computeIfAbsent(key.apply(each), unused -> new ArrayList<>())
                .add(each));
        return List.copyOf(groups.values());
    }

    private static List<Row> rows(List<List<Booking>> groups, Function<Booking, String> name, Axis axis) {
        int own = groups.size() <= MOST_ROWS ? groups.size() : MOST_ROWS - 1;
        List<Row> rows = new ArrayList<>();
        groups.subList(0, own).forEach(group -> rows.add(row(name.apply(group.get(0)), group, axis)));
        if (own < groups.size()) {
            List<Booking> rest = groups.stream().skip(own).flatMap(List::stream).toList();
            rows.add(row(Wording.count(groups.size() - own, "other"), rest, axis));
        }
        return rows;
    }

    private static Row row(String name, List<Booking> bookings, Axis axis) {
        List<String> locations =
                bookings.stream().map(each -> each.job().location()).distinct().toList();
        String where = locations.size() == 1 ? locations.get(0) : Wording.count(locations.size(), "location");
        String count = Wording.count(bookings.size(), "object");
        return new Row(name, where.isEmpty() ? count : count + " in " + Phrases.cut(where, 40), bars(bookings, axis));
    }

    /** Each column of the chart takes the colour of the last work that was done in it. */
    private static List<Bar> bars(List<Booking> bookings, Axis axis) {
        long daysEach = 1 + (axis.days() - 1) / MOST_COLUMNS;
        TreeMap<Long, Technique> columns = new TreeMap<>();
        for (Booking booking : bookings) {
            Stream.concat(Stream.of(booking.handling(), booking.capture()), booking.processing().stream())
                    .flatMap(span -> span.firstDay().datesUntil(span.lastDay().plusDays(1)))
                    .filter(booking.person()::worksOn)
                    .forEach(day -> columns.put(
                            ChronoUnit.DAYS.between(axis.first(), day) / daysEach,
                            booking.option().setUp().technique()));
        }
        int bridged = axis.days() < LONG_CHART_DAYS ? WEEKEND : DAYS_OFF;
        List<Bar> bars = new ArrayList<>();
        long from = columns.firstKey();
        for (Map.Entry<Long, Technique> column : columns.entrySet()) {
            Map.Entry<Long, Technique> next = columns.higherEntry(column.getKey());
            boolean touches = next != null && (next.getKey() - column.getKey() - 1) * daysEach <= bridged;
            if (next == null || !touches || next.getValue() != column.getValue()) {
                long to = next != null && touches ? next.getKey() : column.getKey() + 1;
                double left = axis.placeOf(axis.first().plusDays(from * daysEach));
                double right = Math.min(100, axis.placeOf(axis.first().plusDays(to * daysEach)));
                bars.add(new Bar(left, Math.rint(100 * (right - left)) / 100, column.getValue()));
                from = next == null ? to : next.getKey();
            }
        }
        return bars;
    }
}
