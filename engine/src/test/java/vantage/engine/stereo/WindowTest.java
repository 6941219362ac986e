package vantage.engine.stereo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

class WindowTest {
    private static final int SIDE = 120;

    @Test
    void theCostIsThatOfProjectingEachPixelThroughThePlane() {
        var random = new SplittableRandom(1);
        Plate own = waves(Pose.IDENTITY);
        Plate other = waves(Pose.looking(new Vec3(0.3, 0.1, 0), new Vec3(0, 0, 4), new Vec3(0.2, -1, 0)));
        var window = new Window(own, List.of(other), Window.FULL);
        int telling = 0;
        for (int trial = 0; trial < 200; trial++) {
            int column = random.nextInt(45, 75);
            int row = random.nextInt(45, 75);
            var plane =
                    new Vec3(random.nextDouble(-0.2, 0.2), random.nextDouble(-0.2, 0.2), random.nextDouble(0.2, 0.3));
            double expected = Math.min(Window.UNLIKE, plainCost(own, other, column, row, plane));
            telling += expected < Window.UNLIKE ? 1 : 0;

            assertThat(window.moveTo(column, row)).isTrue();
            assertThat((double) window.cost((float) plane.x(), (float) plane.y(), (float) plane.z()))
                    .isCloseTo(expected, within(0.005));
        }
        assertThat(telling).isGreaterThan(50);
    }

    private static Plate waves(Pose modelFromCamera) {
        float[] grey = new float[SIDE * SIDE];
        for (int cell = 0; cell < grey.length; cell++) {
            int row = cell / SIDE;
            grey[cell] = (float) (128 + 40 * Math.sin(0.3 * (cell % SIDE)) + 30 * Math.sin(0.2 * row));
        }
        return new Plate(new Grid(SIDE, SIDE, 200, 60, 60, modelFromCamera), grey);
    }

    private static double plainCost(Plate own, Plate other, int column, int row, Vec3 plane) {
        double total = 0;
        Vec3 sums = Vec3.ZERO;
        Vec3 products = Vec3.ZERO;
        for (int y = row - 3; y <= row + 3; y++) {
            for (int x = column - 3; x <= column + 3; x++) {
                var ray = new Vec3(own.grid().slopeX(x), own.grid().slopeY(y), 1);
                Vec3 seen = own.grid().towards(other.grid()).apply(ray.times(1 / ray.dot(plane)));
                Vec3 pixel = seen.times(200 / seen.z());
                double mine = own.grey()[y * SIDE + x];
                double theirs = Plate.between(other.grey(), SIDE, (float) pixel.x() + 60, (float) pixel.y() + 60);
                double weight = Math.exp(-Math.floor(Math.abs(mine - own.grey()[row * SIDE + column])) / 30);
                total += weight;
                sums = sums.plus(new Vec3(mine, theirs, 0).times(weight));
                products = products.plus(new Vec3(mine * mine, theirs * theirs, mine * theirs).times(weight));
            }
        }
        Vec3 spread = products.minus(
                new Vec3(sums.x() * sums.x(), sums.y() * sums.y(), sums.x() * sums.y()).times(1 / total));
        return 1 - spread.z() / Math.sqrt(spread.x() * spread.y());
    }
}
