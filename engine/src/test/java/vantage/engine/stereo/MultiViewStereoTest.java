package vantage.engine.stereo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Quantiles;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.AreaSample;
import vantage.engine.mesh.Hit;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.Shapes;
import vantage.engine.mesh.TriangleTree;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Distortion;
import vantage.engine.photo.Lens;
import vantage.engine.photo.Photograph;
import vantage.engine.photo.Projector;
import vantage.engine.render.Diorama;
import vantage.engine.render.Mottle;
import vantage.engine.scan.Scan;
import vantage.engine.stereo.Reconstruction.Unused;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

/** Every object here is about 2 across. Each picture has its own exposure and noise. */
class MultiViewStereoTest {
    private static final double ONE_PERCENT = 0.02;
    private static final Workers WORKERS = new Workers(2);
    private static final Lens LENS = Lens.pinhole(200, 176, 300).withDistortion(Distortion.radial(-0.15, 0));

    @AfterAll
    static void close() {
        WORKERS.close();
    }

    static Stream<Arguments> shapes() {
        Mesh relief = Shapes.bent(
                Shapes.sheet(24, (x, y) -> 0.15 * Math.sin(4 * x) * Math.cos(3 * y)),
                at -> new Vec3(at.z(), at.x(), at.y()));
        return Stream.of(
                Arguments.of("boulder", Diorama.boulder(1)),
                Arguments.of("another boulder", Diorama.boulder(2)),
                Arguments.of("cube", mottled(Shapes.cube(1), 3)),
                Arguments.of("relief", mottled(relief, 4)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("shapes")
    void aPairMeasuresDepthWithinOnePercent(String name, Diorama scene) {
        List<Camera> pair = scene.ring(LENS, 24, 0.3).subList(0, 2);
        Reconstruction found = reconstruct(shoot(scene, pair));

        double[] errors = found.scans().stream()
                .flatMapToDouble(scan -> depthErrors(scan, scene.mesh()))
                .toArray();
        assertThat(Quantiles.of(errors, 0.95)).isLessThan(ONE_PERCENT);
        assertThat(covered(found, scene.mesh(), facing(pair))).isGreaterThan(0.97);
    }

    @Test
    void aRingMeasuresAllRoundAndStandsTheModelUp() {
        Diorama scene = Diorama.boulder(5);
        Reconstruction found = reconstruct(shoot(scene, scene.ring(LENS, 14, 0.3)));

        double[] errors = found.scans().stream()
                .flatMapToDouble(scan -> depthErrors(scan, scene.mesh()))
                .toArray();
        assertThat(Quantiles.of(errors, 0.99)).isLessThan(ONE_PERCENT);
        assertThat(covered(found, scene.mesh(), (place, normal) -> normal.z() > -0.3 && normal.z() < 0.8))
                .isGreaterThan(0.97);
        assertThat(found.uprightFromModel().rotate(Vec3.Z).y()).isGreaterThan(0.9999);
        PointCloud points = pointsOf(found);
        assertThat(points.filter(at -> points.normal(at).dot(points.position(at).unit()) < 0.5)
                        .size())
                .isLessThan(points.size() / 100);
    }

    @Test
    void aPlainPatchAndThePlainBackdropGiveNoPoints() {
        var mottle = new Mottle(6, 0.64);
        Vec3 middle = new Vec3(1, 0.2, 0.3).unit();
        var scene = new Diorama(
                Shapes.ball(16), at -> at.distanceTo(middle) < 0.6 ? new Vec3(0.4, 0.4, 0.4) : mottle.light(at));
        PointCloud points = pointsOf(reconstruct(
                shoot(scene, scene.ring(LENS.resized(300, 264), 24, 0.3).subList(0, 3))));

        assertThat(points.size()).isGreaterThan(1000);
        assertThat(points.filter(at -> points.position(at).distanceTo(middle) < 0.5)
                        .size())
                .isZero();
        assertThat(points.filter(at -> points.position(at).length() > 1 + 3 * ONE_PERCENT)
                        .size())
                .isZero();
    }

    @Test
    void aPatternedWallFarBehindIsLeftOut() {
        Diorama boulder = Diorama.boulder(7);
        Mesh wall = Shapes.bent(Shapes.sheet(1, (x, y) -> 0), at -> new Vec3(-5, 20 * at.x(), 20 * at.y()));
        var scene = new Diorama(Shapes.joined(boulder.mesh(), wall), boulder::light);
        Lens wide = Lens.pinhole(200, 176, 200);
        List<Camera> cameras = boulder.ring(LENS, 36, 0.1).subList(0, 3).stream()
                .map(camera -> new Camera(wide, camera.cameraFromModel()))
                .toList();
        PointCloud points = pointsOf(reconstruct(shoot(scene, cameras)));

        assertThat(points.size()).isGreaterThan(1000);
        assertThat(points.bounds().min().x()).isGreaterThan(-1.2);
    }

    @Test
    void aPhotographOfSomethingElseAndOneFromBehindAreNamed() {
        Diorama scene = Diorama.boulder(8);
        List<Camera> ring = scene.ring(LENS, 24, 0.3);
        List<Photograph> photographs = new ArrayList<>(shoot(scene, ring.subList(0, 3)));
        photographs.add(scene.photograph("behind", ring.get(13), WORKERS));
        photographs.add(Diorama.boulder(9).photograph("other", ring.get(3), WORKERS));

        Reconstruction found = reconstruct(photographs);

        assertThat(found.leftOut()).containsOnlyKeys("behind", "other").contains(entry("behind", Unused.NO_PARTNER));
        assertThat(found.leftOut().get("other")).isNotEqualTo(Unused.OUTDONE);
    }

    @Test
    void twoPhotographsFromOnePlaceGiveNothing() {
        Diorama scene = Diorama.boulder(1);
        Camera camera = scene.ring(LENS, 1, 0).get(0);

        Reconstruction found = reconstruct(shoot(scene, List.of(camera, camera)));

        assertThat(found.views()).isEmpty();
        assertThat(found.leftOut().values()).containsExactly(Unused.NO_PARTNER, Unused.NO_PARTNER);
    }

    /** Wide enough to be matched from coarse to fine, and far from the origin. */
    @Test
    void theNumberOfThreadsChangesNothing() {
        Diorama scene = Diorama.boulder(10);
        Vec3 far = new Vec3(4e5, 5e6, 100);
        List<Photograph> photographs =
                shoot(scene, scene.ring(Lens.pinhole(270, 140, 300), 24, 0.3).subList(0, 2)).stream()
                        .map(each -> each.withCamera(each.camera().about(far.times(-1))))
                        .toList();
        PointCloud points = pointsOf(reconstruct(photographs));

        try (var one = new Workers(1)) {
            assertThat(pointsOf(MultiViewStereo.reconstruct(photographs, List.of(), one, Progress.UNHEARD)))
                    .usingRecursiveComparison()
                    .isEqualTo(points);
        }
        assertThat(points.size()).isGreaterThan(1000);
        assertThat(points.centroid().distanceTo(far)).isBetween(0.5, 1.1);
    }

    private static Diorama mottled(Mesh mesh, long seed) {
        return new Diorama(mesh, new Mottle(seed, 0.64)::light);
    }

    private static List<Photograph> shoot(Diorama scene, List<Camera> cameras) {
        return IntStream.range(0, cameras.size())
                .mapToObj(k ->
                        Photograph.of("view " + k, cameras.get(k), spoilt(scene.picture(cameras.get(k), WORKERS), k)))
                .toList();
    }

    private static RgbImage spoilt(RgbImage picture, long seed) {
        var random = new SplittableRandom(seed);
        double gain = random.nextDouble(0.8, 1.1);
        int[] pixels = new int[picture.width() * picture.height()];
        picture.copyTo(pixels);
        for (int at = 0; at < pixels.length; at++) {
            int clean = pixels[at];
            double noise = 1.5 * random.nextGaussian();
            pixels[at] = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                pixels[at] |= (int) Math.min(255, gain * ((clean >> shift) & 255) + noise) << shift;
            }
        }
        return new RgbImage(picture.width(), picture.height(), pixels);
    }

    private static Reconstruction reconstruct(List<Photograph> photographs) {
        return MultiViewStereo.reconstruct(photographs, List.of(), WORKERS, Progress.UNHEARD);
    }

    private static PointCloud pointsOf(Reconstruction found) {
        return PointCloud.joined(found.scans().stream().map(Scan::points).toList());
    }

    /** Along each point's line of sight; infinite where that misses the object. */
    private static DoubleStream depthErrors(Scan scan, Mesh truth) {
        var tree = new TriangleTree(truth);
        var hit = new Hit();
        Vec3 eye = scan.eye();
        return IntStream.range(0, scan.points().size()).mapToDouble(point -> {
            Vec3 sight = scan.points().position(point).minus(eye);
            Vec3 along = sight.unit();
            return tree.firstHit(eye.x(), eye.y(), eye.z(), along.x(), along.y(), along.z(), 100, hit)
                    ? Math.abs(hit.distance() - sight.length())
                    : Double.POSITIVE_INFINITY;
        });
    }

    private static BiPredicate<Vec3, Vec3> facing(List<Camera> cameras) {
        List<Projector> projectors = cameras.stream().map(Camera::projector).toList();
        return (place, normal) -> cameras.stream()
                        .allMatch(camera -> camera.eye().minus(place).unit().dot(normal) > 0.6)
                && projectors.stream().allMatch(projector -> projector.project(place) && projector.margin() > 5);
    }

    /** Of the true surface whose place and normal pass a test, the share that has a point within a few pixels. */
    private static double covered(Reconstruction found, Mesh truth, BiPredicate<Vec3, Vec3> wanted) {
        var tree = new KdTree(pointsOf(found).about(Vec3.ZERO));
        PointCloud all = AreaSample.of(truth, 2000).places();
        PointCloud places = all.filter(at -> wanted.test(all.position(at), all.normal(at)));
        var near = new Neighbours(1);
        PointCloud reached = places.filter(at -> {
            tree.nearest(places.x(at), places.y(at), places.z(at), 0.06f, near);
            return near.size() > 0;
        });
        return (double) reached.size() / places.size();
    }
}
