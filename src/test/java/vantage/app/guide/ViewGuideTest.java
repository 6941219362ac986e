package vantage.app.guide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static vantage.app.guide.Bench.JUG;
import static vantage.app.guide.Bench.WORKERS;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vantage.app.geometry.ScanPlacer;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.OrientedPoints;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Hit;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.TriangleTree;
import vantage.engine.predict.Belief;
import vantage.engine.predict.Completion;
import vantage.engine.predict.Guess;
import vantage.engine.predict.Guesser;
import vantage.engine.predict.LibraryGuesser;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.registry.Methods;
import vantage.engine.scan.Scan;
import vantage.engine.surface.Closure;
import vantage.engine.surface.Fusion;
import vantage.engine.surface.FusionSettings;
import vantage.engine.surface.Guide;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.rules.capture.Admission;
import vantage.rules.capture.Limits;
import vantage.rules.capture.Move;

class ViewGuideTest {
    /** On the floating rig: level with the jug's middle, and a quarter of a turn apart. */
    private static final int SIDE = 48;

    private static final int NEXT_SIDE = 51;

    private final Bench floating = Bench.floating();

    @Test
    void theCoverageThatItClaimsIsTrue() {
        ViewGuide guide = guide(floating, Limits.STANDARD);
        Advice end = last(floating.follow(guide));
        double truth = floating.trueCoverage(guide.placedScans());
        assertThat(end.move().value().kind()).isEqualTo(Move.Kind.TARGET_MET);
        assertThat(truth).isGreaterThan(0.94);
        assertThat(end.coverage()).isCloseTo(truth, within(0.025));
        assertThat(guide.placedScans()).hasSizeLessThan(24).allMatch(scan -> error(floating, scan) < 0.7);
        assertThat(end.beliefs().stream().mapToDouble(Belief::weight).sum()).isCloseTo(1, within(1e-9));
    }

    @Test
    void theStoredScansRebuildTheSameAdviceOnAnyNumberOfThreads() {
        var limits = new Limits(0.95, 3, true);
        ViewGuide guide = guide(floating, limits);
        Advice end = last(floating.follow(guide));
        assertThat(end.move().value().kind()).isEqualTo(Move.Kind.BUDGET_SPENT);
        try (var one = new Workers(1)) {
            var rebuilt = new ViewGuide(floating.rig, limits, Guesser.NONE, one);
            guide.placedScans().forEach(scan -> floating.take(rebuilt, scan.stop()));
            assertThat(rebuilt.advise()).isEqualTo(end);
            guide.limit(Limits.STANDARD);
            rebuilt.limit(Limits.STANDARD);
            assertThat(rebuilt.advise()).isEqualTo(guide.advise());
        }
    }

    @Test
    void aBlockedStopIsNotAdvisedAgain() {
        ViewGuide guide = guide(floating, Limits.STANDARD);
        int first = guide.advise().move().value().stop();
        guide.block(first, "the arm is in the way");
        assertThat(guide.advise().move().value().stop()).isNotNegative().isNotEqualTo(first);
    }

    @Test
    void emptyAndMisplacedScansAreRefusedAndTeachNothing() {
        ViewGuide guide = guide(floating, Limits.STANDARD);
        assertThat(guide.add(0, OrientedPoints.NONE, null).value()).isEqualTo(Admission.EMPTY);
        assertThat(floating.take(guide, SIDE).value()).isEqualTo(Admission.ACCEPTED);
        double coverage = guide.advise().coverage();
        Pose pose = floating.jugFromCamera(SIDE + 1);
        assertThat(guide.add(SIDE + 1, floating.scan(100), pose).value()).isEqualTo(Admission.MISPLACED);
        assertThat(guide.placedScans()).extracting(PlacedScan::number).containsExactly(1);
        assertThat(guide.advise().coverage()).isEqualTo(coverage);
    }

    @Test
    void aRoughPoseIsRefined() {
        ViewGuide guide = guide(floating, Limits.STANDARD);
        guide.add(SIDE, floating.scan(SIDE), floating.jugFromCamera(SIDE));
        Pose rough = Pose.translation(new Vec3(3, 0, 4)).times(floating.jugFromCamera(SIDE + 1));
        guide.add(SIDE + 1, floating.scan(SIDE + 1), rough);
        assertThat(guide.placedScans()).hasSize(2).allMatch(scan -> error(floating, scan) < 0.5);
    }

    @Test
    void onATurntableTheJugIsTurnedOverOnceAndFoundAgain() {
        Bench bench = Bench.onTurntable();
        ViewGuide guide = guide(bench, Limits.STANDARD);
        List<Advice> all = bench.follow(guide);
        assertThat(all.stream().map(advice -> advice.move().value().kind()))
                .containsOnlyOnce(Move.Kind.TURN_OVER)
                .endsWith(Move.Kind.TARGET_MET);
        assertThat(guide.placedScans()).allMatch(scan -> error(bench, scan) < 1);
        assertThat(bench.trueCoverage(guide.placedScans())).isGreaterThan(0.93);
    }

