package vantage.engine.survey;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.survey.Constellation.Tie;

class ConstellationTest {
    private static final int STOPS = 24;
    private static final double[] ELEVATIONS = {10, 35, -20};

    /** The last ring is of the object turned over, so its pictures are upside down. */
    @ParameterizedTest
    @ValueSource(doubles = {1, 0.75, 1.35})
    void bearingsSurviveAFalseOverlapATurnedObjectAndAWrongFocalLength(double swing) {
        List<Tie> ties = new ArrayList<>();
        for (int at = 0; at < 3 * STOPS; at++) {
            ties.add(tie(at, at / STOPS * STOPS + (at + 1) % STOPS, swing));
            if (at >= STOPS) {
                ties.add(tie(at % STOPS, at, swing));
            }
        }
        ties.add(new Tie(3, 15, new Overlap(40, Pose.IDENTITY)));
        var constellation = new Constellation(3 * STOPS + 1, ties);

        Map<Integer, Bearing> bearings = constellation.bearings(0);

        assertThat(constellation.groups()).map(List::size).containsExactly(3 * STOPS, 1);
        bearings.forEach((at, bearing) -> {
            assertThat(bearing.elevation()).isCloseTo(ELEVATIONS[at / STOPS], within(4.0));
            assertThat(Math.IEEEremainder(bearing.azimuth() - 15 * at, 360)).isCloseTo(0, within(6.0));
        });
    }

    /** A wrong focal length changes how far a camera seems to swing, but not how far it rolls. */
    private static Tie tie(int first, int second, double swing) {
        Pose turn = cameraFromObject(second).times(cameraFromObject(first).inverse());
        return new Tie(first, second, new Overlap(100, turn).widened(swing));
    }

    private static Pose cameraFromObject(int at) {
        double round = Math.toRadians(15 * at);
        double up = Math.toRadians(ELEVATIONS[at / STOPS]);
        var eye = new Vec3(Math.cos(up) * Math.cos(round), Math.cos(up) * Math.sin(round), Math.sin(up));
        return Pose.looking(Vec3.ZERO, eye.times(-1), Vec3.Z.times(Math.signum(up)))
                .inverse();
    }
}
