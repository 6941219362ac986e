package vantage.ontology.terms;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The years within which a cataloguer's date lies. Years before the common era are negative, and there is no year 0.
 * "About" and "early" neither widen nor narrow it: they stay in the words that go with it.
 */
public record Period(int firstYear, int lastYear) {
    private static final int LONGEST_TEXT = 100;

    private static final Pattern BEFORE = Pattern.compile(
            "(?<!\\p{L})(b\\.? ?c\\.?(?: ?e\\.?)?|v\\. ?chr\\.?|av\\.? j\\.?-?c\\.?|a\\. ?c\\.)(?!\\p{L})");
    private static final Pattern AFTER = Pattern.compile(
            "(?<!\\p{L})(a\\.? ?d\\.?|c\\.?e\\.?|n\\. ?chr\\.?|apr?\\.? j\\.?-?c\\.?|d\\. ?c\\.)(?!\\p{L})");
    private static final Pattern CENTURY = Pattern.compile(
            "(?<=\\d)(?:st|nd|rd|th|\\.|e|er)?[ -](?:century|centuries|cent\\.|jh\\.?|jahrhundert|siècle|eeuw)");
    private static final Pattern ROUGHLY =
            Pattern.compile("\\b(?:circa|ca\\.?|c\\.|about|around|um|vers|early|mid-?|late)(?= ?A? ?\\d)");

    private static final Pattern DAY = Pattern.compile("(\\d{4})-(?:0[1-9]|1[0-2])-[0-3]\\d");
    /** "1800s" may be a decade or a century. */
    private static final Pattern DECADE = Pattern.compile("(\\d\\d[1-9]0)s");

    /** With blanks removed, and with B, A and C standing for the eras and for "century". */
    private static final Pattern RANGE = Pattern.compile("(?<a1>A)?(?<from>[1-9]\\d{0,3})(?<th>st|nd|rd|th|\\.)?"
            + "(?<c1>C)?(?<era1>[AB])?(?:(?<dash>[-–—/]|to|bis)(?<a2>A)?(?<to>\\d{1,4})(?<c2>C)?(?<era2>[AB])?)?");

    /** Empty unless the words have one meaning. */
    public static Optional<Period> of(String typed) {
        if (typed.length() > LONGEST_TEXT) {
            return Optional.empty();
        }
        String text = typed.toLowerCase(Locale.ROOT).replaceAll("\\h+", " ");
        text = BEFORE.matcher(text).replaceAll("B");
        text = AFTER.matcher(text).replaceAll("A");
        text = CENTURY.matcher(text).replaceAll("C");
        text = ROUGHLY.matcher(text).replaceAll("").replaceAll("(?<!\\d) | (?!\\d)", "");

        Matcher day = DAY.matcher(text);
        if (day.matches()) {
            return between(Integer.parseInt(day.group(1)), Integer.parseInt(day.group(1)));
        }
        Matcher decade = DECADE.matcher(text);
        if (decade.matches()) {
            return between(Integer.parseInt(decade.group(1)), Integer.parseInt(decade.group(1)) + 9);
        }
        Matcher range = RANGE.matcher(text);
        return range.matches() ? of(range) : Optional.empty();
    }

    /** As Europeana writes the years of its own time spans, such as -0450. */
    public String begin() {
        return padded(firstYear);
    }

    public String end() {
        return padded(lastYear);
    }

    private static Optional<Period> of(Matcher range) {
        boolean single = range.group("to") == null;
        int from = Integer.parseInt(range.group("from"));
        int to = single ? from : Integer.parseInt(range.group("to"));
        boolean endsBefore = "B".equals(range.group(single ? "era1" : "era2"));
        boolean hasOwnEra = range.group("era1") != null || range.group("a1") != null;
        boolean beginsBefore = hasOwnEra ? "B".equals(range.group("era1")) : endsBefore;
        if (range.group(single ? "c1" : "c2") != null) {
            return Math.max(from, to) > 99
                    ? Optional.empty()
                    : between(beginsBefore ? -100 * from : 100 * from - 99, endsBefore ? 99 - 100 * to : 100 * to);
        }
        boolean anyEra = hasOwnEra || range.group("era2") != null || range.group("a2") != null;
        // A lone "87" is more often a shortened year than one of the first century.
        if (range.group("th") != null || range.group("c1") != null || (from < 100 && !anyEra)) {
            return Optional.empty();
        }
        if (!single && !beginsBefore && from >= 1000 && range.group("to").length() == 2) {
            boolean mayBeMonth = to <= 12 && "-/".contains(range.group("dash"));
            return mayBeMonth || endsBefore ? Optional.empty() : between(from, from / 100 * 100 + to);
        }
        // "450-25 BC" may end in 425 or in 25.
        if (endsBefore && !single && range.group("to").length() == 2 && from % 100 > to && from >= 200) {
            return Optional.empty();
        }
        return between(beginsBefore ? -from : from, endsBefore ? -to : to);
    }

    private static Optional<Period> between(int first, int last) {
        return first <= last && last != 0 && last <= 2100 ? Optional.of(new Period(first, last)) : Optional.empty();
    }

    private static String padded(int year) {
        return String.format(Locale.ROOT, "%s%04d", year < 0 ? "-" : "", Math.abs(year));
    }
}
