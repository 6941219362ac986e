package vantage.engine.simplify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.Shapes;
import vantage.engine.work.Workers;

class SurfaceDistanceTest {
    @AutoClose
    private final Workers workers = new Workers(2);

    private final Mesh flat = Shapes.sheet(7, (x, y) -> 0);

    @Test
    void aRampGivesTheFiguresOfAnEvenSpreadHoweverItIsMeshed() {
        Mesh ramp = Shapes.bent(flat, p -> {
            double x = p.x() * p.x() * p.x();
            return new Vec3(x, p.y(), (x + 1) / 2);
        });
        Mesh elsewhere = ramp.withVertices(ramp.vertices().about(new Vec3(5, 6, 7)));

        SurfaceDistance way = SurfaceDistance.oneWay(elsewhere, flat, workers);

        assertThat(way.mean()).isCloseTo(0.5, within(0.003));
        assertThat(way.percentile95()).isCloseTo(0.95, within(0.003));
        assertThat(way.max()).isCloseTo(1, within(0.003));
    }

    @Test
    void aLostPartShowsInOneDirection() {
        Mesh half = Shapes.bent(flat, p -> new Vec3(p.x() / 2, p.y(), 0));
        SurfaceDistance distance = SurfaceDistance.between(flat, half, workers);

        assertThat(SurfaceDistance.oneWay(half, flat, workers).max()).isLessThan(1e-6);
        assertThat(distance.mean()).isCloseTo(0.125, within(0.003));
        assertThat(distance.percentile95()).isCloseTo(0.45, within(0.005));
        assertThat(distance.max()).isCloseTo(0.5, within(0.003));
    }
}
