package vantage.app.intake;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.app.intake.FinishedMeshes.Match;

class FinishedMeshesTest {
    private static final List<String> NUMBERS =
            List.of("1887.12", "1887.12/a", "1887.1.2", "EA 24", "7", "C:5/1", "C/5:1", "Ö 12.3");

    @ParameterizedTest
    @CsvSource({
        "1887.12.obj,               1887.12",
        "1887_12.GLB,               1887.12",
        "1887.12_A.ply,             1887.12/a",
        "1887-012a.stl,             1887.12/a",
        "1887.12%2Fa.zip,           1887.12/a",
        "ea24.obj,                  EA 24",
        "jug 1887.1.2 final.obj,    1887.1.2",
        "1887_12_a/model.obj,       1887.12/a",
        "007.obj,                   7",
        "O\u0308 12.3.obj,          Ö 12.3"
    })
    void aNumberIsKnownHoweverAFileMustSpellIt(String file, String number) {
        assertThat(FinishedMeshes.among(List.of(file), NUMBERS).matched())
                .extracting(Match::number)
                .containsExactly(number);
    }

    @ParameterizedTest
    @CsvSource({
        "1887.12b.obj,        no accession number",
        "1887.123.obj,        no accession number",
        "188712.obj,          no accession number",
        "1887.12 (2).obj,     no accession number",
        "scan 7.obj,          no accession number",
        "C_5_1.obj,           C:5/1 or C/5:1",
        "EA 24/1887.12.obj,   EA 24 or 1887.12"
    })
    void nothingIsGuessed(String file, String words) {
        FinishedMeshes meshes = FinishedMeshes.among(List.of(file), NUMBERS);

        assertThat(meshes.matched()).isEmpty();
        assertThat(meshes.problems()).singleElement().asString().contains(file, words);
    }

    @Test
    void matchesComeInTheOrderThatPeopleCountIn() {
        FinishedMeshes meshes = FinishedMeshes.among(List.of("1.10.obj", "1.2.obj"), List.of("1.10", "1.2"));

        assertThat(meshes.matched()).extracting(Match::number).containsExactly("1.2", "1.10");
    }

    @Test
    void ofTwoFilesOfOneObjectNeitherIsTaken() {
        FinishedMeshes meshes = FinishedMeshes.among(List.of("1887.12 lid.obj", "1887.12.glb", "7.obj"), NUMBERS);

        assertThat(meshes.matched()).extracting(Match::number).containsExactly("7");
        assertThat(meshes.problems()).singleElement().asString().contains("1887.12 lid.obj and 1887.12.glb");
    }
}
