package vantage.engine.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.math.Pose;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.AreaSample;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.Shapes;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Distortion;
import vantage.engine.photo.Lens;
import vantage.engine.photo.Photograph;
import vantage.engine.render.Diorama;
import vantage.engine.render.Mottle;
import vantage.engine.scan.Scan;
import vantage.engine.simplify.Simplifier;
import vantage.engine.texture.TexturedMesh;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

/** A wavy panel of known colour, 2 wide, is photographed five times from above. Errors are in levels of sRGB. */
class PainterTest {
    private static final Workers WORKERS = new Workers(2);
    private static final int SIZE = 256;
    private static final int GREY = 0xA0A0A0;
    private static final Lens LENS = Lens.pinhole(240, 200, 330).withDistortion(Distortion.radial(-0.15, 0));
    private static final Mesh PANEL = panel();
    private static final Diorama SCENE = new Diorama(PANEL, new Mottle(1, 1.3)::light);
    private static final List<Photograph> CLEAN = IntStream.range(0, 5)
            .mapToObj(view -> SCENE.photograph("view " + view, camera(0.6 * (view - 2), 0.3 * (view % 2)), WORKERS))
            .toList();

    @AfterAll
    static void stop() {
        WORKERS.close();
    }

    @Test
    void aSimplifiedMeshGetsTheTrueColoursAtAnyThreadCount() {
        Mesh simplified = Simplifier.simplify(PANEL, 300, WORKERS, Progress.UNHEARD);
        Painting painting = paint(simplified, PANEL, CLEAN, List.of(), WORKERS);

        assertThat(painting.photographedShare()).isGreaterThan(0.99);
        assertThat(painting.agreement().orElseThrow()).isGreaterThan(0.95);
        assertThat(error(painting, 0.9)).isLessThan(5);
        assertThat(painting.uses()).allMatch(use -> use.shiftPixels() < 0.2);
        try (var alone = new Workers(1)) {
            assertThat(pixels(paint(simplified, PANEL, CLEAN, List.of(), alone)))
                    .isEqualTo(pixels(painting));
        }
    }

    @Test
    void exposureWhiteBalanceAndVignettingAreEvenedOut() {
        List<Photograph> shoot = new ArrayList<>(CLEAN);
        shoot.set(2, changed(2, (light, x, y) -> light.times(0.5)));
        shoot.set(1, changed(1, (light, x, y) -> new Vec3(1.3 * light.x(), light.y(), 0.7 * light.z())));
        shoot.set(3, changed(3, (light, x, y) -> light.times(1.1 - 0.2 * Math.hypot(x - 120, y - 100) / 100)));

        Painting painting = paint(shoot);

        assertThat(painting.uses().get(2).exposureStops()).isCloseTo(1, within(0.05));
        assertThat(error(painting, 0.9)).isLessThan(5);
    }

    @Test
    void aHighlightAShadowAndAPasserByAreOutvoted() {
        List<Photograph> shoot = new ArrayList<>(CLEAN);
        shoot.set(2, changed(2, (light, x, y) -> Math.abs(x - 100) < 18 ? new Vec3(0.05, 0.1, 0.6) : light));
        shoot.set(1, changed(1, (light, x, y) -> Math.hypot(x - 70, y - 90) < 9 ? new Vec3(1, 1, 1) : light));
        shoot.set(3, changed(3, (light, x, y) -> x > 150 && y > 80 ? light.times(0.35) : light));

        assertThat(error(paint(shoot), 0.998)).isLessThan(14);
    }

    @Test
    void aPasserByDoesNotOutvoteWhatIsWhiteInEveryOtherView() {
        var white = new Diorama(PANEL, at -> at.length() < 0.5 ? new Vec3(1, 1, 1) : SCENE.light(at));
        List<Photograph> shoot = new ArrayList<>(CLEAN);
        shoot.replaceAll(clean -> white.photograph("white", clean.camera(), WORKERS));
        shoot.set(2, CLEAN.get(2));

        TexturedMesh model = paint(shoot).texturing().model();

        assertThat(colours(model, model.colour(), at -> at.length() < 0.4)).containsOnly(0xFFFFFF);
    }

