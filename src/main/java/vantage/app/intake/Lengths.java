package vantage.app.intake;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vantage.app.BadInputException;

/** Reads a length that a person typed, such as {@code 12,5 mm}. Its unit is never guessed. */
final class Lengths {
    private static final Pattern TYPED = Pattern.compile("(\\d{0,9}[.,]?\\d{1,9})\\h*(\\p{L}+\\.?)");
    private static final Pattern MICROMETRES = Pattern.compile("(?iu)[uµμ]m|micro(n|metre|meter)s?");

    private Lengths() {}

    /** {@code place} says where it was typed, for the message if it is no length above 0. */
    static double millimetres(String typed, String place) {
        Matcher parts = TYPED.matcher(typed);
        double number = parts.matches() ? Double.parseDouble(parts.group(1).replace(',', '.')) : 0;
        if (number == 0) {
            throw new BadInputException(
                    place + ": \"" + typed + "\" is no length. Type a number above 0 with its unit, such as 12.5 mm.");
        }
        if (parts.group(1).matches("[1-9]\\d{0,2},\\d{3}")) {
            throw new BadInputException(place + ": the comma in \"" + typed
                    + "\" could mark decimals or thousands. Use a point for decimals, and nothing for thousands.");
        }
        return MICROMETRES.matcher(parts.group(2)).matches()
                ? number / 1000
                : Units.typedAs(parts.group(2), place).toMillimetres(number);
    }
}
