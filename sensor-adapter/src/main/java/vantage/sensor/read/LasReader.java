package vantage.sensor.read;

import com.github.mreutegg.laszip4j.LASPoint;
import com.github.mreutegg.laszip4j.LASReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import vantage.engine.math.Bounds;
import vantage.engine.math.Vec3;

/** Reads LAS 1.0 to 1.4, and its compressed form LAZ, through laszip4j. */
final class LasReader {
    private LasReader() {}

    static void read(Input input, Contents contents) throws IOException {
        LasHeader header = LasHeader.read(input, contents);
        contents.room().reservePoints(header.points());
        var positions = new Triple();
        var colours = new Triple();
        try (InputStream bytes = Files.newInputStream(input.source().file())) {
            for (LASPoint point : LASReader.getPoints(bytes)) {
                add(point, header, positions, colours);
            }
        } catch (RuntimeException | OutOfMemoryError damage) {
            // The decoder answers damage with exceptions of every kind, and asks for arrays of any size that it reads.
            throw unreadable(positions.size(), header, input);
        }
        if (positions.size() != header.points()) {
            throw unreadable(positions.size(), header, input);
        }
        if (header.compressed() && !liesWithin(header.bounds(), positions)) {
            contents.doubt(input.source().name() + " has points far outside the box that its header gives,"
                    + " so it may be damaged. Copy or export it again.");
        }
        contents.putPositions(positions);
        // Writers choose a kind of point with colour whether or not they have any.
        if (!colours.all(level -> level == 0)) {
            contents.putColours(colours);
            contents.coloursAreWhole();
        }
    }

    /** A withheld point is one that its owner has deleted. */
    private static void add(LASPoint point, LasHeader header, Triple positions, Triple colours) {
        Vec3 scale = header.scale();
        Vec3 offset = header.offset();
        positions.add(
                point.isWithheld() ? Double.NaN : point.getX() * scale.x() + offset.x(),
                point.getY() * scale.y() + offset.y(),
                point.getZ() * scale.z() + offset.z());
        if (point.hasRGB()) {
            colours.add(point.getRed(), point.getGreen(), point.getBlue());
        }
    }

    /** LAZ has no checksum, and after one wrong bit the rest of a chunk wanders off. Stale boxes are allowed for. */
    private static boolean liesWithin(Bounds box, Triple positions) {
        Vec3 centre = box.centre();
        double reach = box.diagonal();
        return positions.y().all(y -> Math.abs(y - centre.y()) <= reach)
                && positions.z().all(z -> Math.abs(z - centre.z()) <= reach);
    }

    private static BadScanException unreadable(int found, LasHeader header, Input input) {
        return new BadScanException(
                input.source().name() + ", point " + (found + 1),
                "the file ends or is damaged here, though its header promises " + header.points() + " points",
                "Copy it again, or export it as uncompressed LAS.");
    }
}
