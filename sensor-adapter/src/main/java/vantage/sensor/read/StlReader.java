package vantage.sensor.read;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Locale;
import vantage.engine.cloud.CellTable;
import vantage.engine.texture.Appearance;

/** Reads STL, as text or binary. It repeats a point for each triangle, so corners in one place are joined again. */
final class StlReader {
    private static final int TITLE_BYTES = 80;
    private static final int BYTES_A_TRIANGLE = 50;

    private final Input input;
    private final Contents contents;
    private final Polygon polygon;
    private final Triple positions = new Triple();
    private final CellTable places = new CellTable(0);

    private StlReader(Input input, Contents contents) {
        this.input = input;
        this.contents = contents;
        polygon = new Polygon(input, contents);
        contents.putPositions(positions);
    }

    /** The word "solid" does not tell text, since binary titles begin with it too. A binary file's zeros do. */
    static void read(Input input, Contents contents) throws IOException {
        var reader = new StlReader(input, contents);
        if (input.looksLikeText(TITLE_BYTES + 10 * BYTES_A_TRIANGLE)) {
            reader.readText();
        } else {
            reader.readBinary();
        }
    }

    private void readBinary() throws IOException {
        input.startBinary(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer header = input.block(TITLE_BYTES + Integer.BYTES);
        contents.noteUnits(US_ASCII.decode(header.slice(0, TITLE_BYTES)).toString());
        long count = Integer.toUnsignedLong(header.getInt(TITLE_BYTES));
        input.checkHolds(count, BYTES_A_TRIANGLE, "triangles");
        for (long triangle = 0; triangle < count; triangle++) {
            if (!input.hasBytes(BYTES_A_TRIANGLE)) {
                throw input.endsAfter(triangle, count, "triangles");
            }
            input.skip(3 * Float.BYTES); // the normal, which the winding gives too
            for (int corner = 0; corner < 3; corner++) {
                addCorner(nextFloat(), nextFloat(), nextFloat());
            }
            input.skip(Short.BYTES);
            polygon.end(Appearance.BARE);
        }
        if (input.hasBytes(BYTES_A_TRIANGLE)) {
            throw input.goesOnAfter(count, "triangles");
        }
    }

    private double nextFloat() {
        return NumberType.FLOAT32.valueOf(input.bits(Float.BYTES));
    }

    private void readText() throws IOException {
        Fields fields = Fields.words(input, ' ');
        boolean inSolid = false;
        while (fields.nextLine() && fields.next()) {
            switch (fields.text().toLowerCase(Locale.ROOT)) {
                case "vertex" -> addCorner(fields.nextNumber(), fields.nextNumber(), fields.nextNumber());
                case "endloop" -> endFacet();
                case "solid", "facet" -> inSolid = true;
                case "endsolid", "end" -> inSolid = false;
                case "outer", "endfacet", "color" -> {}
                default -> throw input.damaged("no line of an STL file begins with " + fields.quoted());
            }
        }
        if (inSolid || polygon.corners() > 0) {
            throw input.fault("the file has no end (a line \"endsolid\")", BadScanException.COPY_AGAIN);
        }
    }

    private void endFacet() {
        if (polygon.corners() != 3) {
            throw input.damaged("a facet has three corners, but this has " + polygon.corners());
        }
        polygon.end(Appearance.BARE);
    }

    private void addCorner(double x, double y, double z) {
        int point = places.add(CellTable.key(bitsOf(x), bitsOf(y), bitsOf(z)));
        if (point == positions.size()) {
            contents.room().reservePoints(1);
            positions.add(x, y, z);
        }
        polygon.addCorner(point);
    }

    /** Adding zero turns −0 into 0. The varied bits go first, where a hash mixes them best. */
    private static long bitsOf(double coordinate) {
        return Long.reverse(Double.doubleToLongBits(coordinate + 0.0));
    }
}
