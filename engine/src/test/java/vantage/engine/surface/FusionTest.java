package vantage.engine.surface;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static vantage.engine.surface.Subject.ALL_ROUND;
import static vantage.engine.surface.Subject.NOISE;
import static vantage.engine.surface.Subject.SPACING;
import static vantage.engine.surface.Subject.keeping;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Hit;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.TriangleTree;
import vantage.engine.scan.Scan;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

class FusionTest {
    private static final double CELL = 0.03;
    private static final int RED = 0xC02010;
    private static final int BLUE = 0x1020C0;
    private static final List<Scan> BALL = Subject.BALL.scans(ALL_ROUND);

    @Test
    void ballSeenAllRoundIsWholeAndCloserToTheTruthThanItsPoints() {
        FusedSurface fused = fuse(BALL, Closure.SOLID);
        assertThat(Topology.genus(fused.mesh())).isZero();
        assertThat(fused.measuredArea()).isCloseTo(4 * Math.PI, withinPercentage(0.2));
        assertThat(List.of(fused.holesFilled(), fused.openings(), fused.pieces()))
                .containsExactly(0, 0, 1);
        assertThat(worstError(fused.mesh(), Subject.BALL)).isLessThan(1.5 * NOISE);
        assertThat(fused.fit().median()).isBetween(0.4 * NOISE, 0.8 * NOISE);
        assertThat(fused.fit().percentile95()).isBetween(1.2 * NOISE, 2.2 * NOISE);
        PointCloud vertices = fused.mesh().vertices();
        assertThat(vertices.hasColours()).isFalse();
        assertThat(IntStream.range(0, vertices.size()))
                .allMatch(v -> vertices.normal(v).dot(vertices.position(v)) > 0.99);
    }

    @Test
    void missingBaseIsClosedNearlyFlatAndMarked() {
        FusedSurface fused = fuse(keeping(BALL, place -> place.z() > -0.6), Closure.SOLID);
        assertThat(Topology.genus(fused.mesh())).isZero();
        assertThat(fused.holesFilled()).isOne();
        assertThat(fused.largestHoleArea()).isCloseTo(Math.PI * 0.64, withinPercentage(12));
        assertThat(places(fused.mesh(), true)).allMatch(place -> Math.abs(place.z() + 0.6) < 0.15);
        assertThat(places(fused.mesh(), false)).allMatch(place -> place.z() > -0.6 - 2 * CELL);
    }

    @Test
    void oneScanGivesASheetWithItsSmallHoleFilledAndItsLargeOneOpen() {
        List<Scan> scan = keeping(
                Subject.BALL.scans(List.of(Vec3.Z)),
                place ->
                        Math.hypot(place.x() - 0.3, place.y()) > 0.07 && Math.hypot(place.x() + 0.3, place.y()) > 0.25);
        FusedSurface fused = fuse(scan, Closure.PARTIAL);
        assertThat(Topology.rimEdgesOfManifold(fused.mesh())).isPositive();
        assertThat(List.of(fused.holesFilled(), fused.openings(), fused.pieces()))
                .containsExactly(1, 2, 1);
        assertThat(places(fused.mesh(), true)).allMatch(place -> Math.hypot(place.x() - 0.3, place.y()) < 0.07);
        assertThat(worstError(fused.mesh(), Subject.BALL)).isLessThan(CELL / 5);
    }

