package vantage.sensor.read;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vantage.engine.texture.Appearance;

/** Reads Geomview's OFF as text, with the normals and colours that its first word announces. */
final class OffReader {
    /** The counts may follow on the same line, in some collections with no blank before them. */
    private static final Pattern FIRST_WORD = Pattern.compile("(?i)(?:ST)?(C)?(N)?(C)?OFF(\\d{1,18})?");

    private final Input input;
    private final Contents contents;
    private final Fields fields;

    private OffReader(Input input, Contents contents) {
        this.input = input;
        this.contents = contents;
        fields = Fields.words(input, ' ');
    }

    static void read(Input input, Contents contents) throws IOException {
        new OffReader(input, contents).readAll();
    }

    private void readAll() throws IOException {
        Matcher first = FIRST_WORD.matcher(fields.nextLine() && fields.next() ? fields.text() : "");
        if (!first.matches()) {
            throw input.fault("the file does not begin with \"OFF\"", BadScanException.NOT_CONVERTED);
        }
        if (!fields.hasNext() && !fields.nextLine()) {
            throw input.fault("the file ends within its header", BadScanException.COPY_AGAIN);
        }
        long points = first.group(4) == null ? fields.nextCount() : Long.parseLong(first.group(4));
        long faces = fields.nextCount();
        input.checkHolds(points, "0 0 0\n".length(), "points");
        input.checkHolds(faces, "0\n".length(), "faces");
        contents.room().reservePoints(points);
        readPoints(points, first.group(2) != null, first.group(1) != null || first.group(3) != null);
        readFaces(faces, points);
        if (fields.nextLine()) {
            throw input.goesOnAfter(faces, "faces");
        }
    }

    private void readPoints(long count, boolean withNormals, boolean withColours) throws IOException {
        var positions = new Triple();
        var normals = new Triple();
        var colours = new Triple();
        for (long point = 0; point < count; point++) {
            if (!fields.nextLine()) {
                throw input.endsAfter(point, count, "points");
            }
            positions.addFrom(fields);
            if (withNormals) {
                normals.addFrom(fields);
            }
            if (withColours) {
                colours.addFrom(fields);
            }
        }
        contents.putPositions(positions);
        if (withNormals) {
            contents.putNormals(normals);
        }
        if (withColours) {
            contents.putColours(colours);
        }
    }

    /** What follows a face's corners is its colour, which is passed over. */
    private void readFaces(long count, long points) throws IOException {
        var polygon = new Polygon(input, contents);
        for (long face = 0; face < count; face++) {
            if (!fields.nextLine()) {
                throw input.endsAfter(face, count, "faces");
            }
            for (long corners = fields.nextCount(); corners > 0; corners--) {
                long point = fields.nextCount();
                if (point >= points) {
                    throw input.damaged(
                            "a face uses point " + point + ", but the points run from 0 to " + (points - 1));
                }
                polygon.addCorner((int) point);
            }
            polygon.end(Appearance.BARE);
        }
    }
}
