package vantage.app.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.app.BadInputException;
import vantage.ontology.account.Field;
import vantage.ontology.account.ObjectDescription;

class TranslationsTest {
    @TempDir
    Path folder;

    @Test
    void everyFieldOfTheRecordsIsAKey() {
        assertThat(Arrays.stream(Field.values())
                        .map(field -> Key.valueOf(field.name()).spelling()))
                .containsExactlyElementsOf(
                        Arrays.stream(Field.values()).map(Field::spelling).toList());
    }

    @Test
    void listsAndTranslationsReachTheRecordsAsTheyWereTyped() throws IOException {
        ObjectDescription said = read("""
                material: [bronze, gold]
                coordinates: [37.90, 23.7]
                date: 1887
                translations:
                  no:
                    Title: 'Krukke, "nr. 5": {stor} # ny'
                    description: |
                      To
                      linjer
                  el: {material: [χαλκός, χρυσός]}
                """);
        assertThat(said.values())
                .isEqualTo(
                        Map.of(Field.MATERIAL, "bronze; gold", Field.COORDINATES, "37.90; 23.7", Field.DATE, "1887"));
        assertThat(said.translations())
                .isEqualTo(Map.of(
                        "no", Map.of(Field.TITLE, "Krukke, \"nr. 5\": {stor} # ny", Field.DESCRIPTION, "To\nlinjer\n"),
                        "el", Map.of(Field.MATERIAL, "χαλκός; χρυσός")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {de: {titel: Krug}}            | Did you mean title?
            {de: {title: Krug, bemalt}}    | holds a comma in quotes
            {de: {title: A, Title: B}}     | a second time
            {de: Krug}                     | no key here
            """)
    void aTranslationThatWouldBeLostIsRefusedWithItsLine(String typed, String cause) {
        assertThatExceptionOfType(BadInputException.class)
                .isThrownBy(() -> read("units: mm\ntranslations: " + typed))
                .withMessageContainingAll("line 2", cause);
    }

    private ObjectDescription read(String yaml) throws IOException {
        return ObjectFile.read(Files.writeString(folder.resolve("object.yaml"), yaml), remark -> {})
                .forRecords();
    }
}
