package vantage.app.plan;

import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vantage.app.BadInputException;

/** Reads money, dates and hours as people type them. {@code option} names the option or the field, for the message. */
public final class Typed {
    /** Clears a budget or a deadline. */
    public static final String NONE = "none";

    /** Money has no thousandths, so a point or comma before three digits parts thousands. */
    private static final Pattern MONEY =
            Pattern.compile("(\\d{1,12}|[1-9]\\d{0,2}(?:[.,'\\h]\\d{3}){1,3})(?:[.,](\\d{1,2}))?");

    private static final Pattern DECIMAL_HOURS = Pattern.compile("(\\d{1,4}(?:[.,]\\d{1,2})?)\\h?(?:h|hours?)?");
    private static final Pattern CLOCK_HOURS = Pattern.compile("(\\d{1,4}):([0-5]\\d)");

    private Typed() {}

    public static double money(String typed, String option) {
        Matcher money = MONEY.matcher(typed.strip());
        if (!money.matches()) {
            throw mistake(typed, option, "an amount. Type it like 25000, without the currency");
        }
        return Double.parseDouble(money.group(1).replaceAll("\\D", "") + "." + Objects.toString(money.group(2), "0"));
    }

    public static LocalDate day(String typed, String option) {
        try {
            return LocalDate.parse(typed.strip());
        } catch (DateTimeParseException e) {
            throw mistake(
                    typed, option, "a date that Vantage can be sure of. Type year, month and day, like 2027-03-31");
        }
    }

    public static double hours(String typed, String option) {
        Matcher clock = CLOCK_HOURS.matcher(typed.strip());
        if (clock.matches()) {
            return Integer.parseInt(clock.group(1)) + Integer.parseInt(clock.group(2)) / 60.0;
        }
        Matcher decimal = DECIMAL_HOURS.matcher(typed.strip());
        if (!decimal.matches()) {
            throw mistake(typed, option, "a number of hours. Type it like 2.5 or 2:30");
        }
        return Double.parseDouble(decimal.group(1).replace(',', '.'));
    }

    private static BadInputException mistake(String typed, String option, String wanted) {
        return new BadInputException(option + ": \"" + typed + "\" is not " + wanted + ".");
    }
}
