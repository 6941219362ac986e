package vantage.sensor.colmap;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import vantage.engine.work.Workers;
import vantage.sensor.colmap.Pairs.Pair;

class PairsTest {
    @Test
    void aFewPhotographsAreAllTriedTogether() {
        Set<Pair> pairs = likeliestOf(1, 12);

        assertThat(pairs).hasSize(66);
        assertThat(Pairs.forStrays(12, Set.of(3), pairs)).isEmpty();
    }

    @Test
    void hundredsAreTriedWithAFewEachWhichCloseAndJoinTheRings() {
        Set<Pair> pairs = likeliestOf(3, 100);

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

    /** Photographs are the more alike the nearer they are in azimuth. */
    private static Set<Pair> likeliestOf(int rings, int each) {
        try (var workers = new Workers(2)) {
            return Pairs.likeliest(rings * each, (one, other) -> Math.abs((other - one) % each - each / 2), workers);
        }
    }
}
