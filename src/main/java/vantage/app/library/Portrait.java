package vantage.app.library;

import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.render.Renderer;
import vantage.engine.render.Shot;
import vantage.engine.retrieve.Stance;
import vantage.engine.simplify.Simplifier;
import vantage.engine.texture.TexturedMesh;
import vantage.engine.texture.UvMap;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

/** Takes the picture of a bare surface, as a cast in pale clay. */
final class Portrait {
    private static final int PIXELS = 320;
    private static final int MOST_TRIANGLES = 20_000;
    private static final double ELEVATION = 0.3;
    private static final double COS_40_DEGREES = 0.766;
    private static final RgbImage CLAY = new RgbImage(1, 1, new int[] {0xB5A08A});
    private static final RgbImage SMOOTH = new RgbImage(1, 1, new int[] {0x8080FF});

    private Portrait() {}

    static RgbImage of(Mesh surface, Workers workers) {
        Mesh light = Simplifier.simplify(surface, MOST_TRIANGLES, workers, Progress.UNHEARD)
                .withoutLooseVertices()
                .withVertexNormals();
        Stance stance = Stance.of(light);
        Vec3 from = stance.front().plus(stance.up().times(ELEVATION));
        Mesh facets = facing(from, light);
        return Renderer.render(
                new TexturedMesh(facets, onOnePixel(facets.vertices()), CLAY, SMOOTH),
                new Shot(stance.up(), from, PIXELS, PIXELS, false),
                workers);
    }

    /** Each triangle on its own and turned to the camera, so that bad winding does not show and sharp edges stay sharp. */
    private static Mesh facing(Vec3 from, Mesh mesh) {
        int corners = 3 * mesh.triangleCount();
        int[] vertices = new int[corners];
        float[] normals = new float[3 * corners];
        for (int at = 0; at < corners; at++) {
            Vec3 flat = mesh.normal(at / 3);
            boolean away = flat.dot(from) < 0;
            vertices[at] = mesh.corner(at / 3, away ? 2 - at % 3 : at % 3);
            Vec3 smooth = mesh.vertices().normal(vertices[at]);
            (smooth.dot(flat) > COS_40_DEGREES ? smooth : flat)
                    .times(away ? -1 : 1)
                    .writeTo(normals, at);
        }
        return new Mesh(
                mesh.vertices().select(vertices).withNormals(normals),
                IntStream.range(0, corners).toArray());
    }

    private static UvMap onOnePixel(PointCloud vertices) {
        float[] tangents = new float[3 * vertices.size()];
        for (int vertex = 0; vertex < vertices.size(); vertex++) {
            vertices.normal(vertex).perpendicular().writeTo(tangents, vertex);
        }
        return new UvMap(new float[2 * vertices.size()], tangents);
    }
}
