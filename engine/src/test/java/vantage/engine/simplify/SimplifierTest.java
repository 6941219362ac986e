package vantage.engine.simplify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Adjacency;
import vantage.engine.mesh.Hit;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.Shapes;
import vantage.engine.mesh.TriangleTree;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

class SimplifierTest {
    @AutoClose
    private final Workers workers = new Workers(3);

    @ParameterizedTest
    @ValueSource(ints = {4, 20, 300, 5_000})
    void aClosedSurfaceStaysClosedAndFacesOutwards(int budget) {
        Mesh simplified = simplify(Shapes.rippledBall(30, 0.02), budget);

        assertThat(simplified.triangleCount()).isEqualTo(budget);
        assertThat(simplified.vertices().size()).isEqualTo(budget / 2 + 2);
        assertThat(openEdges(simplified)).isEmpty();
        Vec3 inside = simplified.vertices().centroid();
        assertThat(triangles(simplified))
                .allMatch(t ->
                        simplified.normal(t).dot(Shapes.centre(simplified, t).minus(inside)) > 0);
    }

    @Test
    void aMeshWithinBudgetIsLeftAlone() {
        Mesh ball = Shapes.ball(4);
        assertThat(simplify(ball, ball.triangleCount())).isSameAs(ball);
    }

    @Test
    void aVertexWithoutAPlaceIsRefused() {
        Mesh broken = Shapes.bent(Shapes.ball(4), p -> p.z() == 1 ? p.times(Double.NaN) : p);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> simplify(broken, 20))
                .withMessageContaining("finite");
    }

    @Test
    void aCubeLosesNothing() {
        Mesh cube = Shapes.cube(20);
        assertThat(SurfaceDistance.between(cube, simplify(cube, 12), workers).max())
                .isLessThan(1e-6);
    }

    @Test
    void aBallDoesNotShrink() {
        Mesh ball = Shapes.ball(40);
        // 1,000 equal triangles with their corners on the sphere would sink 0.0036 below it on average.
        assertThat(SurfaceDistance.between(ball, simplify(ball, 1_000), workers).mean())
                .isLessThan(0.0025);
    }

    @Test
    void rimsKeepTheirCourse() {
        Mesh simplified = simplify(Shapes.sheet(60, (x, y) -> 0.1 * Math.sin(3 * x) * Math.cos(4 * y)), 300);

        assertThat(triangles(simplified).stream()
                        .mapToDouble(t -> simplified.areaVector(t).z())
                        .sum())
                .isCloseTo(4, within(1e-5));
        assertThat(triangles(simplified)).allMatch(t -> simplified.normal(t).z() > 0);
    }

    @Test
    void theFacesOfAThinWallDoNotCross() {
        Mesh greedy = Shapes.bent(Shapes.rippledBall(50, 0.15), p -> p.plus(new Vec3(3, 0, 0)));
        Mesh simplified = simplify(Shapes.joined(Shapes.shell(40, 0.004), greedy), 11_000);

        var tree = new TriangleTree(simplified);
        var hit = new Hit();
        assertThat(Shapes.points(Shapes.ball(40)))
                .allMatch(d -> tree.firstHit(0, 0, 0, d.x(), d.y(), d.z(), 2, hit)
                        && simplified.normal(hit.triangle()).dot(d) < 0);
    }

    @ParameterizedTest
    @ValueSource(ints = {3_000, 600, 30})
    void filledSurfaceNeverBecomesMeasured(int budget) {
        Mesh sheet = Shapes.filledWhere(
                Shapes.sheet(80, (x, y) -> 0),
                p -> Math.sin(5 * p.x()) * Math.sin(4 * p.y()) > 0.6 || p.distanceTo(new Vec3(0.3, -0.3, 0)) < 0.01);
        Mesh simplified = simplify(sheet, budget);

        var tree = new TriangleTree(simplified);
        var hit = new Hit();
        assertThat(triangles(sheet)).filteredOn(sheet::isTriangleFilled).allMatch(t -> {
            Vec3 p = Shapes.centre(sheet, t).plus(new Vec3(1e-4, 3e-4, 0));
            return tree.closest(p.x(), p.y(), p.z(), 9, hit) && simplified.isTriangleFilled(hit.triangle());
        });
    }

    @Test
    void theBorderOfFilledSurfaceStaysPut() {
        Mesh ball = Shapes.filledWhere(Shapes.ball(50), p -> p.z() > 0.6);
        Mesh simplified = simplify(ball, 2_000);

        assertThat(simplified.filledArea() / ball.filledArea()).isBetween(0.995, 1.03);
    }

    @Test
    void looseTrianglesAreJoinedFirst() {
        assertThat(openEdges(simplify(Shapes.unwelded(Shapes.ball(12)), 200))).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 50, 2_000})
    void theBudgetHoldsWhateverTheInput(int budget) {
        Mesh point = Shapes.bent(Shapes.ball(15), p -> Vec3.ZERO);
        Mesh line = Shapes.bent(Shapes.ball(15), p -> Vec3.X.times(p.x()));
        for (Mesh mesh : List.of(Shapes.tangle(3_000, budget), dust(800), point, line)) {
            Mesh simplified = simplify(mesh, budget);

            assertThat(simplified.triangleCount()).isLessThanOrEqualTo(budget);
            assertThat(Shapes.points(simplified)).allMatch(p -> Double.isFinite(p.length()));
        }
    }

    @Test
    void dustGoesBeforeTheObjectDoes() {
        Mesh ball = Shapes.ball(30);
        Mesh simplified = simplify(Shapes.joined(ball, dust(2_000)), 4_000);

        assertThat(SurfaceDistance.oneWay(ball, simplified, workers).max()).isLessThan(0.02);
    }

    @Test
    void theResultDependsOnNeitherThreadsNorPlace() {
        Mesh ball = Shapes.rippledBall(30, 0.1);
        var far = new Vec3(4e6, 5e6, 0);
        Mesh near = simplify(ball, 1_000);
        try (var one = new Workers(1)) {
            Mesh moved = Simplifier.simplify(
                    ball.withVertices(ball.vertices().moved(Pose.translation(far))), 1_000, one, Progress.UNHEARD);

            assertThat(moved.corners()).isEqualTo(near.corners());
            assertThat(Shapes.points(moved)).isEqualTo(Shapes.points(near));
            assertThat(moved.vertices().origin()).isEqualTo(far);
        }
    }

    private Mesh simplify(Mesh mesh, int budget) {
        return Simplifier.simplify(mesh, budget, workers, Progress.UNHEARD);
    }

    /** Tiny tetrahedra, which no sound collapse can shrink. */
    private static Mesh dust(int specks) {
        int[] faces = {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3};
        List<Vec3> tips = List.of(Vec3.ZERO, Vec3.X, Vec3.Y, Vec3.Z);
        float[] xyz = new float[12 * specks];
        for (int vertex = 0; vertex < 4 * specks; vertex++) {
            tips.get(vertex % 4)
                    .plus(new Vec3(vertex / 4 * 2, 0, 2_000))
                    .times(1e-3)
                    .writeTo(xyz, vertex);
        }
        return new Mesh(
                new PointCloud(Vec3.ZERO, xyz),
                IntStream.range(0, 12 * specks)
                        .map(at -> at / 12 * 4 + faces[at % 12])
                        .toArray());
    }

    private static List<Integer> triangles(Mesh mesh) {
        return IntStream.range(0, mesh.triangleCount()).boxed().toList();
    }

    private static IntStream openEdges(Mesh mesh) {
        return IntStream.of(Adjacency.twins(mesh.corners(), mesh.vertices().size()))
                .filter(twin -> twin == Adjacency.NONE);
    }
}
