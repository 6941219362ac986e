package vantage.engine.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.engine.math.Vec3;

class SamplingTest {
    private static final RgbImage NOISE = new RgbImage(
            23, 17, new SplittableRandom(1).ints(23 * 17, 0, 1 << 24).toArray());

    @Test
    void aReducedPixelIsTheMeanLightOfItsArea() {
        RgbImage small = NOISE.within(7);

        assertThat(new int[] {small.width(), small.height()}).containsExactly(7, 5);
        for (int pixel = 0; pixel < 7 * 5; pixel++) {
            Vec3 sum = Vec3.ZERO;
            for (int part = 0; part < 23 * 17; part++) {
                int column = (pixel % 7 * 23 + part % 23) / 7;
                sum = sum.plus(Srgb.light(NOISE.pixel(column, (pixel / 7 * 17 + part / 23) / 5)));
            }
            assertThat(Srgb.light(small.pixel(pixel % 7, pixel / 7)).distanceTo(sum.times(1.0 / (23 * 17))))
                    .isLessThan(0.006);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "9, 4", "22, 16"})
    void theCentreOfAPixelHasThatPixelsLight(int column, int row) {
        float[] plain = new float[3];
        float[] crisp = new float[3];
        NOISE.lightAt(column + 0.5, row + 0.5, plain);
        NOISE.crispLightAt(column + 0.5, row + 0.5, crisp);

        assertThat(Srgb.colour(plain[0], plain[1], plain[2])).isEqualTo(NOISE.pixel(column, row));
        assertThat(crisp).containsExactly(plain);
    }

    /** The pairs are from the test data of Sharma, Wu and Dalal. */
    @ParameterizedTest
    @CsvSource({
        "50, 2.6772, -79.7751, 50, 0, -82.7485, 2.0425",
        "50, 2.5, 0, 73, 25, -18, 27.1492",
        "50, 2.5, 0, 61, -5, 29, 22.8977",
        "50, 0, 0, 50, -1, 2, 2.3669"
    })
    void coloursDifferByCiede2000(double l, double a, double b, double l2, double a2, double b2, double difference) {
        assertThat(new Lab(l, a, b).differenceFrom(new Lab(l2, a2, b2))).isCloseTo(difference, within(1e-4));
    }

    @Test
    void redHasItsKnownPlaceInLab() {
        assertThat(Lab.of(Vec3.X).differenceFrom(new Lab(54.29, 80.81, 69.89))).isLessThan(0.02);
        assertThat(Lab.of(Vec3.X).light().distanceTo(Vec3.X)).isLessThan(1e-9);
    }
}
