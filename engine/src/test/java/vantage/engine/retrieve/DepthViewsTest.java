package vantage.engine.retrieve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.engine.clean.CleanSettings;
import vantage.engine.clean.Cleaner;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Hit;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.Shapes;
import vantage.engine.mesh.TriangleTree;
import vantage.engine.scan.Pebble;
import vantage.engine.scan.Scan;
import vantage.engine.work.Workers;

class DepthViewsTest {
    private static final Workers WORKERS = new Workers(2);
    private static final Method METHOD = new DepthViews();

    /** The library's pebbles are in another unit, turned, and as far from zero as a georeferenced model. */
    private static final Placing MODEL_FROM_PEBBLE = Placing.uniform(
            Pose.translation(new Vec3(4e5, -5e6, 90)).times(Pose.rotation(new Vec3(1, 2, 3), 2)), 0.001);

    private static final SortedMap<String, ByteBuffer> DESCRIPTIONS = descriptions();
    private static final Index INDEX = METHOD.open(new Entries(DESCRIPTIONS));

    @AfterAll
    static void stop() {
        WORKERS.close();
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 1, 2, 3})
    void oneScanFindsItsObjectAndWhereItsHiddenSideLies(long seed) {
        Pose pebbleFromCamera = Pebble.view(80 * seed, 50 - 35 * seed);
        List<Match> matches =
                INDEX.search(Query.readingsOf(Pebble.lumpy(seed).scan(pebbleFromCamera), WORKERS), 9, WORKERS);

        assertThat(matches).hasSize(DESCRIPTIONS.size());
        assertThat(matches).isSortedAccordingTo(Comparator.comparingDouble(match -> -match.score()));
        assertThat(matches.get(0).name()).isEqualTo("lumpy " + seed);
        assertThat(matches.get(0).score()).isGreaterThan(matches.get(1).score() + 0.15);
        double[][] cameraFromModel = best(matches).queryFromModel();
        for (Vec3 point : Shapes.points(meshOf(Pebble.lumpy(seed)))) {
            Vec3 predicted = apply(cameraFromModel, MODEL_FROM_PEBBLE.apply(point));
            assertThat(pebbleFromCamera.apply(predicted).distanceTo(point)).isLessThan(1.5);
        }
    }

    @Test
    void aScanThatWasMovedOutOfItsSensorsFrameIsStillFound() {
        PointCloud moved = Pebble.lumpy(1).scan(Pebble.view(10, 20)).moved(Pebble.anyPose(new SplittableRandom(4)));
        assertThat(INDEX.search(Query.readingsOf(moved, WORKERS), 1, WORKERS))
                .extracting(Match::name)
                .containsExactly("lumpy 1");
    }

    @Test
    void aFlatScanAtASlantIsSeenFromZero() {
        Mesh tile = Shapes.sheet(90, (x, y) -> 0.02 * x * y);
        Pose slanted = Pose.translation(new Vec3(0, 0, 8)).times(Pose.rotation(Vec3.X, Math.toRadians(46)));
        List<Match> matches = INDEX.search(Query.readingsOf(tile.vertices().moved(slanted), WORKERS), 1, WORKERS);
        assertThat(matches.get(0).name()).isEqualTo("tile");
        assertThat(matches.get(0).score()).isGreaterThan(0.8);
    }

    @Test
    void oneSideThatWasMeshedIsNotTakenForAWholeObject() {
        Pebble pebble = Pebble.lumpy(0);
        Mesh side = Shapes.bent(
                Shapes.sheet(70, (x, y) -> 1),
                at -> at.unit().times(pebble.radius().applyAsDouble(at.unit())));
        Match match = INDEX.search(Query.readingsOf(side, WORKERS), 1, WORKERS).get(0);
        assertThat(match.name()).isEqualTo("lumpy 0");
        assertThat(match.score()).isGreaterThan(0.58);
    }

    @Test
    void aBladeThinnerThanAPixelOfTheUsualPictureIsFound() {
        Mesh blade = Shapes.bent(Shapes.cube(2), at -> new Vec3(at.x(), 0.004 * at.y(), 0.002 * at.z()));
        Index index = METHOD.open(
                new Entries(new TreeMap<>(Map.of("blade", describe(blade), "ball", describe(Shapes.ball(4))))));
        assertThat(index.search(Query.ofModel(blade, WORKERS), 1, WORKERS))
                .extracting(Match::name)
                .containsExactly("blade");
    }

    @Test
    void aTallerModelIsMatchedByStretching() {
        Mesh taller = Shapes.bent(meshOf(Pebble.turned()), at -> new Vec3(at.x(), at.y(), 1.15 * at.z()));
        List<Match> matches = INDEX.search(Query.ofModel(taller, WORKERS), 1, WORKERS);
        assertThat(matches.get(0).name()).isEqualTo("turned");
        assertThat(best(matches).stretch()).isCloseTo(1.15, within(0.04));
    }

    @Test
    void aRefitFollowsMoreScansAndItsSurfaceFacesOutThoughTheModelIsBadlyWound() {
        Pebble pebble = Pebble.lumpy(2);
        List<Scan> scans = IntStream.range(0, 3)
                .mapToObj(stop -> Pebble.view(120 * stop, 10))
                .map(view -> Cleaner.clean(pebble.scan(view), new CleanSettings(0, 12), WORKERS)
                        .scan()
                        .moved(view))
                .toList();
        Overlay first = best(INDEX.search(Query.ofScans(scans.subList(0, 1)), 1, WORKERS));
        Pose nudge = Pose.translation(new Vec3(2, -1, 1)).times(Pose.rotation(Vec3.X, 0.08));

        Overlay refitted = first.refit(
                Query.ofScans(scans.stream().map(scan -> scan.moved(nudge)).toList()));

        PointCloud surface = refitted.mesh().vertices().moved(nudge.inverse());
        for (int point = 0; point < surface.size(); point++) {
            assertThat(pebble.height(surface.position(point))).isCloseTo(0, within(1.5));
        }
        assertThat(refitted.mesh().area())
                .isCloseTo(meshOf(pebble).area(), within(0.03 * meshOf(pebble).area()));
    }

    @Test
    void aSpeckFarFromAModelDoesNotHideIt() {
        Mesh speck = Shapes.bent(Shapes.cube(1), at -> at.times(0.05).plus(new Vec3(3000, 0, 0)));
        Query query = Query.ofModel(Shapes.joined(meshOf(Pebble.lumpy(3)), speck), WORKERS);
        Match match = INDEX.search(query, 1, WORKERS).get(0);
        assertThat(match.name()).isEqualTo("lumpy 3");
        assertThat(match.score()).isGreaterThan(0.85);
    }

    @Test
    void tooFewPointsOrALineOfThemMatchNothing() {
        for (int size : new int[] {0, 5, 500}) {
            PointCloud line = Pebble.cloudOf(
                    IntStream.range(0, size).mapToObj(k -> new Vec3(k, 0, 900)).toList());
            assertThat(INDEX.search(Query.readingsOf(line, WORKERS), 3, WORKERS))
                    .isEmpty();
        }
    }

    @Test
    void aSliverAndATangleCanBeIndexedAndScored() {
        var sliver =
                new Mesh(new PointCloud(Vec3.ZERO, new float[] {0, 0, 0, 1, 0, 0, 0, 1e-7f, 0}), new int[] {0, 1, 2});
        Index awkward = METHOD.open(new Entries(
                new TreeMap<>(Map.of("sliver", describe(sliver), "tangle", describe(Shapes.tangle(300, 1))))));
        assertThat(awkward.search(Query.ofModel(Shapes.ball(6), WORKERS), 5, WORKERS))
                .hasSize(2)
                .allSatisfy(match -> assertThat(match.score()).isBetween(0.0, 0.55));
    }

    @Test
    void oneThreadGivesTheSameBytesAsTwo() {
        Mesh mesh = meshOf(Pebble.lumpy(0));
        try (Workers one = new Workers(1)) {
            assertThat(METHOD.describe(mesh, one)).isEqualTo(METHOD.describe(mesh, WORKERS));
            assertThat(best(INDEX.search(Query.ofModel(mesh, one), 1, one)).queryFromModel())
                    .isDeepEqualTo(best(INDEX.search(Query.ofModel(mesh, WORKERS), 1, WORKERS))
                            .queryFromModel());
        }
    }

    @Test
    void aPictureAgreesWithRayCasting() {
        Mesh mesh = meshOf(Pebble.lumpy(5));
        Lens lens = Lens.aimed(new Vec3(100, 150, 60), new Vec3(10, 0, 0), 0.3, 40);
        DepthImage image = DepthImage.of(mesh, Placing.IN_PLACE, lens);
        var tree = new TriangleTree(mesh);
        var hit = new Hit();
        Vec3 eye = lens.worldFromCamera().shift().minus(mesh.vertices().origin());
        for (int pixel = 0; pixel < image.size(); pixel++) {
            Vec3 ray = lens.worldFromCamera().rotate(lens.ray(pixel));
            boolean struck = tree.firstHit(eye.x(), eye.y(), eye.z(), ray.x(), ray.y(), ray.z(), 1e4, hit);
            assertThat((double) image.depth(pixel)).isCloseTo(struck ? hit.distance() : 0, within(0.01));
        }
    }

    @Test
    void aHandleDoesNotTiltTheAxisOfRevolution() {
        Mesh handle = Shapes.bent(Shapes.cube(3), at -> at.times(12).plus(new Vec3(60, 0, 35)));
        Placing frame = OwnFrame.modelFromShape(Shapes.joined(meshOf(Pebble.turned()), handle));
        assertThat(Math.abs(frame.axis().z())).isGreaterThan(Math.cos(Math.toRadians(2)));
        assertThat(frame.apply(Vec3.ZERO).cross(Vec3.Z).length()).isLessThan(1);
    }

    private static SortedMap<String, ByteBuffer> descriptions() {
        SortedMap<String, ByteBuffer> all = new TreeMap<>();
        for (int seed = 0; seed < 4; seed++) {
            Mesh mesh = meshOf(Pebble.lumpy(seed));
            int[] corners = mesh.corners();
            for (int triangle = 0; triangle < mesh.triangleCount(); triangle += 2) {
                corners[3 * triangle] = mesh.corner(triangle, 1);
                corners[3 * triangle + 1] = mesh.corner(triangle, 0);
            }
            all.put("lumpy " + seed, describe(new Mesh(MODEL_FROM_PEBBLE.apply(mesh.vertices()), corners)));
        }
        all.put("turned", describe(meshOf(Pebble.turned())));
        all.put("tile", describe(Shapes.sheet(8, (x, y) -> 0.02 * x * y)));
        return all;
    }

    private static ByteBuffer describe(Mesh mesh) {
        return ByteBuffer.wrap(METHOD.describe(mesh, WORKERS));
    }

    private static Mesh meshOf(Pebble pebble) {
        return Shapes.bent(Shapes.ball(18), at -> at.times(pebble.radius().applyAsDouble(at)));
    }

    private static Overlay best(List<Match> matches) {
        return Objects.requireNonNull(matches.get(0).overlay());
    }

    private static Vec3 apply(double[][] rows, Vec3 point) {
        return Pose.ofRows(rows).apply(point);
    }
}
