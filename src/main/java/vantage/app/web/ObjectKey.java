package vantage.app.web;

import java.util.HexFormat;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vantage.ontology.Addresses;

/** An accession number in a path, as {@code @PathVariable ObjectKey key}. Its {@link #toString} is the path's segment. */
public record ObjectKey(String number) {
    private static final Pattern ESCAPE = Pattern.compile("~(?:u(\\p{XDigit}{4})|(\\p{XDigit}{2}))");

    public static ObjectKey ofNumber(String number) {
        return new ObjectKey(number);
    }

    /** Reads what {@link #toString} wrote. Spring calls this for a path variable. */
    public static ObjectKey valueOf(String segment) {
        return new ObjectKey(ESCAPE.matcher(segment).replaceAll(escape -> {
            String digits = Objects.requireNonNullElseGet(escape.group(1), () -> escape.group(2));
            return Matcher.quoteReplacement(Character.toString(HexFormat.fromHexDigits(digits)));
        }));
    }

    /** The object's own page. Its tabs lie below it. */
    public String path() {
        return "/objects/" + this;
    }

    @Override
    public String toString() {
        return Addresses.segment(number);
    }
}
