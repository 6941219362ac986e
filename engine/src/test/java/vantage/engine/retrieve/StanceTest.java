package vantage.engine.retrieve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;

class StanceTest {
    private static final int SIDES = 24;

    @Test
    void aModelThatLiesAskewIsStoodOnItsBase() {
        for (double radians : new double[] {1, 2.3, 4}) {
            Pose askew = Pose.rotation(new Vec3(1, 1, 0).unit(), radians);
            assertThat(Stance.of(cone(askew)).up().dot(askew.rotate(Vec3.Z))).isGreaterThan(0.99);
        }
    }

    @Test
    void oneThatIsAlreadyStoodOnItsPointStaysSo() {
        assertThat(Stance.of(cone(Pose.rotation(Vec3.X, Math.PI / 2))).up().y()).isGreaterThan(0.99);
    }

    /** Before it is posed, its point is up the z axis. */
    private static Mesh cone(Pose pose) {
        float[] places = new float[3 * (SIDES + 2)];
        for (int side = 0; side < SIDES; side++) {
            Pose.rotation(Vec3.Z, 2 * Math.PI * side / SIDES).rotate(Vec3.X).writeTo(places, side);
        }
        Vec3.Z.times(3).writeTo(places, SIDES);
        int[] corners = IntStream.range(0, SIDES)
                .flatMap(side -> IntStream.of(SIDES, side, (side + 1) % SIDES, SIDES + 1, (side + 1) % SIDES, side))
                .toArray();
        return new Mesh(new PointCloud(Vec3.ZERO, places).moved(pose), corners);
    }
}
