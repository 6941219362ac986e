package vantage.sensor.write;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDateTime;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.texture.TexturedMesh;

/**
 * Writes a ZIP of an OBJ, its material and its colour map: in millimetres, y up, centred. Surface that no scan measured is
 * in the group {@code filled}, and the rest in {@code measured}.
 */
public final class ObjWriter {
    private static final String MATERIAL = "newmtl surface\nKd 1 1 1\nKs 0 0 0\nmap_Kd model.jpg\n";

    /** A fixed date, so that the same model gives the same bytes. */
    private static final LocalDateTime DATE = LocalDateTime.of(2000, 1, 1, 0, 0);

    private static final int DECIMALS = 6;

    private ObjWriter() {}

    public static void writeZip(TexturedMesh model, double millimetresPerUnit, Pose yUpFromModel, OutputStream out)
            throws IOException {
        var zip = new ZipOutputStream(out);
        Writer text = new BufferedWriter(new OutputStreamWriter(zip, US_ASCII));
        begin("model.obj", zip);
        text.write("# Units: mm. Up: y.\nmtllib model.mtl\n");
        writeVertices(model, millimetresPerUnit, yUpFromModel, text);
        text.write("usemtl surface\n");
        writeFaces(model.mesh(), false, text);
        writeFaces(model.mesh(), true, text);
        text.flush();
        begin("model.mtl", zip);
        zip.write(MATERIAL.getBytes(US_ASCII));
        begin("model.jpg", zip);
        JpegWriter.write(model.colour(), zip);
        zip.finish();
    }

    private static void begin(String name, ZipOutputStream zip) throws IOException {
        var entry = new ZipEntry(name);
        entry.setTimeLocal(DATE);
        zip.putNextEntry(entry);
    }

    private static void writeVertices(TexturedMesh model, double millimetresPerUnit, Pose yUpFromModel, Writer text)
            throws IOException {
        PointCloud upright = model.mesh().vertices().moved(yUpFromModel);
        Vec3 centre = upright.bounds().centre();
        for (int vertex = 0; vertex < upright.size(); vertex++) {
            Vec3 place = upright.position(vertex).minus(centre).times(millimetresPerUnit);
            Vec3 normal = upright.normal(vertex);
            line(text, "v", place.x(), place.y(), place.z());
            line(text, "vn", normal.x(), normal.y(), normal.z());
            line(text, "vt", model.uvs().u(vertex), 1 - model.uvs().v(vertex)); // OBJ counts rows from the bottom
        }
    }

    private static void writeFaces(Mesh mesh, boolean filled, Writer text) throws IOException {
        text.write(filled ? "g filled\n" : "g measured\n");
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            if (mesh.isTriangleFilled(triangle) == filled) {
                text.write('f');
                for (int corner = 0; corner < 3; corner++) {
                    int vertex = mesh.corner(triangle, corner) + 1;
                    text.write(" " + vertex + "/" + vertex + "/" + vertex);
                }
                text.write('\n');
            }
        }
    }

    private static void line(Writer text, String kind, double... values) throws IOException {
        text.write(kind);
        for (double value : values) {
            text.write(' ');
            text.write(BigDecimal.valueOf(value)
                    .setScale(DECIMALS, RoundingMode.HALF_EVEN)
                    .toPlainString());
        }
        text.write('\n');
    }
}