    @Test
    void aBlurredPhotographGivesWayThoughItIsBestPlaced() {
        List<Photograph> shoot = new ArrayList<>(CLEAN);
        RgbImage small = CLEAN.get(2).pixels().read(60);
        float[] soft = new float[3];
        shoot.set(2, changed(2, (light, x, y) -> {
            small.lightAt((x + 0.5) / 4, (y + 0.5) / 4, soft);
            return new Vec3(soft[0], soft[1], soft[2]);
        }));

        Painting painting = paint(shoot);

        assertThat(painting.uses().get(2).share()).isLessThan(0.03);
        assertThat(error(painting, 0.9)).isLessThan(5);
    }

    @Test
    void aCameraThatIsSlightlyOffIsPutRight() {
        List<Photograph> shoot = new ArrayList<>(CLEAN);
        Camera off = new Camera(
                LENS,
                Pose.rotation(Vec3.X, 2.0 / 330).times(CLEAN.get(4).camera().cameraFromModel()));
        shoot.set(4, CLEAN.get(4).withCamera(off));

        Painting painting = paint(shoot);

        assertThat(painting.uses().get(4).shiftPixels()).isCloseTo(2, within(0.4));
        assertThat(error(painting, 0.9)).isLessThan(5);
    }

    @Test
    void photographsThatDoNotBelongAreLeftOutWithTheReason() {
        List<Photograph> shoot = new ArrayList<>(CLEAN);
        shoot.add(new Diorama(PANEL, new Mottle(2, 1.3)::light).photograph("another", camera(0, 0), WORKERS));
        shoot.add(CLEAN.get(0).withCamera(Camera.looking(LENS, Vec3.Z, Vec3.Z.times(2), Vec3.Y)));

        List<Painting.Use> uses = paint(shoot).uses();

        assertThat(uses.subList(0, 5)).allMatch(use -> use.leftOutBecause() == null);
        assertThat(uses.get(5).leftOutBecause()).contains("does not show");
        assertThat(uses.get(6).leftOutBecause()).contains("does not see");
    }

    @Test
    void camerasFromAnotherFrameDisagree() {
        Pose wrong = Pose.translation(Vec3.Z.times(0.8));
        List<Photograph> shoot = CLEAN.stream()
                .map(photograph -> photograph.withCamera(photograph.camera().moved(wrong)))
                .toList();

        assertThat(paint(shoot).agreement().orElseThrow()).isLessThan(0.5);
    }

    @Test
    void hiddenSurfaceIsGreyMarkedAndCounted() {
        Mesh beneath = Shapes.bent(PANEL, at -> new Vec3(at.x() / 2, at.y() / 2, -0.4));
        Mesh both = Shapes.joined(PANEL, beneath);

        Painting painting = paint(both, both, CLEAN, List.of(), WORKERS);

        TexturedMesh model = painting.texturing().model();
        assertThat(painting.photographedShare()).isCloseTo(PANEL.area() / both.area(), within(0.01));
        assertThat(painting.texturing().colouredShare()).isCloseTo(painting.photographedShare(), within(1e-9));
        assertThat(colours(model, model.colour(), at -> at.z() < -0.3)).containsOnly(GREY);
        assertThat(colours(model, painting.unseenMap(), at -> at.z() < -0.3)).containsOnly(0xFFFFFF);
        assertThat(colours(model, painting.unseenMap(), at -> at.z() > -0.3)).containsOnly(0);
    }

    @Test
    void aWallThatPassesBehindTheCameraStillHides() {
        var corners = new PointCloud(Vec3.ZERO, new float[] {0.1f, -9, 0.3f, 0.1f, 9, 0.3f, 0.1f, 0, 90});
        var relief = new Relief(Shapes.joined(PANEL, new Mesh(corners, new int[] {0, 1, 2})), camera(0, 0));
        var sight = new Sight(relief, camera(0, 0), 0.01);

        assertThat(sight.quality(0.6, 0, 0.2, 0, 0, 1)).isZero();
        assertThat(sight.quality(-0.6, 0, 0.2, 0, 0, 1)).isPositive();
    }

