package vantage.sensor.read;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a plain statement of the unit of length in a line of a file's header. */
final class StatedUnits {
    private static final String UNIT = "(unscaled|mm|cm|m|in|inch|inches|(?:milli|centi)?met(?:er|re)s?)";

    /** A whole comment such as {@code File units = meters}, or a column's name such as {@code X [mm]}. */
    private static final Pattern STATEMENT = Pattern.compile("^(?:comment|obj_info)?\\W*+(?:file |length )?units?\\W++"
            + UNIT + "\\W*+$|\\bx ?[(\\[]" + UNIT + "[)\\]]");

    private StatedUnits() {}

    /** The unit's symbol, or null if the line states none. */
    static @Nullable String in(String line) {
        Matcher found = STATEMENT.matcher(line.toLowerCase(Locale.ROOT));
        if (!found.find()) {
            return null;
        }
        String word = found.group(1) == null ? found.group(2) : found.group(1);
        return switch (word.substring(0, Math.min(2, word.length()))) {
            case "mm", "mi" -> "mm";
            case "cm", "ce" -> "cm";
            case "in" -> "in";
            case "un" -> ScanFile.UNSCALED;
            default -> "m";
        };
    }
}
