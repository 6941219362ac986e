package vantage.app.guide;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import vantage.engine.predict.Guesser;
import vantage.engine.work.Workers;

class DryRunTest {
    @Test
    void bothViewsAreAcceptedSoThatThePredictionRuns() {
        try (var workers = new Workers(1)) {
            assertThat(DryRun.guide(Guesser.NONE, 2, workers).placedScans()).hasSize(2);
        }
    }
}
