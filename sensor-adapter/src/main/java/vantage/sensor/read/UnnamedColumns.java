package vantage.sensor.read;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Tells normals and colours from intensity by their values. Where two readings fit, it takes neither. */
final class UnnamedColumns {
    /** Allows for normals printed to two decimal places. */
    private static final double UNIT_TOLERANCE = 0.02;

    private static final double SHARE_OF_UNIT_NORMALS = 0.95;

    private UnnamedColumns() {}

    /** Takes the columns that follow x, y and z. */
    static void recognise(List<Column> extras, Contents contents) {
        List<Integer> normalsAt = starts(extras, UnnamedColumns::areNormals);
        List<List<Column>> rest = List.of(extras);
        if (normalsAt.size() == 1) {
            int at = normalsAt.get(0);
            contents.putNormals(tripleAt(extras, at));
            rest = List.of(extras.subList(0, at), extras.subList(at + 3, extras.size()));
        } else if (normalsAt.size() > 1) {
            return;
        }
        List<Triple> colours = new ArrayList<>();
        for (List<Column> run : rest) {
            List<Column> opaque = withoutOpacity(run);
            starts(opaque, UnnamedColumns::areColours).forEach(at -> colours.add(tripleAt(opaque, at)));
        }
        if (colours.size() == 1) {
            contents.putColours(colours.get(0));
        }
    }

    /** The same for PTS, in which the first of four or seven such columns is an intensity. */
    static void recogniseAfterIntensity(List<Column> extras, Contents contents) {
        recognise(extras.size() % 3 == 1 ? extras.subList(1, extras.size()) : extras, contents);
    }

    private static List<Integer> starts(List<Column> columns, Predicate<Triple> fits) {
        return IntStream.rangeClosed(0, columns.size() - 3)
                .filter(at -> fits.test(tripleAt(columns, at)))
                .boxed()
                .toList();
    }

    private static Triple tripleAt(List<Column> columns, int at) {
        return new Triple(columns.get(at), columns.get(at + 1), columns.get(at + 2));
    }

    private static List<Column> withoutOpacity(List<Column> run) {
        return run.size() == 4 && run.get(3).all(value -> value == 255) ? run.subList(0, 3) : run;
    }

    /** Nearly all that are known have unit length. */
    private static boolean areNormals(Triple triple) {
        int known = 0;
        int unit = 0;
        for (int point = 0; point < triple.size(); point++) {
            double length = triple.length(point);
            known += length > 0 ? 1 : 0;
            unit += Math.abs(length - 1) < UNIT_TOLERANCE ? 1 : 0;
        }
        return unit > SHARE_OF_UNIT_NORMALS * known;
    }

    /** Whole numbers up to 255, or fractions up to 1, in every column; flags of 0 and 1 are neither. */
    private static boolean areColours(Triple triple) {
        boolean whole = triple.all(value -> value == Math.rint(value));
        double full = whole ? 255 : 1;
        return triple.all(value -> value >= 0 && value <= full) && !(whole && triple.all(value -> value <= 1));
    }
}
