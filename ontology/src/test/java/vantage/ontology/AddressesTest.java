package vantage.ontology;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Scanning;

class AddressesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GR-1887.12_a | GR-1887.12_a
            1887.12/a    | 1887.12~2Fa
            1887.12~2Fa  | 1887.12~7E2Fa
            A 7 [b]      | A~207~20~5Bb~5D
            ..           | ~2E~2E
            Ω1           | ~u03A91
            """)
    void publishedAddressesNeverChange(String id, String segment) {
        assertThat(Samples.recordsWith("id", id).folderUrl())
                .isEqualTo("https://museum.example.org/3d/" + segment + "/");
    }

    @Test
    void distinctIdsGiveDistinctPlainSegments() {
        String alphabet = "./~u2EF0 %é\uD83C\uDFFA\0";
        var random = new SplittableRandom(1);
        Map<String, String> idOfSegment = new HashMap<>();
        for (int trial = 0; trial < 30_000; trial++) {
            StringBuilder id = new StringBuilder();
            random.ints(1 + random.nextInt(4), 0, alphabet.length()).forEach(at -> id.append(alphabet.charAt(at)));
            String segment = Addresses.segment(id.toString());
            assertThat(URI.create("https://museum.example.org/3d/" + segment)
                            .normalize()
                            .getPath())
                    .isEqualTo("/3d/" + segment);
            assertThat(idOfSegment.computeIfAbsent(segment, key -> id.toString()))
                    .isEqualTo(id.toString());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"a b", "../..", "<é>\u0001", "%2", "a#b?c"})
    void identifiersAreLegalWithNoBaseUrl(String id) {
        Records records = Recorder.record(Samples.digitisation(Map.of("id", id)));
        for (Role role : List.of(Role.EDM, Role.PARADATA)) {
            assertThat(Samples.graph(records, role)
                            .listSubjects()
                            .mapWith(Object::toString)
                            .toList())
                    .contains("urn:vantage:object:" + Addresses.segment(id));
        }
    }

    @Test
    void anotherDigitisationSharesOnlyTheObjectsIdentifier() {
        Digitisation first = Samples.digitisation(Samples.YAML);
        Addresses before = new Addresses(first, null);
        Addresses after = new Addresses(
                new Digitisation(
                        first.object(),
                        first.scans(),
                        first.steps().subList(1, 6),
                        first.delivered(),
                        first.surface(),
                        Scanning.UNKNOWN,
                        List.of()),
                null);
        assertThat(after.object()).isEqualTo(before.object());
        assertThat(after.digitisation()).isNotEqualTo(before.digitisation());
    }
}
