package vantage.sensor.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the lines of an XYZ file say, up to and including its first point.
 *
 * @param fields splits each line as the first point's must be split
 * @param width how many values a point has
 * @param names what each value means, with null for no use; empty unless a line names every column
 * @param promised the number of points that a line of its own gives, or -1
 */
record XyzHeading(Fields fields, int width, List<@Nullable Channel> names, long promised) {
    static final String NAME_THE_COLUMNS = "Put a line above the points that names each column, such as \"x y z\".";

    /** Commas come last, since beside any other separator they are decimal marks. */
    private static final String SEPARATORS = "\t;|,";

    private static final List<Channel> POSITION = List.of(Channel.X, Channel.Y, Channel.Z);
    private static final int MOST_LINES = 1000;
    private static final int MOST_COLUMNS = 64;

    /** Leaves the input on the first point's line. */
    static XyzHeading read(Input input, Contents contents) throws IOException {
        Names names = new Names(' ', List.of());
        long promised = -1;
        Row before = null;
        while (input.nextLine() && input.line() <= MOST_LINES) {
            Row row = names.split(input);
            boolean named = row.width() == names.channels().size();
            if (row.isPoint(named)) {
                row.checkAsFirstPoint(before, input);
                if (!named) {
                    names.checkPositionComesFirst(row, input);
                }
                return new XyzHeading(row.fields(), row.width(), named ? names.channels() : List.of(), promised);
            }
            String text = input.lineText();
            contents.noteUnits(text);
            Names found = Names.in(text);
            if (found.channels().containsAll(POSITION)) {
                names = found;
            } else if (countIn(text) >= 0) {
                promised = countIn(text);
            }
            before = row;
        }
        throw input.faultOfFile(
                "no points were found (lines that begin with three numbers)",
                input.line() < 2 ? BadScanException.EXPORT_AGAIN : NAME_THE_COLUMNS);
    }

    /** The number that stands alone on a line, or -1. */
    static long countIn(String line) {
        return line.matches("\\d{1,18}[\\s;,]*") ? Long.parseLong(line.replaceAll("\\D", "")) : -1;
    }

    /** The first separator that the text holds, or a blank. */
    static char separatorIn(String text) {
        return (char)
                SEPARATORS.chars().filter(c -> text.indexOf(c) >= 0).findFirst().orElse(' ');
    }

    /** A line read as the names of columns. */
    private record Names(char separator, List<@Nullable Channel> channels) {
        static Names in(String text) {
            String bare = text.replaceFirst("^[#/]+ *", "").replaceAll(" ?[(\\[]\\w{0,12}[)\\]]", "");
            char separator = separatorIn(bare);
            List<@Nullable Channel> channels = new ArrayList<>();
            for (String name : bare.split(separator == ' ' ? " +" : "[" + separator + "]", MOST_COLUMNS + 1)) {
                channels.add(Channel.named(name));
            }
            return new Names(separator, channels);
        }

        /** A line with a cell for each name is a spreadsheet's, in which a cell may be empty or hold several words. */
        Row split(Input input) {
            if (separator != ' ') {
                Row cells = Row.of(Fields.cells(input, separator));
                if (cells.width() == channels.size()) {
                    return cells;
                }
            }
            String line = input.lineText();
            Fields words = Fields.words(input, ' ');
            words.rewind();
            var notNumbers = new StringBuilder();
            for (int k = 0; k < 3 && words.next(); k++) {
                notNumbers.append(words.isNumber() ? "" : words.text());
            }
            // Where numbers are quoted, the quotes hide their decimal commas.
            String outside = line.contains("\"") ? line.replaceAll("\"[^\"]*\"", "") : notNumbers.toString();
            return Row.of(Fields.words(input, separatorIn(outside)));
        }

        /** Names that do not match the columns in number are of no use, but must not contradict the usual order. */
        void checkPositionComesFirst(Row row, Input input) {
            if (!channels.isEmpty() && !channels.subList(0, 3).equals(POSITION)) {
                throw input.fault(
                        "the line has " + row.width() + " values, but " + channels.size() + " columns are named",
                        NAME_THE_COLUMNS);
            }
        }
    }

    /** How a line falls apart. */
    private record Row(Fields fields, int width, int numbers, boolean startsWithNumber) {
        static Row of(Fields fields) {
            int width = 0;
            int numbers = 0;
            boolean startsWithNumber = false;
            for (boolean data = fields.rewind(); data && fields.next(); width++) {
                numbers += fields.isNumber() ? 1 : 0;
                startsWithNumber |= width == 0 && numbers == 1;
            }
            return new Row(fields, width, numbers, startsWithNumber);
        }

        /** A line that is nearly a point counts, so that a damaged first point is refused and not taken for a title. */
        boolean isPoint(boolean named) {
            return named ? numbers >= 2 : startsWithNumber && numbers >= (width <= 3 ? 2 : 3);
        }

        void checkAsFirstPoint(@Nullable Row before, Input input) {
            if (width < 3 || width > MOST_COLUMNS) {
                throw input.damaged("a point has 3 to " + MOST_COLUMNS + " values, but the line has " + width);
            }
            if (before != null && before.width == width && before.numbers == width - 1) {
                throw input.faultAtLine(
                        input.line() - 1,
                        "the line is like a point, but does not begin with a number",
                        "Correct it, or put # before it if it is a title.");
            }
        }
    }
}
