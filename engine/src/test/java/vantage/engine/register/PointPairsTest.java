package vantage.engine.register;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

class PointPairsTest {
    private static final List<Vec3> TRIANGLE = List.of(Vec3.ZERO, new Vec3(4, 0, 0), new Vec3(0, 3, 0));

    @Test
    void threeExactPairsGiveAnyPoseBackAndNeverItsMirrorImage() {
        var random = new SplittableRandom(1);
        for (int trial = 0; trial < 200; trial++) {
            Pose truth = Pose.translation(point(random).times(1e4))
                    .times(Pose.rotation(point(random).unit(), random.nextDouble(Math.PI)));
            List<Vec3> from = Stream.generate(() -> point(random)).limit(3).toList();

            PointPairs pairs =
                    PointPairs.between(from, from.stream().map(truth::apply).toList());

            Vec3 probe = point(random);
            assertThat(pairs.toFromFrom().apply(probe).distanceTo(truth.apply(probe)))
                    .isLessThan(0.01);
            assertThat(pairs.miss()).isLessThan(0.001);
        }
    }

    @Test
    void theEvidenceShowsPointsInALineAndPartnersThatDoNotMatch() {
        List<Vec3> line = List.of(Vec3.ZERO, Vec3.X, Vec3.X.times(5));

        assertThat(PointPairs.between(TRIANGLE, TRIANGLE).breadth()).isCloseTo(2.4, within(1e-9));
        assertThat(PointPairs.between(line, line).breadth()).isZero();
        assertThat(PointPairs.between(
                                TRIANGLE,
                                TRIANGLE.stream().map(at -> at.times(2)).toList())
                        .miss())
                .isGreaterThan(2);
    }

    private static Vec3 point(SplittableRandom random) {
        return new Vec3(random.nextDouble(-100, 100), random.nextDouble(-100, 100), random.nextDouble(-100, 100));
    }
}
