package vantage.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.kie.api.runtime.KieSession;
import vantage.rules.surface.Filling;
import vantage.rules.surface.SurfacePolicy;

class BasesTest {
    @Test
    void aBaseThatIsLoadedBesideAnotherHasAllItsRules() {
        for (int round = 0; round < 100; round++) {
            var bases = new Bases();
            var other = CompletableFuture.runAsync(() -> bases.named("alignment"));
            try (KieSession session = bases.named("surface").newKieSession()) {
                session.insert(SurfacePolicy.STANDARD);
                session.insert(new Filling(0.1));
                assertThat(session.fireAllRules()).as("round %d", round).isOne();
            }
            other.join();
        }
    }
}
