package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import vantage.app.cli.model.MeshesCommand;
import vantage.app.pipeline.Outcome;

class MeshesCommandTest {
    @Test
    void onlyWhatHoldsForEachOfSeveralModelsIsSaidOnce() {
        Outcome small = troubledBy("No rights.", "Too small.");

        assertThat(MeshesCommand.sharedBy(List.of(small, small, troubledBy("No rights."))))
                .containsExactly("No rights.");
        assertThat(MeshesCommand.sharedBy(List.of(small))).isEmpty();
    }

    private static Outcome troubledBy(String... concerns) {
        return new Outcome("id", List.of(), 1, List.of(concerns));
    }
}
