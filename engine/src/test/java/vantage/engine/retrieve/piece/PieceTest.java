package vantage.engine.retrieve.piece;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.AreaSample;
import vantage.engine.mesh.Shapes;

class PieceTest {
    private static final int CELLS = 20;
    private static final int MIDDLE = (CELLS + 1) * (CELLS + 1) / 2;

    @Test
    void theSizeOfABallIsItsRadiusHoweverCrowdedOneSideIs() {
        PointCloud even = AreaSample.of(Shapes.ball(10), 4000).places();
        PointCloud cap = even.filter(point -> even.z(point) > 0.6);

        Piece piece = Piece.of(PointCloud.joined(List.of(even, cap, cap, cap, cap)));

        assertThat(piece.size()).isCloseTo(1, within(0.02));
    }

    @Test
    void aSupportLeavesOutTheFarSideOfAWall() {
        Piece shell = Pebbles.pieceOf(Shapes.shell(8, 0.1));
        Support support = new Support(shell.points(), 0.5).about(0);
        double own = shell.points().position(0).length();

        assertThat(support.count()).isGreaterThan(20);
        for (int point : support.points()) {
            assertThat(shell.points().position(point).length()).isCloseTo(own, within(0.04));
        }
    }

    @ParameterizedTest
    @CsvSource({"0.4, 0.4, 1", "0.4, 0, 0.75", "0.4, -0.4, 0.5", "0, -0.4, 0.25", "-0.4, -0.4, 0"})
    void aQuadricGivesBackItsCurvatures(double alongX, double alongY, double shapeIndex) {
        Curvature found = Curvature.of(middleOf((x, y) -> -(alongX * x * x + alongY * y * y) / 2, 0.5));

        assertThat(found.shapeIndex()).isCloseTo(shapeIndex, within(0.02));
        assertThat(found.mean() / 0.5).isCloseTo((alongX + alongY) / 2, within(0.01));
        assertThat(found.gaussian() / 0.25).isCloseTo(alongX * alongY, within(0.01));
        if (alongX > alongY) {
            assertThat(Math.abs(found.sharpest().x())).isGreaterThan(0.99);
        }
    }

    @Test
    void theAxesOfATroughRunAlongItAcrossItAndOutOfIt() {
        Axes axes = Axes.of(middleOf((x, y) -> y * y, 0.8), distance -> 1);

        assertThat(Math.abs(axes.x().x())).isGreaterThan(0.99);
        assertThat(axes.x().cross(axes.y()).distanceTo(Vec3.Z)).isLessThan(0.05);
        assertThat(axes.middle()).isStrictlyBetween(axes.thinnest(), axes.widest());
    }

    private static Support middleOf(DoubleBinaryOperator height, double radius) {
        return new Support(Shapes.sheet(CELLS, height).withVertexNormals().vertices(), radius).about(MIDDLE);
    }
}
