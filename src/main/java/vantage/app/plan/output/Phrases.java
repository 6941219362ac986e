package vantage.app.plan.output;

import java.util.Locale;
import vantage.app.inventory.Problem;
import vantage.app.report.Wording;
import vantage.rules.technique.Range;
import vantage.rules.technique.equipment.Technique;

/** The few words for a figure that every output uses. */
public final class Phrases {
    private Phrases() {}

    public static String hours(double hours) {
        return Wording.number(hours < 100 ? Math.rint(10 * hours) / 10 : hours);
    }

    /** Its two ends. */
    public static String hours(Range range) {
        return hours(range.low()) + " to " + hours(range.high());
    }

    public static String percent(double share) {
        return Math.round(100 * share) + "%";
    }

    public static String disk(long bytes) {
        return bytes < 999_500_000_000L ? Wording.bytes(bytes) : Wording.number(bytes / 1e12) + " TB";
    }

    public static String name(Technique technique) {
        return capitalised(technique.spelling().replace('-', ' '));
    }

    public static String place(Problem problem) {
        return "Row " + problem.row() + (problem.column() == null ? "" : ", " + problem.column());
    }

    /** At most this many characters, for a cell that users may have filled with an essay. */
    public static String cut(String text, int most) {
        return text.codePointCount(0, text.length()) <= most
                ? text
                : text.substring(0, text.offsetByCodePoints(0, most - 1)).stripTrailing() + "…";
    }

    static String capitalised(String words) {
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    /** From 0 to 100. */
    public static String score(double score) {
        return Long.toString(Math.round(100 * score));
    }
}
