package vantage.app.production;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import vantage.app.service.RunningService;

class PrecedenceTest {
    @Test
    void aModelWaitsWhileAViewIsComputedAndGoesOnEvenIfThatFails() {
        var precedence = new Precedence();
        var model = new Thread(precedence::giveWay);

        assertThatThrownBy(() -> precedence.goFirst(() -> {
                    model.start();
                    RunningService.await("the model waits or is done", () -> model.getState() != Thread.State.RUNNABLE);
                    assertThat(model.isAlive()).isTrue();
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);

        RunningService.await("the model is done", () -> !model.isAlive());
    }
}