    @Test
    void ringKeepsItsGap() {
        assertThat(Topology.genus(
                        fuse(Subject.RING.scans(ALL_ROUND), Closure.SOLID).mesh()))
                .isOne();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, 1, 2, 4})
    void wallKeepsBothFacesAndItsThickness(double cells) {
        Subject bowl = Subject.vessel(-0.2, cells * CELL);
        FusedSurface fused = fuse(bowl.scans(ALL_ROUND), Closure.SOLID);
        assertThat(Topology.genus(fused.mesh())).isZero();
        assertThat(fused.filledShare()).isLessThan(0.05);
        assertThat(fused.fit().percentile95()).isLessThan(CELL / 4);
        Vec3 way = new Vec3(0.3, 0.2, -1).unit();
        double inner = range(fused.mesh(), Vec3.ZERO, way);
        double outer = 2 - range(fused.mesh(), way.times(2), way.times(-1));
        assertThat((outer - inner) / CELL).isCloseTo(Math.max(cells, 0.3), within(0.1));
    }

    @Test
    void mouthThatWasLookedThroughStaysOpen() {
        FusedSurface fused = fuse(Subject.vessel(0.85, 0.06).scans(ALL_ROUND), Closure.SOLID);
        assertThat(Topology.rimEdgesOfManifold(fused.mesh())).isZero();
        assertThat(fused.pieces()).isOne();
        assertThat(range(fused.mesh(), new Vec3(0, 0, 2), new Vec3(0, 0, -1))).isCloseTo(2.87, within(0.005));
    }

    @Test
    void gapInBothFacesOfAWallIsBridged() {
        Subject bowl = Subject.vessel(-0.2, 2 * CELL);
        List<Scan> scans = keeping(bowl.scans(ALL_ROUND), place -> Math.hypot(place.x(), place.y()) > 0.22);
        Mesh mesh = fuse(scans, Closure.SOLID).mesh();
        assertThat(Topology.genus(mesh)).isZero();
        assertThat(range(mesh, new Vec3(0, 0, -2), Vec3.Z)).isCloseTo(1.07, within(1.5 * CELL));
    }

    @Test
    void holeInASolidBodyGrowsNoHornTowardsAThinPartThatLinesUpWithIt() {
        Subject body = Subject.box(new Vec3(-0.4, 0, 0), new Vec3(0.35, 0.45, 0.35));
        Subject fin = Subject.box(new Vec3(0.55, 0, 0.32), new Vec3(0.3, 0.4, 0.03));
        Subject both = place -> Math.min(body.distance(place), fin.distance(place));
        List<Scan> scans = keeping(both.scans(ALL_ROUND), place -> place.z() < 0.1 || Math.abs(place.x() - 0.1) > 0.2);
        FusedSurface fused = fuse(scans, new FusionSettings(0.02, Closure.SOLID), 2);
        assertThat(places(fused.mesh(), true).stream()
                        .mapToDouble(both::distance)
                        .max()
                        .orElseThrow())
                .isLessThan(0.05);
        assertThat(fused.pieces()).isEqualTo(2);
    }

    @Test
    void holeInAWallThatWasSeenThroughIsKept() {
        Subject vessel = Subject.vessel(0.87, 2 * CELL);
        Subject pierced =
                place -> Math.max(vessel.distance(place), 0.2 - place.distanceTo(new Vec3(0.52, 0.52, -0.52)));
        Mesh mesh = fuse(pierced.scans(ALL_ROUND), Closure.SOLID).mesh();
        assertThat(range(mesh, new Vec3(1, 1, -1).unit().times(2), new Vec3(-1, -1, 1).unit()))
                .isGreaterThan(2.8);
    }

    @Test
    void sparseScanBesideDenseOnesCountsAsMeasuredButHidesNoHole() {
        List<Scan> scans = new ArrayList<>(keeping(BALL, place -> place.z() < 0.7 && place.z() > -0.99));
        scans.add(Subject.BALL.scan(Vec3.Z, 3 * SPACING));
        Mesh mesh = fuse(scans, Closure.SOLID).mesh();
        assertThat(Topology.genus(mesh)).isZero();
        assertThat(places(mesh, true)).hasSizeGreaterThan(20).allMatch(place -> place.z() < -0.9);
        assertThat(worstError(mesh, Subject.BALL)).isLessThan(CELL / 4);
    }

    @Test
    void speckAndBubbleAreDroppedButASecondPartIsKept() {
        Subject speck = place -> place.length() - 0.02;
        Subject bead = place -> place.length() - 0.1;
        List<Scan> scans = new ArrayList<>(BALL);
        speck.scans(ALL_ROUND).forEach(scan -> scans.add(scan.moved(Pose.translation(new Vec3(1.5, 0, 0)))));
        bead.scans(ALL_ROUND).forEach(scan -> scans.add(scan.moved(Pose.translation(new Vec3(0, 1.5, 0)))));
        bead.scans(ALL_ROUND).forEach(scan -> scans.add(scan.insideOut()));
        scans.replaceAll(scan -> new Scan(scan.points(), null, true, SPACING, NOISE));
        FusedSurface fused = fuse(scans, Closure.SOLID);
        assertThat(fused.pieces()).isEqualTo(2);
        assertThat(fused.mesh().vertices().bounds().max().y()).isCloseTo(1.6, within(0.01));
    }

    @Test
    void eachFaceOfAThinWallKeepsItsColour() {
        List<Scan> scans = Subject.vessel(-0.2, CELL).scans(ALL_ROUND).stream()
                .map(scan -> painted(scan, place -> place.length() > 0.9 ? RED : BLUE))
                .toList();
        PointCloud vertices = fuse(scans, Closure.SOLID).mesh().vertices();
        assertThat(IntStream.range(0, vertices.size())
                        .filter(v -> vertices.position(v).z() < -0.4))
                .isNotEmpty()
                .allMatch(v -> vertices.colour(v) == (vertices.position(v).length() > 0.9 ? RED : BLUE));
    }

    @Test
    void oneColouredScanAmongPlainOnesColoursTheWhole() {
        List<Scan> scans = new ArrayList<>(BALL);
        scans.set(3, painted(scans.get(3), place -> RED));
        PointCloud vertices = fuse(scans, Closure.SOLID).mesh().vertices();
        assertThat(IntStream.range(0, vertices.size()).map(vertices::colour).distinct())
                .containsExactly(RED);
    }

    @Test
    void georeferencedScansLoseNothing() {
        var far = new Vec3(500_000, 4_500_000, 300);
        List<Scan> scans =
                BALL.stream().map(scan -> scan.moved(Pose.translation(far))).toList();
        assertThat(worstError(fuse(scans, Closure.SOLID).mesh(), place -> place.distanceTo(far) - 1))
                .isLessThan(1.5 * NOISE);
    }

    @Test
    void anyNumberOfThreadsGivesTheSameMesh() {
        List<Scan> scans = keeping(Subject.vessel(0.5, CELL).scans(ALL_ROUND), place -> place.z() > -0.87);
        Mesh one = fuse(scans, new FusionSettings(CELL, Closure.SOLID), 1).mesh();
        Mesh many = fuse(scans, new FusionSettings(CELL, Closure.SOLID), 5).mesh();
        assertThat(many.corners()).isEqualTo(one.corners());
        assertThat(places(many, false)).isEqualTo(places(one, false));
        assertThat(places(many, true)).isNotEmpty().isEqualTo(places(one, true));
    }

    @ParameterizedTest
    @EnumSource
    void exactPlaneOnTheGridsOwnNodesSurvives(Closure closure) {
        float[] xyz = new float[3 * 41 * 41];
        float[] normals = new float[xyz.length];
        for (int point = 0; point < 41 * 41; point++) {
            new Vec3(point % 41, Math.floorDiv(point, 41), 0).writeTo(xyz, point);
            Vec3.Z.writeTo(normals, point);
        }
        var scan = new Scan(new PointCloud(Vec3.ZERO, xyz).withNormals(normals), null, true, 1, 0);
        FusedSurface fused = fuse(List.of(scan), new FusionSettings(1, closure), 2);
        assertThat(Topology.rimEdgesOfManifold(fused.mesh()) == 0).isEqualTo(closure == Closure.SOLID);
        assertThat(fused.measuredArea()).isCloseTo(41 * 41, withinPercentage(10));
        assertThat(fused.fit().percentile95()).isLessThan(1e-4);
    }

    @ParameterizedTest
    @EnumSource
    void lonePointAmongEmptyScansClaimsNextToNothing(Closure closure) {
        Scan first = BALL.get(0);
        List<Scan> scans = List.of(
                Subject.with(first, first.points().select(new int[0])),
                Subject.with(first, first.points().select(new int[] {0})));
        assertThat(fuse(scans, closure).measuredArea()).isLessThan(10 * CELL * CELL);
    }

    @Test
    void refusesNoPointsAndACellTooSmallForTheScene() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fuse(List.of(), Closure.SOLID))
                .withMessageContaining("no points");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> fuse(BALL, new FusionSettings(1e-6, Closure.SOLID), 1))
                .withMessageContaining("limit is 100000");
    }

    private static FusedSurface fuse(List<Scan> scans, Closure closure) {
        return fuse(scans, new FusionSettings(CELL, closure), 2);
    }

    private static FusedSurface fuse(List<Scan> scans, FusionSettings settings, int threads) {
        try (var workers = new Workers(threads)) {
            return Fusion.fuse(scans, settings, workers, Progress.UNHEARD);
        }
    }

    private static Scan painted(Scan scan, ToIntFunction<Vec3> colour) {
        PointCloud points = scan.points();
        return Subject.with(
                scan,
                points.withColours(IntStream.range(0, points.size())
                        .map(p -> colour.applyAsInt(points.position(p)))
                        .toArray()));
    }

    private static List<Vec3> places(Mesh mesh, boolean filled) {
        return IntStream.range(0, mesh.vertices().size())
                .filter(vertex -> mesh.isFilled(vertex) == filled)
                .mapToObj(mesh.vertices()::position)
                .toList();
    }

    private static double worstError(Mesh mesh, Subject truth) {
        return places(mesh, false).stream()
                .mapToDouble(place -> Math.abs(truth.distance(place)))
                .max()
                .orElseThrow();
    }

    /** How far a ray goes before it meets the mesh. */
    private static double range(Mesh mesh, Vec3 start, Vec3 way) {
        Vec3 from = start.minus(mesh.vertices().origin());
        var hit = new Hit();
        assertThat(new TriangleTree(mesh).firstHit(from.x(), from.y(), from.z(), way.x(), way.y(), way.z(), 9, hit))
                .isTrue();
        return hit.distance();
    }
}
