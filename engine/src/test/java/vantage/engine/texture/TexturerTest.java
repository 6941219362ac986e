package vantage.engine.texture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.Shapes;
import vantage.engine.scan.Scan;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

class TexturerTest {
    private static final int SIZE = 256;
    private static final int RED = 0xC82010;
    private static final int BLUE = 0x1020C8;

    @AutoClose
    private final Workers workers = new Workers(3);

    private final Mesh flat = Shapes.sheet(20, (x, y) -> 0);

    @Test
    void theNormalMapRestoresTheMastersRelief() {
        Mesh master = Shapes.sheet(150, (x, y) -> 0.03 * Math.sin(9 * x + 5 * y));
        TexturedMesh model = texture(flat, master).model();

        assertThat(triangles(model)).allMatch(t -> {
            Vec3 p = Shapes.centre(model.mesh(), t);
            double slope = -0.03 * Math.cos(9 * p.x() + 5 * p.y());
            return mappedNormal(model, t).distanceTo(new Vec3(9 * slope, 5 * slope, 1).unit()) < 0.04;
        });
    }

    @Test
    void eachFaceOfAThinWallKeepsItsOwnNormalAndColour() {
        // The coarse triangles sag by several times the wall's thickness, so the outer ones are nearer the inner face.
        Mesh master = Shapes.shell(40, 0.002);
        PointCloud points = master.withVertexNormals().vertices();
        Scan outside = scan(points.filter(point -> point < points.size() / 2), 0.04, null, p -> RED);
        Scan inside = scan(points.filter(point -> point >= points.size() / 2), 0.04, null, p -> BLUE);
        TexturedMesh model =
                texture(Shapes.shell(6, 0.002), master, outside, inside).model();

        assertThat(triangles(model)).allMatch(t -> {
            boolean outer = t < model.mesh().triangleCount() / 2;
            Vec3 expected = Shapes.centre(model.mesh(), t).unit().times(outer ? 1 : -1);
            return mappedNormal(model, t).distanceTo(expected) < 0.05
                    && texel(model, model.colour(), t) == (outer ? RED : BLUE);
        });
    }

    @Test
    void colourIsAsFineAsTheScansNotTheMaster() {
        Scan stripes = flatScan(200, null, p -> Math.sin(40 * p.x()) > 0 ? RED : BLUE);
        Mesh coarse = Shapes.sheet(2, (x, y) -> 0);
        Mesh master = coarse.withVertices(coarse.vertices().about(Vec3.Y));
        TexturedMesh model = texture(flat, master, stripes).model();

        assertThat(triangles(model)).allMatch(t -> {
            double wave = Math.sin(40 * Shapes.centre(model.mesh(), t).x());
            return Math.abs(wave) < 0.8 || texel(model, model.colour(), t) == (wave > 0 ? RED : BLUE);
        });
    }

    @Test
    void aHeadOnViewOutweighsAGrazingOne() {
        Scan headOn = flatScan(40, new Vec3(0, 0, 20), p -> 0xC0C0C0);
        Scan grazing = flatScan(60, new Vec3(20, 0, 7), p -> 0x000000);
        TexturedMesh model = texture(flat, flat, grazing, headOn).model();

        assertThat(triangles(model)).allMatch(t -> (texel(model, model.colour(), t) & 255) >= 0xB4);
    }

    @Test
    void filledAndUncolouredSurfaceIsNeverPainted() {
        Mesh master = Shapes.filledWhere(flat, p -> p.y() > 0.05);
        Scan whole = flatScan(200, null, p -> RED);
        Scan left = new Scan(
                whole.points().filter(point -> whole.points().position(point).x() < -0.005), null, true, 0.01, 0);
        Scan plain = new Scan(whole.points().withColours(null), null, true, 0.01, 0);
        Texturing result = texture(master, master, plain, left);
        TexturedMesh model = result.model();

        assertThat(result.colouredShare()).isCloseTo(0.25, within(0.01));
        assertThat(model.mesh().filledArea()).isEqualTo(master.filledArea());
        assertThat(triangles(model)).allMatch(t -> {
            Vec3 p = Shapes.centre(model.mesh(), t);
            return texel(model, model.colour(), t) == (p.x() < 0 && p.y() < 0 ? RED : Texturer.UNPAINTED);
        });
    }

