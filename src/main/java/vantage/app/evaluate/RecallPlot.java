package vantage.app.evaluate;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import vantage.engine.retrieve.Kind;

/** Draws precision against recall as SVG, with a panel for each kind of query. */
public final class RecallPlot {
    /** Okabe and Ito's, which colour-blind readers can tell apart. Methods beyond these are drawn in grey, unnamed. */
    private static final List<String> COLOURS = List.of("#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00");

    private static final int COLUMNS = 3;
    private static final int PANEL = 320;
    private static final int SIDE = 250;

    private final StringBuilder svg = new StringBuilder();

    private RecallPlot() {}

    public static String of(List<Result> results) {
        Map<Kind, List<Result>> panels = results.stream()
                .sorted(Comparator.comparingDouble(result -> -result.classes().meanAveragePrecision()))
                .collect(Collectors.groupingBy(Result::kind, TreeMap::new, Collectors.toList()));
        var plot = new RecallPlot();
        plot.add(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 %d %d' font-family='sans-serif' font-size='11'>",
                PANEL * Math.min(COLUMNS, panels.size()), PANEL * ((panels.size() + COLUMNS - 1) / COLUMNS));
        plot.add("<title>Precision against recall</title><rect width='100%%' height='100%%' fill='white'/>");
        int panel = 0;
        for (Map.Entry<Kind, List<Result>> entry : panels.entrySet()) {
            plot.add(
                    "<g transform='translate(%d %d)'>", 52 + PANEL * (panel % COLUMNS), 28 + PANEL * (panel / COLUMNS));
            plot.axes(entry.getKey());
            plot.curves(entry.getValue());
            plot.add("</g>");
            panel++;
        }
        plot.add("</svg>");
        return plot.svg.toString();
    }

    private void axes(Kind kind) {
        add("<text y='-10' font-size='13' font-weight='bold'>%s</text>", kind.word());
        for (int at = 0; at <= SIDE; at += SIDE / 5) {
            double share = (double) at / SIDE;
            add("<path d='M0 %dH%dM%d 0V%d' stroke='#eee'/>", at, SIDE, at, SIDE);
            add("<text x='%d' y='%d' text-anchor='middle'>%.1f</text>", at, SIDE + 14, share);
            add("<text x='-6' y='%d' text-anchor='end'>%.1f</text>", SIDE - at + 4, share);
        }
        add("<text x='%d' y='%d' text-anchor='middle'>recall</text>", SIDE / 2, SIDE + 29);
        add("<text transform='translate(-32 %d) rotate(-90)' text-anchor='middle'>precision</text>", SIDE / 2);
    }

    /** The best is drawn last, so that it lies on top. */
    private void curves(List<Result> bestFirst) {
        List<Result> methods = bestFirst.stream()
                .filter(result -> !result.method().equals(Result.CHANCE))
                .toList();
        for (int rank = methods.size() - 1; rank >= 0; rank--) {
            if (rank < COLOURS.size()) {
                curve(methods.get(rank), "stroke-width='2' stroke='" + COLOURS.get(rank) + "'");
                name(methods.get(rank), rank, COLOURS.get(rank));
            } else {
                curve(methods.get(rank), "stroke='#bbb'");
            }
        }
        bestFirst.stream().filter(result -> !methods.contains(result)).forEach(chance -> {
            curve(chance, "stroke='black' stroke-dasharray='4'");
            name(chance, Math.min(methods.size(), COLOURS.size()), "black");
        });
    }

    private void name(Result result, int line, String colour) {
        add(
                "<text x='%d' y='%d' text-anchor='end' fill='%s'>%s</text>",
                SIDE - 4, 14 * line + 14, colour, result.method());
    }

    private void curve(Result result, String stroke) {
        List<Double> precisions = result.classes().precisions();
        String points = IntStream.range(0, Scores.RECALLS)
                .mapToObj(k -> SIDE * (k + 1) / Scores.RECALLS + "," + Math.round(SIDE * (1 - precisions.get(k))))
                .collect(Collectors.joining(" "));
        add("<polyline fill='none' %s points='%s'><title>%s</title></polyline>", stroke, points, result.method());
    }

    @SuppressWarnings("AnnotateFormatMethod") // the annotation is not among our libraries
    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
