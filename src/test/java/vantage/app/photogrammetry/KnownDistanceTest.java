package vantage.app.photogrammetry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.app.BadInputException;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Lens;

/** Two cameras stand 2 apart. The marks are of (0, 0, 10) and (0, 3, 10). */
class KnownDistanceTest {
    private static final Lens LENS = Lens.pinhole(1000, 1000, 1000);
    private static final Map<String, Camera> CAMERAS = Map.of(
            "images/shot 1.jpg", new Camera(LENS, Pose.IDENTITY),
            "images/b.JPG", new Camera(LENS, Pose.translation(new Vec3(-2, 0, 0))));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shot 1.jpg 500 500; b.jpg 300 500      | shot 1.jpg 500 800; b.jpg 300 800         | 20
            shot 1.jpg: 500, 500; b.jpg: 300, 500; | images/b.JPG 300,0 800,0 ; shot 1.jpg 500 800 | 20
            shot 1.jpg                             | b.jpg                                     | 30
            -1 0 0                                 | 3.0, 0, 3e0                               | 12
            shot 1.jpg                             | shot 1.jpg 500 500; b.jpg 300 500         | 6
            """)
    void eachKindOfEndGivesTheFactor(String from, String to, double factor) {
        assertThat(KnownDistance.parse(from, to, 60).measure(CAMERAS).factor()).isCloseTo(factor, within(1e-9));
    }

    @Test
    void aPointWithDecimalCommasCountsAsPicked() {
        assertThat(KnownDistance.parse(" 1,5 -2 3,25", "b.jpg", 60).picked()).containsExactly(new Vec3(1.5, -2, 3.25));
    }

    @Test
    void aShortDistanceIsLessCertain() {
        String from = "shot 1.jpg 500 500; b.jpg 300 500";

        assertThat(KnownDistance.parse(from, "shot 1.jpg 500 530; b.jpg 300 530", 6)
                        .measure(CAMERAS)
                        .uncertainty())
                .isGreaterThan(5
                        * KnownDistance.parse(from, "shot 1.jpg 500 800; b.jpg 300 800", 60)
                                .measure(CAMERAS)
                                .uncertainty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            b.jpg 300 500                     | does not fix an end
            b.jpg 300 500; shot 1.jpg         | does not fix an end
            ;                                 | does not fix an end
            c.jpg                             | no photograph of that name
            b.jpg 300 500; shot 1.jpg 500 560 | do not meet
            b.jpg 300 500; b.jpg 300 500      | do not meet
            b.jpg 700 500; shot 1.jpg 500 500 | do not meet
            0 0 0                             | in one place
            """)
    void anEndThatFixesNothingIsRefused(String from, String cause) {
        assertThatThrownBy(() -> KnownDistance.parse(from, "shot 1.jpg", 60).measure(CAMERAS))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }
}