    @Test
    void withoutColourTheModelIsClay() {
        Texturing result = texture(flat, flat);

        assertThat(result.colouredShare()).isZero();
        assertThat(pixels(result.model().colour())).containsOnly(Texturer.CLAY);
    }

    @Test
    void guttersLeaveNoBackgroundForMipmapsToShow() {
        Mesh ball = Shapes.ball(20);
        Texturing result =
                texture(Shapes.ball(5), ball, scan(ball.withVertexNormals().vertices(), 0.08, null, p -> RED));

        assertThat(result.colouredShare()).isEqualTo(1);
        assertThat(pixels(result.model().colour())).containsOnly(RED);
    }

    @Test
    void aTangleGetsNormalsThatPointOutwards() {
        Mesh tangle = Shapes.tangle(300, 2);
        assertThat(IntStream.of(pixels(texture(tangle, tangle).model().normalMap()))
                        .allMatch(texel ->
                                (texel & 255) >= 128 && Math.abs(decoded(texel).length() - 1) < 0.01))
                .isTrue();
    }

    @Test
    void theResultDoesNotDependOnThreads() {
        Mesh master = Shapes.rippledBall(20, 0.05);
        Scan scan = scan(master.withVertexNormals().vertices(), 0.08, null, p -> p.x() > 0 ? RED : BLUE);
        TexturedMesh many = texture(Shapes.ball(6), master, scan).model();
        try (var one = new Workers(1)) {
            TexturedMesh single = Texturer.texture(Shapes.ball(6), master, List.of(scan), SIZE, one, Progress.UNHEARD)
                    .model();

            assertThat(pixels(single.normalMap())).isEqualTo(pixels(many.normalMap()));
            assertThat(pixels(single.colour())).isEqualTo(pixels(many.colour()));
        }
    }

    private Texturing texture(Mesh simplified, Mesh master, Scan... scans) {
        return Texturer.texture(simplified, master, List.of(scans), SIZE, workers, Progress.UNHEARD);
    }

    private static Scan flatScan(int cells, @Nullable Vec3 eye, ToIntFunction<Vec3> paint) {
        return scan(Shapes.sheet(cells, (x, y) -> 0).withVertexNormals().vertices(), 2.0 / cells, eye, paint);
    }

    private static Scan scan(PointCloud points, double spacing, @Nullable Vec3 eye, ToIntFunction<Vec3> paint) {
        int[] colours = IntStream.range(0, points.size())
                .mapToObj(points::position)
                .mapToInt(paint)
                .toArray();
        return new Scan(points.withColours(colours).about(new Vec3(3, 2, 1)), eye, true, spacing, 0);
    }

    private static IntStream triangles(TexturedMesh model) {
        return IntStream.range(0, model.mesh().triangleCount());
    }

    /** The texel at the centre of a triangle. */
    private static int texel(TexturedMesh model, RgbImage map, int triangle) {
        double u = 0;
        double v = 0;
        for (int corner = 0; corner < 3; corner++) {
            u += model.uvs().u(model.mesh().corner(triangle, corner)) / 3;
            v += model.uvs().v(model.mesh().corner(triangle, corner)) / 3;
        }
        return map.pixel((int) (u * map.width()), (int) (v * map.height()));
    }

    /** The normal at the centre of a triangle, as the glTF specification has a viewer find it. */
    private static Vec3 mappedNormal(TexturedMesh model, int triangle) {
        Vec3 normal = Vec3.ZERO;
        Vec3 tangent = Vec3.ZERO;
        for (int corner = 0; corner < 3; corner++) {
            normal = normal.plus(model.mesh().vertices().normal(model.mesh().corner(triangle, corner)));
            tangent = tangent.plus(model.uvs().tangent(model.mesh().corner(triangle, corner)));
        }
        Vec3 bitangent = normal.cross(tangent).unit().times(UvMap.HANDEDNESS);
        Vec3 local = decoded(texel(model, model.normalMap(), triangle));
        return tangent.unit()
                .times(local.x())
                .plus(bitangent.times(local.y()))
                .plus(normal.unit().times(local.z()))
                .unit();
    }

    private static Vec3 decoded(int texel) {
        return new Vec3(texel >> 16, (texel >> 8) & 255, texel & 255)
                .times(2 / 255.0)
                .minus(new Vec3(1, 1, 1));
    }

    private static int[] pixels(RgbImage image) {
        int[] pixels = new int[image.width() * image.height()];
        image.copyTo(pixels);
        return pixels;
    }
}
