package vantage.sensor.read;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.sensor.read.PoseFiles.Entry;

/**
 * Reads a table with a line for each scan: its name, and the table's angle or a matrix. Lines that give the table's
 * {@code axis} and {@code centre}, in the scanner's frame, turn the angles into poses.
 */
final class TurntableLog {
    private static final int MOST_COLUMNS = 64;
    private static final Pattern FILE_HEADING = Pattern.compile("(?i)(scan|file|view)?[ _]?(file)?[ _]?(name)?");
    private static final Pattern ANGLE_HEADING = Pattern.compile("(?i)(?!.*(arm|tilt)).*(angle|deg|rotation).*");
    private static final Pattern NUMBER = Pattern.compile("(?i)([-+]?\\d*[.,]?\\d+(?:e[-+]?\\d+)?) ?(?:°|deg\\w*)?");

    private final Input input;
    private final List<Entry> entries = new ArrayList<>();
    private int fileColumn = -1;
    private int angleColumn = -1;
    private int width;
    private boolean radians;
    private @Nullable Vec3 axis;
    private @Nullable Vec3 centre;

    private TurntableLog(Input input) {
        this.input = input;
    }

    static List<Entry> read(Input input) throws IOException {
        var log = new TurntableLog(input);
        while (input.nextLine()) {
            if (input.line() > PoseFiles.MOST_ENTRIES) {
                throw input.damaged("the log has over 10,000 lines");
            }
            log.readLine(log.cells());
        }
        return log.entries.stream().map(log::withPose).toList();
    }

    /** A comma parts the cells only where it stands beside something other than digits; elsewhere it is a decimal's. */
    private List<String> cells() {
        String bare = input.lineText().replaceAll("\"[^\"]*\"", "_").replaceAll("(?<=\\d),(?=\\d)", "");
        char separator = XyzHeading.separatorIn(bare.contains(" ") || width == 0 ? bare : input.lineText());
        Fields fields = separator == ' ' ? Fields.words(input, ' ') : Fields.cells(input, separator);
        List<String> cells = new ArrayList<>();
        for (boolean data = fields.rewind(); data && cells.size() < MOST_COLUMNS && fields.next(); ) {
            cells.add(fields.text());
        }
        int named = indexOf(cells, ScanFiles::isScan);
        if (separator == ' '
                && named > 0
                && fileColumn <= 0
                && !NUMBER.matcher(cells.get(0)).matches()) {
            String name = String.join(" ", cells.subList(0, named + 1));
            cells.subList(0, named).clear();
            cells.set(0, name);
        }
        return cells;
    }

    private void readLine(List<String> cells) {
        String first = cells.isEmpty() ? "" : cells.get(0).toLowerCase(Locale.ROOT);
        List<Double> numbers = cells.stream()
                .map(TurntableLog::number)
                .filter(Double::isFinite)
                .toList();
        int named = indexOf(cells, ScanFiles::isScan);
        if (first.matches("(axis|cent(re|er)):?") && numbers.size() == 3) {
            var vector = new Vec3(numbers.get(0), numbers.get(1), numbers.get(2));
            axis = first.startsWith("axis") ? vector : axis;
            centre = first.startsWith("axis") ? centre : vector;
        } else if (named >= 0) {
            add(cells.get(named), cells, numbers);
        } else if (numbers.isEmpty() && indexOf(cells, ANGLE_HEADING.asMatchPredicate()) >= 0) {
            angleColumn = indexOf(cells, ANGLE_HEADING.asMatchPredicate());
            fileColumn = indexOf(
                    cells, cell -> !cell.isEmpty() && FILE_HEADING.matcher(cell).matches());
            width = cells.size();
            radians = input.lineText().matches("(?i).*(?<![a-z])rad(ians?)?(?![a-z]).*");
        } else if (fileColumn >= 0
                && cells.size() == width
                && !cells.get(fileColumn).isEmpty()
                && !numbers.isEmpty()) {
            add(cells.get(fileColumn), cells, numbers);
        }
    }

    private void add(String file, List<String> cells, List<Double> numbers) {
        if (numbers.size() >= 12) {
            entries.add(new Entry(file, PoseFiles.matrix(numbers, input.where()), input.where()));
            return;
        }
        double lone = numbers.size() == 1 ? numbers.get(0) : Double.NaN;
        double angle = angleColumn >= 0 && cells.size() == width ? number(cells.get(angleColumn)) : lone;
        if (!Double.isFinite(angle)) {
            throw input.fault(
                    "the line does not plainly give the table's angle for " + Fields.quoted(file),
                    "Give one number beside each name, or put a line above that calls a column \"angle\".");
        }
        entries.add(new Entry(file, new StatedPose(null, radians ? Math.toDegrees(angle) : angle), input.where()));
    }

    /** The table turned the object by the angle, right-handed about the axis, so the pose turns it back. */
    private Entry withPose(Entry entry) {
        Double degrees = entry.pose().tableDegrees();
        if (degrees == null || axis == null || centre == null || axis.length() == 0) {
            return entry;
        }
        Pose commonFromScan = Pose.translation(centre)
                .times(Pose.rotation(axis, -Math.toRadians(degrees)))
                .times(Pose.translation(centre.times(-1)));
        return new Entry(entry.file(), new StatedPose(commonFromScan, degrees), entry.where());
    }

    private static double number(String cell) {
        var written = NUMBER.matcher(cell);
        return cell.length() < 40 && written.matches()
                ? Double.parseDouble(written.group(1).replace(',', '.'))
                : Double.NaN;
    }

    private static int indexOf(List<String> cells, Predicate<String> test) {
        return IntStream.range(0, cells.size())
                .filter(at -> test.test(cells.get(at)))
                .findFirst()
                .orElse(-1);
    }
}
