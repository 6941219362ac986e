package vantage.sensor.read;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Reads a table of text with one point to a line. No standard says what the columns of XYZ mean. PTS is the same with
 * an intensity before the colour, and with a count above each of its scans.
 */
final class XyzReader {
    /** Without names, room is kept for a position, a normal, a colour, an intensity and an opacity. */
    private static final int MOST_UNNAMED = 11;

    /** So many rows show a habit and no coincidence. */
    private static final int ENOUGH_ROWS = 8;

    private final Input input;
    private final Contents contents;
    private final XyzHeading heading;
    private final Fields fields;
    private final @Nullable Column[] columns;
    private final boolean[] isPosition;
    private final Column[] unnamed;

    private int rows;
    private int lastDecimals;
    private int rowsWithThoseDecimals;

    private XyzReader(Input input, Contents contents, XyzHeading heading) {
        this.input = input;
        this.contents = contents;
        this.heading = heading;
        fields = heading.fields();
        columns = new Column[heading.width()];
        isPosition = new boolean[heading.width()];
        unnamed = new Column[heading.names().isEmpty() ? Math.min(heading.width(), MOST_UNNAMED) : 0];
        for (int k = 0; k < unnamed.length; k++) {
            unnamed[k] = new Column();
            columns[k] = unnamed[k];
            isPosition[k] = k < 3;
        }
        for (int k = 0; k < heading.names().size(); k++) {
            Channel channel = heading.names().get(k);
            if (channel != null && heading.names().indexOf(channel) == k) {
                Column column = new Column();
                columns[k] = column;
                contents.put(channel, column);
                isPosition[k] = channel == Channel.X || channel == Channel.Y || channel == Channel.Z;
            }
        }
    }

    static void read(Input input, Contents contents) throws IOException {
        read(input, contents, UnnamedColumns::recognise);
    }

    static void readPts(Input input, Contents contents) throws IOException {
        read(input, contents, UnnamedColumns::recogniseAfterIntensity);
    }

    private static void read(Input input, Contents contents, BiConsumer<List<Column>, Contents> recogniser)
            throws IOException {
        XyzHeading heading = XyzHeading.read(input, contents);
        while (heading != null) {
            heading = new XyzReader(input, contents, heading).readScan(recogniser);
            contents.endScan(null, heading != null);
        }
    }

    /** Starts on the line of the scan's first point. Gives the heading of the next scan, and stops on its first. */
    private @Nullable XyzHeading readScan(BiConsumer<List<Column>, Contents> recogniser) throws IOException {
        long firstLine = input.line();
        long nextCount = -1;
        fields.rewind();
        for (boolean more = true; more && nextCount < 0; ) {
            readRow();
            more = fields.nextLine();
            nextCount = more && rows == heading.promised() ? XyzHeading.countIn(input.lineText()) : -1;
        }
        if (heading.promised() >= 0 && heading.promised() != rows) {
            throw input.fault(
                    "the file has " + rows + " points, but a line at its top promises " + heading.promised(),
                    rows < heading.promised() ? BadScanException.COPY_AGAIN : BadScanException.EXPORT_AGAIN);
        }
        if (unnamed.length > 0) {
            refuseIfAmbiguous(firstLine);
            contents.putPositions(new Triple(unnamed[0], unnamed[1], unnamed[2]));
            recogniser.accept(List.of(unnamed).subList(3, unnamed.length), contents);
        }
        while (nextCount >= 0 && fields.nextLine()) {
            if (nextCount > 0 || XyzHeading.countIn(input.lineText()) < 0) {
                return new XyzHeading(fields, heading.width(), heading.names(), nextCount);
            }
            nextCount = XyzHeading.countIn(input.lineText());
        }
        if (nextCount > 0) {
            throw input.endsAfter(0, nextCount, "points");
        }
        return null;
    }

    private void readRow() {
        contents.room().reservePoints(1);
        int count = 0;
        for (; fields.next(); count++) {
            Column column = count < columns.length ? columns[count] : null;
            if (column != null) {
                column.add(isPosition[count] ? fields.number() : fields.numberOrNaN());
            }
        }
        if (count != columns.length) {
            throw input.damaged("the line has " + count + " values, but the first point has " + columns.length);
        }
        refuseCutNumber();
        rows++;
    }

    /** A file without a count shows a cut in its very last number only by that number's missing decimals. */
    private void refuseCutNumber() {
        int decimals = fields.decimals();
        boolean habit = rows >= ENOUGH_ROWS && rowsWithThoseDecimals == rows;
        if (input.isLineUnfinished() && habit && decimals >= 0 && decimals < lastDecimals) {
            throw input.damaged("the file ends in the middle of a number");
        }
        rowsWithThoseDecimals = decimals == lastDecimals ? rowsWithThoseDecimals + 1 : 1;
        lastDecimals = decimals;
    }

    private void refuseIfAmbiguous(long firstLine) {
        if (fields.separator() == ','
                && unnamed.length > 3
                && Arrays.stream(unnamed).allMatch(column -> column.all(value -> value == Math.rint(value)))) {
            throw input.faultAtLine(
                    firstLine,
                    "the commas could stand between whole numbers or be decimal marks",
                    XyzHeading.NAME_THE_COLUMNS + " If they are decimal marks, save it with semicolons.");
        }
        if (unnamed.length > 3 && rows >= 3 && countsTheRows(unnamed[0])) {
            throw input.faultAtLine(
                    firstLine,
                    "the first column counts up by one, so it may number the points and not be their x",
                    XyzHeading.NAME_THE_COLUMNS);
        }
    }

    private static boolean countsTheRows(Column column) {
        for (int row = 0; row < column.size(); row++) {
            if (column.get(row) != Math.rint(column.get(0)) + row) {
                return false;
            }
        }
        return true;
    }
}