    @Test
    void theScansColourShowsWhereNoPhotographSaw() {
        PointCloud points = AreaSample.of(PANEL, 4000).places();
        int[] red = new int[points.size()];
        Arrays.fill(red, 0xC00000);
        var scan = new Scan(points.withColours(red), null, true, 0.035, 0);

        Painting painting = paint(PANEL, PANEL, List.of(), List.of(scan), WORKERS);

        TexturedMesh model = painting.texturing().model();
        assertThat(painting.photographedShare()).isZero();
        assertThat(painting.agreement()).isEmpty();
        assertThat(painting.texturing().colouredShare()).isGreaterThan(0.99);
        assertThat(colours(model, model.colour(), at -> true)).containsOnly(0xC00000);
    }

    private interface Change {
        Vec3 of(Vec3 light, int column, int row);
    }

    private static Photograph changed(int view, Change change) {
        RgbImage image = CLEAN.get(view).pixels().read(240);
        int[] pixels = new int[240 * 200];
        Arrays.setAll(
                pixels, at -> Srgb.colour(change.of(Srgb.light(image.pixel(at % 240, at / 240)), at % 240, at / 240)));
        return Photograph.of("changed", CLEAN.get(view).camera(), new RgbImage(240, 200, pixels));
    }

    private static Mesh panel() {
        Mesh flat = Shapes.sheet(24, (x, y) -> 0);
        Vec3 middle = flat.vertices().bounds().centre();
        double scale = 2 / flat.vertices().bounds().size().x();
        return Shapes.bent(flat, at -> {
            Vec3 place = at.minus(middle).times(scale);
            return place.plus(Vec3.Z.times(0.1 * Math.sin(3 * place.x()) * Math.cos(2 * place.y())));
        });
    }

    private static Camera camera(double x, double y) {
        return Camera.looking(LENS, new Vec3(x, y, 4), Vec3.ZERO, Vec3.Y);
    }

    private static Painting paint(List<Photograph> shoot) {
        return paint(PANEL, PANEL, shoot, List.of(), WORKERS);
    }

    private static Painting paint(Mesh mesh, Mesh master, List<Photograph> shoot, List<Scan> scans, Workers workers) {
        return Painter.paint(mesh, master, shoot, scans, ColourCorrection.NONE, SIZE, workers, Progress.UNHEARD);
    }

    private static int[] pixels(Painting painting) {
        int[] pixels = new int[SIZE * SIZE];
        painting.texturing().model().colour().copyTo(pixels);
        return pixels;
    }

    /** That this share of the middles of the triangles stays within, in their worst channel. */
    private static double error(Painting painting, double share) {
        TexturedMesh model = painting.texturing().model();
        int[] colours = colours(model, model.colour(), at -> true);
        double[] errors = new double[colours.length];
        Arrays.setAll(errors, triangle -> {
            int truth = Srgb.colour(SCENE.light(Shapes.centre(model.mesh(), triangle)));
            return IntStream.of(0, 8, 16)
                    .map(shift -> Math.abs(((truth >> shift) & 255) - ((colours[triangle] >> shift) & 255)))
                    .max()
                    .orElseThrow();
        });
        return Quantiles.of(errors, share);
    }

    /** At the middles of some of the triangles. */
    private static int[] colours(TexturedMesh model, RgbImage map, Predicate<Vec3> where) {
        Mesh mesh = model.mesh();
        float[] light = new float[3];
        return IntStream.range(0, mesh.triangleCount())
                .filter(triangle -> where.test(Shapes.centre(mesh, triangle)))
                .map(triangle -> {
                    double u = 0;
                    double v = 0;
                    for (int corner = 0; corner < 3; corner++) {
                        u += model.uvs().u(mesh.corner(triangle, corner)) / 3;
                        v += model.uvs().v(mesh.corner(triangle, corner)) / 3;
                    }
                    map.lightAt(u * map.width(), v * map.height(), light);
                    return Srgb.colour(light[0], light[1], light[2]);
                })
                .toArray();
    }
}