    @Test
    void aJugTurnedBackAfterARefusedScanIsFoundByItsShape() {
        Bench bench = Bench.onTurntable();
        ViewGuide guide = guide(bench, Limits.STANDARD);
        IntStream.of(11, 0, 2).forEach(stop -> bench.take(guide, stop));
        guide.add(bench.rig.stops().size() - 1, OrientedPoints.NONE, null);
        assertThat(guide.add(7, bench.scan(1), bench.jugFromCamera(7)).value()).isEqualTo(Admission.ACCEPTED);
        assertThat(guide.placedScans()
                        .get(3)
                        .objectFromCamera()
                        .shift()
                        .distanceTo(bench.jugFromCamera(1).shift()))
                .isLessThan(4);
    }

    @Test
    void aJugThatMayNotBeHandledIsLeftShortAndSaysSo() {
        Bench bench = Bench.onTurntable();
        ViewGuide guide = guide(bench, new Limits(0.95, 100, false));
        Advice end = last(bench.follow(guide));
        assertThat(end.move().value().kind()).isEqualTo(Move.Kind.HELD_BACK);
        assertThat(end.coverage()).isLessThan(bench.trueCoverage(guide.placedScans()) + 0.03);
    }

    @Test
    void aTwinInTheLibraryIsBelievedAndCompletesTheModel() {
        ViewGuide guide = twoSidesWith("twin", JUG);
        assertThat(guide.advise().beliefs().get(0).name()).isEqualTo("twin");
        assertThat(guide.completion().models()).containsExactly("twin");
        List<Scan> scans =
                guide.placedScans().stream().map(ViewGuideTest::cleaned).toList();
        var settings = new FusionSettings(2.5, Closure.SOLID);
        Completion rest = guide.completion();
        Mesh guided = Fusion.fuse(scans, new Guide(rest.surface(), rest.spacing()), settings, WORKERS, Progress.UNHEARD)
                .mesh();
        Mesh plain = Fusion.fuse(scans, settings, WORKERS, Progress.UNHEARD).mesh();
        double measured = plain.area() - plain.filledArea();
        assertThat(guided.area() - guided.filledArea()).isCloseTo(measured, within(0.05 * measured));
        assertThat(shareOfJugNear(guided)).isGreaterThan(0.85).isGreaterThan(shareOfJugNear(plain) + 0.15);
    }

    @Test
    void aMisleadingModelIsSoonDisbelieved() {
        float[] corners = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1};
        var pyramid = new Mesh(new PointCloud(Vec3.ZERO, corners), new int[] {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3});
        ViewGuide guide = twoSidesWith("pyramid", pyramid);
        floating.take(guide, SIDE + 7);
        List<Belief> beliefs = guide.advise().beliefs();
        assertThat(beliefs.get(0).kind()).isIn(Guess.Kind.ROTATION, Guess.Kind.MIRROR);
        assertThat(beliefs).noneMatch(belief -> belief.kind() == Guess.Kind.LIBRARY && belief.weight() > 0.1);
        assertThat(guide.completion().models()).isEmpty();
    }

    private ViewGuide twoSidesWith(String name, Mesh model) {
        Method method = Methods.standard();
        Index index = method.open(Entries.of(method, Map.of(name, model), WORKERS));
        var guide = new ViewGuide(floating.rig, Limits.STANDARD, new LibraryGuesser(index), WORKERS);
        floating.take(guide, SIDE);
        floating.take(guide, NEXT_SIDE);
        return guide;
    }

    /** At its full density, in the object's frame. */
    private static Scan cleaned(PlacedScan placed) {
        Scan scan = new ScanPlacer(WORKERS)
                .clean(placed.points(), ScanPlacer.chooseSettings(List.of(Survey.of(placed.points()))))
                .scan();
        PointCloud found = scan.points();
        PointCloud facing = found.flipped(point -> found.normal(point).dot(found.position(point)) > 0);
        return new Scan(facing, Vec3.ZERO, true, scan.spacing(), scan.noise()).moved(placed.objectFromCamera());
    }

    private static double shareOfJugNear(Mesh mesh) {
        var tree = new TriangleTree(mesh);
        PointCloud truth = JUG.vertices().sample(1000).about(mesh.vertices().origin());
        var hit = new Hit();
        long near = IntStream.range(0, truth.size())
                .filter(point -> tree.closest(truth.x(point), truth.y(point), truth.z(point), 7, hit))
                .count();
        return (double) near / truth.size();
    }

    private static ViewGuide guide(Bench bench, Limits limits) {
        return new ViewGuide(bench.rig, limits, Guesser.NONE, WORKERS);
    }

    private static double error(Bench bench, PlacedScan scan) {
        Vec3 middle = scan.points().centroid();
        return scan.objectFromCamera()
                .apply(middle)
                .distanceTo(bench.jugFromCamera(scan.stop()).apply(middle));
    }

    private static Advice last(List<Advice> all) {
        return all.get(all.size() - 1);
    }
}
