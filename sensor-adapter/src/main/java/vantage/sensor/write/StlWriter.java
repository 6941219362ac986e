package vantage.sensor.write;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Bounds;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;

/** Writes binary STL as printers expect it: in millimetres, z up, standing on the middle of the bed. */
public final class StlWriter {
    /** It must not begin with "solid", by which readers know the text form. */
    private static final String HEADER = "Vantage model. Units: mm. Up: z.";

    private static final int HEADER_BYTES = 80;
    private static final int TRIANGLE_BYTES = 50;

    private StlWriter() {}

    public static void write(Mesh mesh, double millimetresPerUnit, Pose yUpFromModel, OutputStream out)
            throws IOException {
        PointCloud standing =
                mesh.vertices().moved(GlbWriter.Y_UP_FROM_Z_UP.inverse().times(yUpFromModel));
        Mesh turned = mesh.withVertices(standing);
        Bounds bounds = standing.bounds();
        var foot =
                new Vec3(bounds.centre().x(), bounds.centre().y(), bounds.min().z());
        ByteBuffer bytes = ByteBuffer.allocate(HEADER_BYTES + Integer.BYTES + TRIANGLE_BYTES * mesh.triangleCount())
                .order(ByteOrder.LITTLE_ENDIAN);
        bytes.put(HEADER.getBytes(US_ASCII)).position(HEADER_BYTES).putInt(mesh.triangleCount());
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            put(turned.area(triangle) > 0 ? turned.normal(triangle) : Vec3.ZERO, bytes);
            for (int corner = 0; corner < 3; corner++) {
                put(standing.position(mesh.corner(triangle, corner)).minus(foot).times(millimetresPerUnit), bytes);
            }
            bytes.putShort((short) 0);
        }
        out.write(bytes.array());
    }

    private static void put(Vec3 value, ByteBuffer bytes) {
        bytes.putFloat((float) value.x()).putFloat((float) value.y()).putFloat((float) value.z());
    }
}
