package vantage.sensor.write;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.sensor.read.ScanFile;

/** Writes binary PLY, with normals and colours where there are any, and doubles only where floats would lose detail. */
public final class PlyWriter {
    /** Whole coordinates this many times larger than the offsets cost a float four of its 24 bits. */
    private static final double FAR = 16;

    private static final int LONGEST_ENTRY = 40;

    private final OutputStream out;
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
    private final PointCloud points;
    private final @Nullable Mesh mesh;
    private final boolean doubles;

    private PlyWriter(PointCloud points, @Nullable Mesh mesh, OutputStream out) {
        this.points = points;
        this.mesh = mesh;
        this.out = out;
        doubles = needsDoubles(points);
    }

    public static void write(PointCloud cloud, OutputStream out) throws IOException {
        new PlyWriter(cloud, null, out).writeAll("");
    }

    /** Each vertex also has {@code uchar filled}, which is 1 where no scan measured the surface. */
    public static void write(Mesh mesh, OutputStream out) throws IOException {
        new PlyWriter(mesh.vertices(), mesh, out).writeAll("");
    }

    /** The same, with a comment that the mesh has no scale. */
    public static void writeUnscaled(Mesh mesh, OutputStream out) throws IOException {
        new PlyWriter(mesh.vertices(), mesh, out).writeAll("comment units: " + ScanFile.UNSCALED + "\n");
    }

    private void writeAll(String comments) throws IOException {
        out.write(header(comments).getBytes(US_ASCII));
        for (int point = 0; point < points.size(); point++) {
            drainUnlessRoomFor(LONGEST_ENTRY);
            putPoint(point);
        }
        for (int triangle = 0; mesh != null && triangle < mesh.triangleCount(); triangle++) {
            drainUnlessRoomFor(LONGEST_ENTRY);
            buffer.put((byte) 3);
            for (int corner = 0; corner < 3; corner++) {
                buffer.putInt(mesh.corner(triangle, corner));
            }
        }
        drainUnlessRoomFor(buffer.capacity());
    }

    private String header(String comments) {
        var header = new StringBuilder("ply\nformat binary_little_endian 1.0\ncomment Written by Vantage\n");
        header.append(comments).append("element vertex ").append(points.size()).append('\n');
        declare(header, doubles ? "double" : "float", "x", "y", "z");
        if (points.hasNormals()) {
            declare(header, "float", "nx", "ny", "nz");
        }
        if (points.hasColours()) {
            declare(header, "uchar", "red", "green", "blue");
        }
        if (mesh != null) {
            declare(header, "uchar", "filled");
            header.append("element face ").append(mesh.triangleCount()).append('\n');
            declare(header, "list uchar int", "vertex_indices");
        }
        return header.append("end_header\n").toString();
    }

    private static void declare(StringBuilder header, String type, String... names) {
        for (String name : names) {
            header.append("property ").append(type).append(' ').append(name).append('\n');
        }
    }

    private void putPoint(int point) {
        Vec3 origin = points.origin();
        putCoordinate(origin.x() + points.x(point));
        putCoordinate(origin.y() + points.y(point));
        putCoordinate(origin.z() + points.z(point));
        if (points.hasNormals()) {
            buffer.putFloat(points.normalX(point))
                    .putFloat(points.normalY(point))
                    .putFloat(points.normalZ(point));
        }
        if (points.hasColours()) {
            int colour = points.colour(point);
            buffer.put((byte) (colour >> 16)).put((byte) (colour >> 8)).put((byte) colour);
        }
        if (mesh != null) {
            buffer.put((byte) (mesh.isFilled(point) ? 1 : 0));
        }
    }

    private void putCoordinate(double value) {
        if (doubles) {
            buffer.putDouble(value);
        } else {
            buffer.putFloat((float) value);
        }
    }

    private void drainUnlessRoomFor(int bytes) throws IOException {
        if (buffer.remaining() < bytes) {
            out.write(buffer.array(), 0, buffer.position());
            buffer.clear();
        }
    }

    /** Counts the points that would suffer, since a few strays can make a cloud's bounds as large as they like. */
    private static boolean needsDoubles(PointCloud points) {
        double near = points.origin().length() / FAR;
        int suffering = 0;
        for (int point = 0; point < points.size(); point++) {
            double reach = Math.abs(points.x(point)) + Math.abs(points.y(point)) + Math.abs(points.z(point));
            suffering += reach < near ? 1 : 0;
        }
        return suffering > points.size() / 4;
    }
}
