package vantage.sensor.read;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/** Reads E57 (ASTM E2807): XML that describes scans, each with a pose and with Cartesian or spherical points. */
final class E57Reader {
    private static final long SIGNATURE =
            ByteBuffer.wrap("ASTM-E57".getBytes(US_ASCII)).getLong();
    private static final int HEADER = 48;
    private static final String CARTESIAN = "cartesian([XYZ]|InvalidState)";
    private static final String SPHERICAL = "spherical(Range|Azimuth|Elevation|InvalidState)";
    private static final String ATTRIBUTES = "|color(Red|Green|Blue)|normal[XYZ]";

    private E57Reader() {}

    static void read(Input input, Contents contents) throws IOException {
        input.startBinary(ByteOrder.BIG_ENDIAN);
        if (!input.hasBytes(Long.BYTES) || input.bits(Long.BYTES) != SIGNATURE) {
            throw input.faultOfFile("the file does not begin with \"ASTM-E57\"", BadScanException.NOT_CONVERTED);
        }
        contents.unitsAre("m");
        try (var pages = new E57Pages(input.source())) {
            List<Xml> scans =
                    description(pages, input.source().name()).required("data3D").children();
            for (int scan = 0; scan < scans.size(); scan++) {
                readPoints(pages, scans.get(scan), contents);
                Pose fileFromScanner =
                        scans.get(scan).child("pose").map(E57Reader::pose).orElse(null);
                contents.endScan(fileFromScanner, scan + 1 < scans.size());
            }
        }
    }

    private static Xml description(E57Pages pages, String name) throws IOException {
        ByteBuffer header = pages.next(HEADER);
        long length = header.getLong(32);
        if (header.getLong(16) > pages.size() || length < 0 || length > pages.size()) {
            throw pages.cut("the header promises more than the file's " + pages.size() + " bytes");
        }
        if (length > Xml.MOST_BYTES) {
            throw pages.damaged("the description of the scans is longer than 16 MB");
        }
        pages.seek(header.getLong(24));
        return Xml.read(new ByteArrayInputStream(pages.next((int) length).array()), name + ", its XML");
    }

    private static void readPoints(E57Pages pages, Xml scan, Contents contents) throws IOException {
        Xml points = scan.required("points");
        boolean cartesian = points.required("prototype").child("cartesianX").isPresent();
        Map<String, Column> fields =
                E57Points.read(pages, points, (cartesian ? CARTESIAN : SPHERICAL) + ATTRIBUTES, contents.room());
        Triple stored = cartesian
                ? triple(fields, "cartesianX", "cartesianY", "cartesianZ")
                : triple(fields, "sphericalRange", "sphericalAzimuth", "sphericalElevation");
        if (stored == null) {
            if (points.whole(points.attribute("recordCount", "")) != 0) {
                throw points.damaged("the scan's points have neither Cartesian nor spherical coordinates");
            }
            return;
        }
        Column invalid = fields.get(cartesian ? "cartesianInvalidState" : "sphericalInvalidState");
        boolean asStored = cartesian && (invalid == null || invalid.all(state -> state == 0));
        contents.putPositions(asStored ? stored : positions(stored, cartesian, invalid));
        Triple normals = triple(fields, "normalX", "normalY", "normalZ");
        if (normals != null) {
            contents.putNormals(normals);
        }
        Triple colours = triple(fields, "colorRed", "colorGreen", "colorBlue");
        if (colours != null) {
            contents.putColours(colours);
            // The limit 65,535 says little: converters from LAS give it to colours that run to 255 as well.
            scan.child("colorLimits")
                    .map(limits -> value(limits, "colorRedMaximum"))
                    .filter(most -> most > 0 && most < 65_535)
                    .ifPresent(contents::coloursRunTo);
        }
    }

    private static Triple positions(Triple stored, boolean cartesian, @Nullable Column invalid) {
        var positions = new Triple();
        for (int point = 0; point < stored.size(); point++) {
            double first = stored.x().get(point);
            double second = stored.y().get(point);
            double third = stored.z().get(point);
            if (invalid != null && invalid.get(point) != 0) {
                positions.add(Double.NaN, Double.NaN, Double.NaN);
            } else if (cartesian) {
                positions.add(first, second, third);
            } else {
                // Floats are far finer than any scanner's range, and halve the memory.
                double level = first * StrictMath.cos(third);
                positions.add(
                        (float) (level * StrictMath.cos(second)), (float) (level * StrictMath.sin(second)), (float)
                                (first * StrictMath.sin(third)));
            }
        }
        return positions;
    }

    private static Pose pose(Xml stored) {
        Xml turn = stored.child("rotation").orElse(stored);
        Pose pose = StoredPoses.of(
                value(turn, "w"),
                vector(turn),
                vector(stored.child("translation").orElse(stored)));
        if (!StoredPoses.isRigid(pose)) {
            throw stored.damaged("the scan's pose is not a turn and a shift");
        }
        return pose;
    }

    private static Vec3 vector(Xml parent) {
        return new Vec3(value(parent, "x"), value(parent, "y"), value(parent, "z"));
    }

    /** An empty element stands for zero. */
    private static double value(Xml parent, String name) {
        return parent.child(name)
                .filter(child -> !child.text().toString().isBlank())
                .map(child -> child.number(child.text().toString()))
                .orElse(0.0);
    }

    private static @Nullable Triple triple(Map<String, Column> fields, String first, String second, String third) {
        return Triple.of(fields.get(first), fields.get(second), fields.get(third));
    }
}
