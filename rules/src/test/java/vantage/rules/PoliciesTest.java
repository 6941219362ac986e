package vantage.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.DoublePredicate;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import vantage.rules.alignment.AlignmentPolicy;
import vantage.rules.change.ChangePolicy;
import vantage.rules.frames.FramePolicy;
import vantage.rules.handback.HandBackPolicy;
import vantage.rules.photo.PhotoPolicy;
import vantage.rules.processing.ProcessingPolicy;
import vantage.rules.scene.ScenePolicy;

/** The limits that geometry asks a policy for in mid-work, where there is no ruling to record. */
class PoliciesTest {
    static Stream<Arguments> limits() {
        return Stream.of(
                limit("a pose was refined", moved -> AlignmentPolicy.STANDARD.isMerelyRefined(moved, 2), 5.9, 6),
                limit("a mesh goes round", ChangePolicy.STANDARD::goesRound, 0.09, 0.1),
                limit("a unit is not too large", unit -> FramePolicy.STANDARD.isSameUnit(unit, 1), 1.29, 1.3),
                limit("a unit is not too small", unit -> FramePolicy.STANDARD.isSameUnit(unit, 1), 0.77, 0.76),
                limit(
                        "each frame is tracked",
                        frames -> FramePolicy.STANDARD.trackingStep((int) frames) == 1,
                        600,
                        601),
                limit("a copy is in reach", off -> off <= HandBackPolicy.STANDARD.reachOfACopy(250), 1, 1.01),
                limit("marks meet", PhotoPolicy.STANDARD::marksMeet, 0.005, 0.0051),
                limit("a lens is centred", PhotoPolicy.STANDARD::isCentred, 0.119, 0.12),
                limit("a stack has a surface", cells -> PhotoPolicy.STANDARD.givesASurface((long) cells), 64, 63),
                limit(
                        "a scan is thinned",
                        size -> ProcessingPolicy.STANDARD.isTooLargeToSearch((long) size),
                        12e6 + 1,
                        12e6),
                limit("a table is the same", degrees -> ScenePolicy.STANDARD.isSameTable(cosine(degrees)), 9.8, 10.1),
                limit(
                        "an axis is the file's",
                        degrees -> ScenePolicy.STANDARD.isAlongAnAxis(cosine(degrees)),
                        14.9,
                        15.1));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("limits")
    void aLimitHoldsOnOneSideOnly(String name, DoublePredicate holds, double within, double beyond) {
        assertThat(holds.test(within)).isTrue();
        assertThat(holds.test(beyond)).isFalse();
    }

    private static Arguments limit(String name, DoublePredicate holds, double within, double beyond) {
        return Arguments.of(name, holds, within, beyond);
    }

    private static double cosine(double degrees) {
        return Math.cos(Math.toRadians(degrees));
    }
}
