package vantage.app.change;

import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.render.Renderer;
import vantage.engine.render.Shot;
import vantage.engine.texture.TexturedMesh;
import vantage.engine.texture.UvMap;
import vantage.engine.work.Workers;
import vantage.sensor.write.JpegWriter;

/** One self-contained page with the findings, and the map seen from six sides. */
public final class ChangePage {
    private static final int PIXELS = 640;
    private static final List<Vec3> SIDES =
            List.of(Vec3.Z, Vec3.X, Vec3.Y, Vec3.Z.times(-1), Vec3.X.times(-1), Vec3.Y.times(-1));
    private static final RgbImage SMOOTH = new RgbImage(1, 1, new int[] {0x8080FF});

    private ChangePage() {}

    public static void write(Findings findings, String before, String after, Workers workers, OutputStream page)
            throws IOException {
        TexturedMesh map = painted(findings.map());
        List<String> pictures = new ArrayList<>();
        for (Vec3 side : SIDES) {
            Vec3 up = side.y() == 0 ? Vec3.Y : Vec3.Z;
            var jpeg = new ByteArrayOutputStream();
            JpegWriter.write(
                    Renderer.render(map, new Shot(up, side.plus(up.times(0.15)), PIXELS, PIXELS, false), workers),
                    jpeg);
            pictures.add(Base64.getEncoder().encodeToString(jpeg.toByteArray()));
        }
        var html = new StringOutput();
        TemplateEngine.createPrecompiled(ContentType.Html)
                .render(
                        "change/page.jte",
                        Map.of("findings", findings, "before", before, "after", after, "pictures", pictures),
                        html);
        page.write(html.toString().getBytes(StandardCharsets.UTF_8));
    }

    /** The texture is the scale itself, so that a triangle passes through the bands between its corners. */
    private static TexturedMesh painted(Mesh map) {
        Mesh mesh = map.withVertexNormals();
        PointCloud vertices = mesh.vertices();
        List<Integer> scale = Arrays.stream(Band.values()).map(Band::colour).toList();
        int[] texels = new int[2 * scale.size()];
        Arrays.setAll(texels, texel -> texel < scale.size() - 1 ? scale.get(texel) : Band.UNKNOWN.colour());
        float[] uvs = new float[2 * vertices.size()];
        float[] tangents = new float[3 * vertices.size()];
        for (int vertex = 0; vertex < vertices.size(); vertex++) {
            boolean unknown = vertices.colour(vertex) == Band.UNKNOWN.colour();
            uvs[2 * vertex] =
                    (scale.indexOf(unknown ? Band.UNCHANGED.colour() : vertices.colour(vertex)) + 0.5f) / scale.size();
            uvs[2 * vertex + 1] = unknown ? 0.75f : 0.25f;
            vertices.normal(vertex).perpendicular().writeTo(tangents, vertex);
        }
        return new TexturedMesh(mesh, new UvMap(uvs, tangents), new RgbImage(scale.size(), 2, texels), SMOOTH);
    }
}
