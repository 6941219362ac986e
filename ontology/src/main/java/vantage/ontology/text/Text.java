package vantage.ontology.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.regex.Pattern;
import org.apache.commons.codec.digest.DigestUtils;

/** How values are spelt, alike in all the records. */
public final class Text {
    /** Word processors and collection systems leave these where a line was broken. */
    private static final Pattern LINE_BREAK = Pattern.compile("\\r\\n?|[\\x0B\\f]");

    private static final Pattern ILLEGAL_IN_XML =
            Pattern.compile("[^\\t\\n\\x20-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");
    private static final Pattern OUTER_SPACE = Pattern.compile("^[\\h\\v]++|(?<![\\h\\v])[\\h\\v]++$");

    private Text() {}

    /** XML 1.0 cannot hold most control characters, even escaped, so each becomes the replacement character. */
    public static String legal(String text) {
        return ILLEGAL_IN_XML.matcher(LINE_BREAK.matcher(text).replaceAll("\n")).replaceAll("\uFFFD");
    }

    /** Unlike {@link String#strip}, also removes the no-break spaces that come with pasted text. */
    public static String stripped(String text) {
        return OUTER_SPACE.matcher(text).replaceAll("");
    }

    /** Twelve digits keep any count exact, and drop the noise of binary fractions. */
    public static String decimal(double value) {
        return rounded(value, 12);
    }

    public static String time(Instant instant) {
        return instant.truncatedTo(ChronoUnit.MILLIS).toString();
    }

    public static String sha256(String text) {
        return DigestUtils.sha256Hex(text.getBytes(StandardCharsets.UTF_8));
    }

    public static String rounded(double value, int digits) {
        return new BigDecimal(value, new MathContext(digits))
                .stripTrailingZeros()
                .toPlainString();
    }
}
