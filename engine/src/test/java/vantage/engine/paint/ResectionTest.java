package vantage.engine.paint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.engine.math.Vec3;
import vantage.engine.paint.Resection.Doubtful;
import vantage.engine.paint.Resection.Pick;
import vantage.engine.paint.Resection.Placed;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Lens;
import vantage.engine.photo.Projector;

class ResectionTest {
    private static final Vec3 FAR_AWAY = new Vec3(5e5, -4e6, 100);
    private static final Vec3 SOLID = new Vec3(1, 1, 1);
    private static final Vec3 FLAT = new Vec3(1, 1, 0);
    private static final Vec3 SLANTING = new Vec3(1, -2, 2);

    @ParameterizedTest(name = "focal length {0}, seed {1}")
    @CsvSource({"2000, 1", "3500, 2", "9000, 3", "20000, 4"})
    void placesACameraOfUnknownFocalLength(double focal, long seed) {
        var random = new Random(seed);
        Camera truth = camera(focal, new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()));

        var placed = (Placed) place(OptionalDouble.empty(), picks(truth, SOLID, 8, seed));

        assertThat(placed.errorPixels()).isBetween(0.3, 3.0);
        // A longer lens shows less perspective to measure itself by.
        assertThat(placed.camera().lens().fx()).isCloseTo(focal, withinPercentage(focal / 1000));
        Projector found = placed.camera().projector();
        for (Pick other : picks(truth, SOLID, 20, seed + 100)) {
            found.project(other.onModel());
            assertThat(Math.hypot(found.column() - other.column(), found.row() - other.row()))
                    .isLessThan(15);
        }
    }

    @Test
    void aFlatPanelSeenSquarelyNeedsItsFocalLength() {
        List<Pick> picks = picks(camera(3500, Vec3.Z), FLAT, 10, 1);

        assertThat(place(OptionalDouble.empty(), picks)).isInstanceOf(Doubtful.class);
        assertThat(place(OptionalDouble.of(3450), picks)).isInstanceOf(Placed.class);
        assertThat(place(OptionalDouble.empty(), picks(camera(3500, SLANTING), FLAT, 10, 1)))
                .isInstanceOf(Placed.class);
    }

    @Test
    void picksThatSettleNothingAreDoubted() {
        Camera truth = camera(3500, SLANTING);
        List<Pick> repeated = new ArrayList<>(picks(truth, SOLID, 4, 1));
        repeated.addAll(picks(truth, SOLID, 4, 1));
        List<Pick> onOnePixel = picks(truth, SOLID, 8, 1).stream()
                .map(pick -> new Pick(pick.onModel(), 7, 7))
                .toList();

        assertThat(List.of(
                        picks(truth, new Vec3(1, 0.005, 0.005), 8, 1),
                        picks(truth, SOLID.times(0.01), 8, 1),
                        picks(truth, SOLID, 5, 1),
                        repeated,
                        onOnePixel))
                .allSatisfy(picks ->
                        assertThat(place(OptionalDouble.empty(), picks)).isInstanceOf(Doubtful.class));
    }

    @Test
    void namesAWrongPick() {
        List<Pick> picks = picks(camera(3500, SLANTING), SOLID, 8, 1);
        picks.set(
                2,
                new Pick(
                        picks.get(2).onModel(),
                        picks.get(2).column(),
                        picks.get(2).row() + 70));

        assertThat(place(OptionalDouble.empty(), picks))
                .isEqualTo(new Doubtful("point 3 does not agree with the others"));
    }

    private static Resection.Result place(OptionalDouble focal, List<Pick> picks) {
        return Resection.place(4000, 3000, focal, picks);
    }

    private static Camera camera(double focal, Vec3 from) {
        Vec3 eye = FAR_AWAY.plus(from.unit().times(1 + focal / 900));
        return Camera.looking(Lens.pinhole(4000, 3000, focal), eye, FAR_AWAY, Vec3.Y);
    }

    /** In a box of this half size, each off by a pixel or two. */
    private static List<Pick> picks(Camera camera, Vec3 box, int count, long seed) {
        var random = new Random(seed);
        Projector projector = camera.projector();
        List<Pick> picks = new ArrayList<>();
        while (picks.size() < count) {
            Vec3 point = FAR_AWAY.plus(new Vec3(
                    box.x() * random.nextDouble(-1, 1),
                    box.y() * random.nextDouble(-1, 1),
                    box.z() * random.nextDouble(-1, 1)));
            if (projector.project(point)) {
                picks.add(new Pick(
                        point,
                        projector.column() + 1.5 * random.nextGaussian(),
                        projector.row() + 1.5 * random.nextGaussian()));
            }
        }
        return picks;
    }
}
