package vantage.app.evaluate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvaluationTest {
    private static final List<Path> MODELS =
            Stream.of("jug/m1.ply", "jug/m2.off", "cup/m3.ply").map(Path::of).toList();

    @TempDir
    Path folder;

    @Test
    void theMeasuresOfOneRankingAreThoseWorkedOutByHand() {
        Scores scores = Scores.of(new int[] {2, 4, 16}, 3);
        assertThat(scores.nearestNeighbour()).isZero();
        assertThat(scores.firstTier()).isEqualTo(1 / 3.0);
        assertThat(scores.secondTier()).isEqualTo(2 / 3.0);
        assertThat(scores.meanAveragePrecision()).isCloseTo((0.5 + 0.5 + 0.1875) / 3, within(1e-12));
        assertThat(scores.dcg()).isCloseTo(1.75 / 2.63093, within(1e-5));
        assertThat(scores.precisions()).containsExactly(0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.1875, 0.1875, 0.1875, 0.1875);
        assertThat(Scores.of(new int[0], 3).meanAveragePrecision()).isZero();
    }

    @Test
    void thePartsShareNoQueryAndNoStrangerIsInTheLibrary() {
        List<Labelled> all = IntStream.range(0, 61)
                .mapToObj(k -> new Labelled("m" + k, k == 60 ? "lone" : "class " + k % 4, Path.of("m" + k)))
                .toList();
        Split tuning = Split.of(all, new Split.Terms(7, Split.Part.TUNING, Set.of("Class 3"), 50, 99));
        Split reporting = Split.of(all, new Split.Terms(7, Split.Part.REPORTING, Set.of("Class 3"), 99, 99));

        assertThat(reporting.strangers()).hasSize(15).doesNotContainAnyElementsOf(tuning.strangers());
        assertThat(reporting.known()).doesNotContainAnyElementsOf(tuning.known());
        assertThat(tuning.library().size() + tuning.strangers().size()).isEqualTo(50);
        for (Split split : List.of(tuning, reporting)) {
            assertThat(split.library())
                    .doesNotContainAnyElementsOf(split.strangers())
                    .containsAll(split.known());
            assertThat(split.strangers()).extracting(Labelled::label).doesNotContain("lone", "class 3");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a.csv | file,class/jug\\m1.ply,jug/m2.off,jug/m3,cup
        b.csv | Our pots//Note;Class;Model/;jug;m1/x; Jug ;m2/;cup;m3/;;
        c.cla | PSB 1/3 3//pot 0 0/jug pot 2/1/2//cup pot 1/3
        """)
    void labelsAreTheSameFromAnySource(String name, String lines) throws IOException {
        assertThat(read(name, lines)).isEqualTo(Labels.of(MODELS, null));
        assertThat(read(name, lines)).extracting(Labelled::label).containsExactly("jug", "jug", "cup");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        a.csv | file,class/m1,jug/m9,jug | row 3: no model named "m9"
        a.csv | file,class/m1,jug/m1,cup | another class
        a.csv | m1,jug/m2,jug            | headings file and class
        a.cla | PSB 1/1 2/jug 0 2/1      | not a whole Princeton
        """)
    void aFaultInTheLabelsIsNamed(String name, String lines, String message) {
        assertThatThrownBy(() -> read(name, lines)).hasMessageContaining(name).hasMessageContaining(message);
    }

    private List<Labelled> read(String name, String lines) throws IOException {
        return Labels.of(MODELS, Files.writeString(folder.resolve(name), lines.replace("/", "\r\n")));
    }
}
