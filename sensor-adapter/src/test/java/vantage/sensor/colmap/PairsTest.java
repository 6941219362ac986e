package vantage.sensor.colmap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vantage.engine.image.RgbImage;
import vantage.sensor.colmap.Pairs.Pair;

class PairsTest {
    @Test
    void aFewPhotographsAreAllTriedTogether() {
        Set<Pair> pairs = Pairs.likeliest(rings(1, 12));

        assertThat(pairs).hasSize(66);
        assertThat(Pairs.forStrays(12, Set.of(3), pairs)).isEmpty();
    }

    @Test
    void hundredsAreTriedWithAFewEachWhichCloseAndJoinTheRings() {
        Set<Pair> pairs = Pairs.likeliest(rings(3, 100));

        assertThat(pairs)
                .hasSizeLessThanOrEqualTo(10 * 300)
                .contains(Pair.of(41, 42), Pair.of(0, 99), Pair.of(50, 150));
    }

    @Test
    void aStrayIsTriedWithAllTheRestButManyStraysOnlyWithSome() {
        Set<Pair> tried = Set.of(Pair.of(7, 8));
        Set<Integer> half = IntStream.range(0, 150).boxed().collect(Collectors.toSet());

        assertThat(Pairs.forStrays(300, Set.of(7), tried)).hasSize(298).doesNotContainAnyElementsOf(tried);
        assertThat(Pairs.forStrays(300, half, tried)).hasSize(12 * 300);
    }

    /** Stripes that move as the object turns, and come round again. */
    private static List<float[]> rings(int rings, int each) {
        return IntStream.range(0, rings * each)
                .mapToObj(shot -> IntStream.range(0, 24 * 24)
                        .map(pixel ->
                                (int) (120 + 100 * Math.sin(2 * Math.PI * (pixel % 24 / 24.0 + (double) shot / each))))
                        .map(grey -> grey * 0x010101)
                        .toArray())
                .map(pixels -> Pairs.sketch(new RgbImage(24, 24, pixels)))
                .toList();
    }
}
