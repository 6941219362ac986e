package vantage.engine.retrieve.curves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.Shapes;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Match;
import vantage.engine.retrieve.Query;
import vantage.engine.retrieve.Sitter;
import vantage.engine.retrieve.Wireframe;
import vantage.engine.retrieve.views.Posed;
import vantage.engine.retrieve.views.Pots;
import vantage.engine.work.Workers;

class WireTest {
    @Test
    void theFirstFrameOfASquatMugStandsItOnItsAxis() {
        Mesh squat = Shapes.bent(Pots.mug(), at -> new Vec3(at.x(), at.y(), 0.8 * at.z()));
        var wire = new Wire(new Wireframe(Sections.of(squat, 4, 3).curves().stream()
                .map(curve -> curve.stream().map(Pots::elsewhere).toList())
                .toList()));

        Vec3 axis = Pots.elsewhere(Vec3.Z).minus(Pots.elsewhere(Vec3.ZERO)).unit();

        assertThat(Math.abs(
                        Frames.of(wire).get(0).queryFromScaled().rotate(axis).z()))
                .isGreaterThan(0.999);
    }

    @Test
    void aPathTurnsWhereTwoCurvesCrossWithoutACommonCorner() {
        var wire = new Wire(new Wireframe(
                List.of(List.of(Vec3.X.times(-1), Vec3.X), List.of(new Vec3(0, -1, 0.01), new Vec3(0, 1, 0.01)))));

        List<Vec3> path = wire.path(0, wire.nodes.size() - 1, 9);

        assertThat(path).hasSize(9);
        assertThat(path.get(4).length()).isLessThan(0.07);
        assertThat(Wire.length(path)).isCloseTo(2, within(0.15));
    }

    @Test
    void discsFindTheNearestPlaceOnABall() {
        var discs = new Discs(
                ByteBuffer.wrap(Discs.describe(new Posed(Shapes.bent(Shapes.ball(10), at -> at.times(0.8))))));

        for (int k = 0; k < 50; k++) {
            Vec3 direction = Sitter.direction(k, 50);
            assertThat(discs.nearest(direction.times(0.85)).distanceTo(direction.times(0.8)))
                    .isLessThan(0.06);
        }
    }

    @Test
    void aStraightLineOrAPointIsAPoorQueryAndNoFault() {
        try (var workers = new Workers(1)) {
            var method = new CurveMatching();
            Index index = method.open(
                    Entries.of(method, Map.of("needle", Pots.thrown(z -> 0.02), "beaker", Pots.beaker()), workers));

            assertThat(index.search(Query.of(new Wireframe(List.of(List.of(Vec3.X, Vec3.Y)))), 2, workers))
                    .extracting(Match::name)
                    .containsExactly("needle", "beaker");
            assertThat(index.search(Query.of(new Wireframe(List.of(List.of(Vec3.X, Vec3.X)))), 2, workers))
                    .extracting(Match::score)
                    .containsOnly(0.0);
        }
    }
}
