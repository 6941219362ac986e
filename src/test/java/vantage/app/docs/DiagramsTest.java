package vantage.app.docs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DiagramsTest {
    @ParameterizedTest
    @MethodSource("vantage.app.docs.Diagrams#processes")
    void eachPictureIsOfTheProcessAsItIsNow(Path process) {
        Path picture = Diagrams.pictureOf(process);
        assertThat(picture)
                .withFailMessage("%s is missing or out of date. Redraw it with: .ci/bench Diagrams", picture)
                .exists()
                .matches(file -> Page.read(file).contains(Diagrams.stampOf(process)));
    }
}
