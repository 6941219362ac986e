package vantage.sensor.read;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.regex.Pattern;

/** Walks the values of each line of text where they lie in the buffer, making no object for a value. */
public final class Fields {
    private static final int LONGEST_QUOTATION = 60;

    /** These look like comments, but to skip them would lose a point in silence. */
    private static final Pattern SPREADSHEET_ERROR = Pattern.compile("#(N/A|NAME\\?|(DIV/0|NULL|NUM|REF|VALUE)!)");

    private final Input input;
    private final byte separator;
    private final boolean cells;
    private final Decimal decimal = new Decimal();

    private byte[] bytes = {};
    private int lineEnd;
    private int at;
    private int start;
    private int end;
    private int decimalMark;

    private Fields(Input input, char separator, boolean cells) {
        this.input = input;
        this.separator = (byte) separator;
        this.cells = cells;
    }

    /** Values lie between runs of blanks and this separator, or between double quotes. */
    public static Fields words(Input input, char separator) {
        return new Fields(input, separator, false);
    }

    /** Each separator outside double quotes ends a value, which may be empty or hold blanks. */
    static Fields cells(Input input, char separator) {
        return new Fields(input, separator, true);
    }

    char separator() {
        return (char) separator;
    }

    /** Moves to the next line that holds anything but a comment; false at the end of the file. */
    public boolean nextLine() throws IOException {
        while (input.nextLine()) {
            if (rewind()) {
                return true;
            }
        }
        return false;
    }

    /** Stands before the first value of the input's present line; false if that is blank or a comment. */
    public boolean rewind() {
        bytes = input.buffer();
        at = input.lineStart();
        lineEnd = input.lineEnd();
        boolean data = hasNext() && !atComment();
        at = cells ? input.lineStart() : at;
        return data;
    }

    /** Whether the line has another word before its end or a {@code #}. */
    public boolean hasNext() {
        while (at < lineEnd && isGap(bytes[at])) {
            at++;
        }
        return at < lineEnd && (bytes[at] != '#' || atSpreadsheetError());
    }

    /** Moves to the line's next value, if it has one. */
    public boolean next() {
        return cells ? nextCell() : nextWord();
    }

    private boolean nextCell() {
        if (at > lineEnd) {
            return false;
        }
        start = at;
        for (boolean quoted = false; at < lineEnd && (quoted || bytes[at] != separator); at++) {
            quoted ^= bytes[at] == '"';
        }
        end = at++;
        while (start < end && (isGap(bytes[start]) || bytes[start] == '"')) {
            start++;
        }
        while (start < end && (isGap(bytes[end - 1]) || bytes[end - 1] == '"')) {
            end--;
        }
        return true;
    }

    private boolean nextWord() {
        if (!hasNext()) {
            return false;
        }
        boolean quoted = bytes[at] == '"';
        start = quoted ? at + 1 : at;
        end = start;
        while (end < lineEnd && (quoted ? bytes[end] != '"' : !isGap(bytes[end]))) {
            end++;
        }
        at = Math.min(lineEnd, end + 1);
        return true;
    }

    boolean is(String word) {
        boolean same = end - start == word.length();
        for (int k = 0; same && k < word.length(); k++) {
            same = bytes[start + k] == word.charAt(k);
        }
        return same;
    }

    public String text() {
        return new String(bytes, start, end - start, UTF_8);
    }

    public boolean isNumber() {
        return decimal.parse(bytes, start, end);
    }

    /** The present value, which must be a number written with the same decimal mark as those before it. */
    double number() {
        if (!isNumber()) {
            throw input.damaged("a number should stand where " + quoted() + " does");
        }
        if (decimal.mark() != 0 && decimal.mark() != decimalMark) {
            if (decimalMark != 0) {
                throw input.fault(
                        "numbers are written with both points and commas, so " + quoted() + " has two meanings",
                        "Save the file with one decimal mark and nothing between the thousands.");
            }
            decimalMark = decimal.mark();
        }
        return decimal.value();
    }

    /** Moves to the line's next value, which must be a number. */
    public double nextNumber() {
        if (!next()) {
            throw input.damaged("the line has too few numbers");
        }
        return number();
    }

    /** Moves to the line's next value, which must say how many there are of something, or number one of them. */
    public long nextCount() {
        double count = nextNumber();
        if (!(count >= 0 && count <= Long.MAX_VALUE) || count != Math.rint(count)) {
            throw input.damaged("a whole number should stand where " + quoted() + " does");
        }
        return (long) count;
    }

    /** What is left of the line, blanks and all. */
    public String rest() {
        return new String(bytes, at, lineEnd - at, UTF_8).strip();
    }

    /** The present value if it is a number, and otherwise NaN. */
    double numberOrNaN() {
        return isNumber() ? decimal.value() : Double.NaN;
    }

    /** The digits after the decimal mark of the number last read; -1 if it has an exponent or is not finite. */
    int decimals() {
        return decimal.decimals();
    }

    /** One of the whole numbers in a value such as {@code 7/2/5}, counted from 0; zero if it is left out. */
    long slashedPart(int part) {
        int from = start;
        for (int passed = 0; passed < part && from < end; from++) {
            passed += bytes[from] == '/' ? 1 : 0;
        }
        int to = from;
        while (to < end && bytes[to] != '/') {
            to++;
        }
        if (from < to && !(decimal.parse(bytes, from, to) && decimal.decimals() == 0)) {
            throw input.damaged("the number of a point should stand where " + quoted() + " does");
        }
        return from < to ? (long) decimal.value() : 0;
    }

    /** The present value, fit to show in a message. */
    String quoted() {
        return quoted(text());
    }

    /** A file's own text, shortened and without the control characters that a terminal would obey. */
    public static String quoted(String text) {
        String shown = text.length() > LONGEST_QUOTATION ? text.substring(0, LONGEST_QUOTATION) + "..." : text;
        return '"' + shown.replaceAll("\\p{C}", "?") + '"';
    }

    private boolean atSpreadsheetError() {
        return SPREADSHEET_ERROR
                .matcher(new String(bytes, at, lineEnd - at, UTF_8))
                .lookingAt();
    }

    private boolean atComment() {
        return bytes[at] == '/' && at + 1 < lineEnd && bytes[at + 1] == '/';
    }

    /** Zero bytes are no gap: they are what a failed copy leaves in place of the data. */
    private boolean isGap(byte b) {
        return (b <= ' ' && b > 0) || b == separator;
    }
}
