package vantage.app.files;

import java.util.Comparator;
import java.util.regex.Pattern;

/** Orders names as a person would, and as a scanner numbers its views: 2 before 10. */
public final class NaturalOrder {
    public static final Comparator<String> OF_NAMES =
            Comparator.comparing(NaturalOrder::padded).thenComparing(Comparator.naturalOrder());

    private static final Pattern NUMBER = Pattern.compile("\\d+");
    private static final int DIGITS = 20;

    private NaturalOrder() {}

    /** A key whose plain order is this one, for a list that is sorted often. */
    public static String padded(String name) {
        return NUMBER.matcher(name)
                .replaceAll(number ->
                        "0".repeat(Math.max(0, DIGITS - number.group().length())) + number.group());
    }
}
