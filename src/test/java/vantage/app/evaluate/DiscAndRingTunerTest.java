package vantage.app.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import vantage.engine.retrieve.recognise.Recipe;

class DiscAndRingTunerTest {
    @Test
    void climbsToAKnownPeakTheSameWayEachTime() {
        Recipe best = DiscAndRingTuner.evolve(recipe -> -Math.abs(recipe.radius() - 1.1));

        assertThat(best.radius()).isCloseTo(1.1, within(0.05));
        assertThat(DiscAndRingTuner.evolve(recipe -> -Math.abs(recipe.radius() - 1.1)))
                .isEqualTo(best);
    }
}
