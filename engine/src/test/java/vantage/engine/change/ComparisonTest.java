package vantage.engine.change;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.Shapes;
import vantage.engine.work.Workers;

class ComparisonTest {
    private static final Workers WORKERS = new Workers(2);
    private static final Pose NUDGE =
            Pose.translation(new Vec3(0.004, -0.003, 0.005)).times(Pose.rotation(new Vec3(1, 2, 3), 0.01));
    private static final Mesh BALL = Shapes.ball(50);

    @AfterAll
    static void stop() {
        WORKERS.close();
    }

    @Test
    void aSliceOffABallHasTheVolumeOfItsCap() {
        double depth = 0.2;
        Comparison comparison =
                compare(BALL, Shapes.bent(BALL, at -> new Vec3(at.x(), Math.min(at.y(), 1 - depth), at.z())));
        Change change = comparison.beyond(0.002);
        assertThat(change.volumeLost()).isCloseTo(Math.PI * depth * depth * (1 - depth / 3), withinPercentage(3));
        assertThat(change.volumeGained()).isLessThan(1e-4);
        assertThat(change.share()).isCloseTo(depth / 2, withinPercentage(5));
        assertThat(comparison.distance(1)).isCloseTo(depth, withinPercentage(2));
    }

    @Test
    void erosionOfNearlyHalfTheSurfaceIsNotSharedOutByTheFit() {
        Mesh before = rough(Shapes.rippledBall(50, 0.1), at -> 0, 1);
        Comparison comparison = compare(
                before, rough(Shapes.rippledBall(50, 0.1), at -> at.unit().x() > 0.1 ? -0.01 : 0, 2));
        Pose left = comparison.beforeFromAfter().times(NUDGE);
        assertThat(left.shift().length() + left.radians()).isLessThan(0.0005);
        assertThat(comparison.noise()).isBetween(0.0003, 0.0009);
        assertThat(comparison.beyond(3 * comparison.noise()).share()).isCloseTo(0.45, within(0.03));
    }

    @Test
    void noiseAloneIsNoChange() {
        Comparison comparison = compare(rough(BALL, at -> 0, 1), rough(BALL, at -> 0, 2));
        Change change = comparison.beyond(3 * comparison.noise());
        assertThat(change.share()).isLessThan(0.002);
        assertThat(change.volumeLost()).isLessThan(1e-4);
    }

    @Test
    void whatWasFilledOrNotScannedIsNotCalledLost() {
        Mesh flattened = Shapes.filledWhere(
                Shapes.bent(BALL, at -> new Vec3(at.x(), Math.min(at.y(), 0.8), at.z())), at -> at.y() > 0.79);
        Mesh wall = Shapes.shell(30, 0.02);
        for (Comparison comparison : new Comparison[] {
            compare(BALL, flattened), compare(BALL, lowerPart(BALL)), compare(wall, Shapes.ball(30))
        }) {
            assertThat(comparison.beyond(0.002)).isEqualTo(new Change(0, 0, 0));
            assertThat(comparison.comparedShare()).isLessThan(0.91);
        }
    }

    @Test
    void anOpenReliefFarFromTheOriginShowsItsPitAndItsCrust() {
        Vec3 site = new Vec3(500_000, 4_500_000, 100);
        Mesh flat = Shapes.sheet(100, (x, y) -> 0);
        Vec3 middle = flat.vertices().bounds().centre();
        Mesh later = Shapes.bent(
                flat,
                at -> at.plus(Vec3.Z.times(
                        bell(at, middle.plus(Vec3.X.times(0.2))) - 2 * bell(at, middle.minus(Vec3.X.times(0.2))))));
        Change change = new Comparison(moved(flat, Pose.translation(site)), later, Pose.translation(site), WORKERS)
                .beyond(1e-4);
        double volumeOfABell = 0.02 * Math.PI * 0.06 * 0.06;
        assertThat(change.volumeLost()).isCloseTo(2 * volumeOfABell, withinPercentage(5));
        assertThat(change.volumeGained()).isCloseTo(volumeOfABell, withinPercentage(5));
    }

    private static double bell(Vec3 at, Vec3 centre) {
        return 0.02 * Math.exp(-Math.pow(at.distanceTo(centre) / 0.06, 2));
    }

    private static Comparison compare(Mesh before, Mesh after) {
        return new Comparison(before, moved(after, NUDGE), Pose.IDENTITY, WORKERS);
    }

    private static Mesh moved(Mesh mesh, Pose pose) {
        return mesh.withVertices(mesh.vertices().moved(pose));
    }

    private static Mesh rough(Mesh mesh, ToDoubleFunction<Vec3> growth, long seed) {
        var random = new Random(seed);
        return Shapes.bent(
                mesh, at -> at.plus(at.unit().times(growth.applyAsDouble(at) + 0.0006 * random.nextGaussian())));
    }

    private static Mesh lowerPart(Mesh mesh) {
        return new Mesh(
                mesh.vertices(),
                IntStream.range(0, mesh.triangleCount())
                        .filter(triangle -> Shapes.centre(mesh, triangle).y() < 0.5)
                        .flatMap(triangle -> IntStream.range(0, 3).map(corner -> mesh.corner(triangle, corner)))
                        .toArray());
    }
}
