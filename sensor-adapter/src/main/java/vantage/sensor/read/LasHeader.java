package vantage.sensor.read;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import vantage.engine.math.Bounds;
import vantage.engine.math.Vec3;

/**
 * What a LAS or LAZ file says that it holds. It is read and checked here, since the library that decodes the points
 * makes room for whatever a header claims.
 *
 * @param scale what each step of a stored whole number stands for, along each axis
 */
record LasHeader(long points, boolean compressed, Vec3 scale, Vec3 offset, Bounds bounds) {
    private static final int SHORTEST = 227;
    private static final int SHORTEST_FROM_1_4 = 375;
    private static final int RECORD_HEADER = 54;
    private static final int SMALLEST_POINT = 20;
    private static final int COMPRESSED = 0xC0;

    /** Even a perfect grid takes this many bytes a point in LAZ. */
    private static final double SMALLEST_COMPRESSED_POINT = 0.002;

    private static final int GEO_KEYS = 34_735;
    private static final int WELL_KNOWN_TEXT = 2112;
    private static final int MODEL_KEY = 1024;
    private static final int GEOGRAPHIC_MODEL = 2;
    private static final int LINEAR_UNITS_KEY = 3076;
    private static final int VERTICAL_UNITS_KEY = 4099;
    private static final Pattern LENGTH_UNIT = Pattern.compile("(?i)UNIT\\[\"[^\"]{0,30}?(met(?:re|er)|f(?:oo|ee)t)");

    static LasHeader read(Input input, Contents contents) throws IOException {
        long size = input.bytesLeft();
        input.startBinary(ByteOrder.LITTLE_ENDIAN);
        ByteBuffer start = input.block(SHORTEST);
        if (!text(start, 0, 4).equals("LASF")) {
            throw input.faultOfFile("the file does not begin with \"LASF\"", BadScanException.NOT_CONVERTED);
        }
        int length = start.getChar(94);
        long pointsAt = Integer.toUnsignedLong(start.getInt(96));
        if (length < SHORTEST || pointsAt < length || pointsAt > size) {
            throw input.fault("the header puts the points outside the file", BadScanException.COPY_AGAIN);
        }
        ByteBuffer rest = input.block(length - SHORTEST);
        long points = Integer.toUnsignedLong(start.getInt(107));
        if (points == 0 && start.get(25) >= 4 && length >= SHORTEST_FROM_1_4) {
            points = rest.getLong(247 - SHORTEST) & Long.MAX_VALUE;
        }
        readRecords(Integer.toUnsignedLong(start.getInt(100)), input, contents);
        boolean compressed = (start.get(104) & COMPRESSED) != 0;
        input.checkHolds(
                points,
                compressed ? SMALLEST_COMPRESSED_POINT : Math.max(SMALLEST_POINT, start.getChar(105)),
                "points");
        var bounds = new Bounds(vector(start, 187, 16), vector(start, 179, 16));
        return new LasHeader(points, compressed, vector(start, 131, 8), vector(start, 155, 8), bounds);
    }

    /** Of the records between the header and the points, those of the coordinate system say what the units are. */
    private static void readRecords(long count, Input input, Contents contents) throws IOException {
        input.checkHolds(count, RECORD_HEADER, "records");
        for (long k = 0; k < count; k++) {
            ByteBuffer header = input.block(RECORD_HEADER);
            ByteBuffer body = input.block(header.getChar(20));
            int kind = text(header, 2, 16).startsWith("LASF_Projection") ? header.getChar(18) : 0;
            if (kind == GEO_KEYS) {
                readGeoKeys(body, input, contents);
            } else if (kind == WELL_KNOWN_TEXT) {
                readWellKnownText(text(body, 0, body.limit()), input, contents);
            }
        }
    }

    /** Each key has four numbers: its name, two that say where its value is, and the value if it is a code. */
    private static void readGeoKeys(ByteBuffer keys, Input input, Contents contents) {
        for (int at = 8; at + 8 <= keys.limit(); at += 8) {
            int key = keys.getChar(at);
            int code = keys.getChar(at + 6);
            if (key == MODEL_KEY && code == GEOGRAPHIC_MODEL) {
                doubtDegrees(input, contents);
            } else if ((key == LINEAR_UNITS_KEY || key == VERTICAL_UNITS_KEY) && code >= 9001 && code <= 9003) {
                contents.unitsAre(code == 9001 ? "m" : "ft");
            }
        }
    }

    private static void readWellKnownText(String system, Input input, Contents contents) {
        if (system.matches("(?s).*GEOGC.*") && !system.contains("PROJC")) {
            doubtDegrees(input, contents);
            return;
        }
        // The ellipsoid's own unit comes before the projection, and is not that of the points.
        int from = Math.max(0, Math.max(system.indexOf("PROJECTION["), system.indexOf("CS[Cartesian")));
        for (Matcher unit = LENGTH_UNIT.matcher(system.substring(from)); unit.find(); ) {
            contents.unitsAre(unit.group(1).matches("(?i)m.*") ? "m" : "ft");
        }
    }

    private static void doubtDegrees(Input input, Contents contents) {
        contents.doubt(input.source().name() + " gives x and y in degrees, so its shape is distorted."
                + " Export it in a projected coordinate system.");
    }

    private static Vec3 vector(ByteBuffer bytes, int at, int step) {
        return new Vec3(bytes.getDouble(at), bytes.getDouble(at + step), bytes.getDouble(at + 2 * step));
    }

    private static String text(ByteBuffer bytes, int at, int length) {
        return US_ASCII.decode(bytes.slice(at, length)).toString();
    }
}
