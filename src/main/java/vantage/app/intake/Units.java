package vantage.app.intake;

import java.util.Arrays;
import java.util.Locale;
import vantage.app.BadInputException;

/** The unit of length in an object's scans. */
public enum Units {
    MILLIMETRES("mm", 1, "mm|millimet(re|er)s?"),
    CENTIMETRES("cm", 10, "cm|centimet(re|er)s?"),
    METRES("m", 1000, "m|met(re|er)s?"),
    INCHES("in", 25.4, "in|inch(es)?"),
    FEET("ft", 304.8, "ft|foot|feet");

    private final String symbol;
    private final double millimetres;
    private final String spellings;

    Units(String symbol, double millimetres, String spellings) {
        this.symbol = symbol;
        this.millimetres = millimetres;
        this.spellings = spellings;
    }

    /** Reads a symbol or a name. {@code place} says where it was typed, for the message if it is neither. */
    public static Units typedAs(String typed, String place) {
        String plain = typed.toLowerCase(Locale.ROOT).replaceFirst("\\.$", "");
        return Arrays.stream(values())
                .filter(units -> plain.matches(units.spellings))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        place + ": \"" + typed + "\" is not a unit that Vantage knows. Type mm, cm, m or in."));
    }

    public String symbol() {
        return symbol;
    }

    public double toMillimetres(double length) {
        return length * millimetres;
    }
}
