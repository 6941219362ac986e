package vantage.ontology;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Finding;

class DescriptionTest {
    static Set<String> keys() {
        return new TreeSet<>(Samples.YAML.keySet());
    }

    @ParameterizedTest
    @MethodSource("keys")
    void aMissingOrBlankKeyIsNamedWithALineToType(String key) {
        Records missing = Samples.recordsWith(key, null);
        assertThat(missing.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.key()).isEqualTo(key);
            assertThat(finding.sentence()).contains("object.yaml", key + ": ");
        });
        assertThat(Samples.recordsWith(key, " \u00A0\t\n")).isEqualTo(missing);
    }

    @Test
    void typingTheExamplesClearsEveryFinding() {
        Map<String, String> yaml = new HashMap<>();
        for (Finding finding : Recorder.check(Samples.description(Map.of()))) {
            yaml.put(finding.key(), finding.example().substring(finding.key().length() + 2));
        }
        assertThat(yaml).hasSameSizeAs(Samples.YAML);
        assertThat(Recorder.check(Samples.description(yaml))).isEmpty();
    }

    @Test
    void anEmptyDescriptionInventsNothing() {
        Records records = Recorder.record(Samples.digitisation(Map.of()));
        assertThat(records.folderUrl()).isNull();
        assertThat(records.text(Role.EDM))
                .doesNotContain("edm:rights", "rovider", "isShown", "WebResource", "dc:title", "xml:lang");
        assertThat(records.text(Role.CARARE)).doesNotContain("<rights", "<link", "<source", "null");
        assertThat(records.text(Role.PARADATA)).doesNotContain("dcterms:rights", "P14_", "L12_", "P50_");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://creativecommons.org/licenses/by/4.0/                     | creativecommons.org/licenses/by/4.0/
            www.creativecommons.org/licenses/BY-SA/4.0                       | creativecommons.org/licenses/by-sa/4.0/
            https://creativecommons.org/licenses/by-nc/4.0/deed.de           | creativecommons.org/licenses/by-nc/4.0/
            https://creativecommons.org/licenses/by/4.0/?ref=chooser-v1      | creativecommons.org/licenses/by/4.0/
            https://creativecommons.org/licenses/by/3.0/de/legalcode         | creativecommons.org/licenses/by/3.0/de/
            https://creativecommons.org/publicdomain/zero/1.0/legalcode.en   | creativecommons.org/publicdomain/zero/1.0/
            https://rightsstatements.org/page/inc-edu/1.0/?language=en       | rightsstatements.org/vocab/InC-EDU/1.0/
            """)
    void rightsWithOneMeaningAreMendedAndSaidToBe(String typed, String meant) {
        Records records = Samples.recordsWith("rights", typed);
        assertThat(records.documents())
                .isEqualTo(Samples.recordsWith("rights", "http://" + meant).documents());
        assertThat(records.findings()).noneMatch(Finding::blocking);
        assertThat(records.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.message()).contains("respelt");
            assertThat(finding.example()).isNull();
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rights   | CC BY
            rights   | public domain
            rights   | https://creativecommons.org/licenses/by/
            rights   | https://creativecommons.org/licenses/by/4.0/de/
            rights   | https://creativecommons.org/licenses/zero/1.0/
            rights   | https://rightsstatements.org/vocab/NoC-US/1.0/
            rights   | http://creativecommons.org/licenses/by/4.0/ except the texture
            language | English
            language | gr
            language | en, de
            language | en-
            purpose  | printing
            scanned  | 02/03/2026
            scanned  | 2026-02-30
            viewer   | javascript:alert(1)
            viewer   | https://viewer.example.org/100%
            oembed   | https://viewer.example.org/oembed?url=x
            coordinates | 37,978 23,718
            coordinates | 123.7, 37.9
            coordinates | 37.9 N, 23.7 W
            baseUrl  | museum.example.org/3d/
            baseUrl  | C:\\models
            baseUrl  | javascript:alert(1)//
            baseUrl  | https://
            baseUrl  | https://museum..example.org/
            baseUrl  | https://curator:secret@museum.example.org/
            baseUrl  | https://museum.example.org/view?id=
            baseUrl  | https://museum.example.org/#3d
            baseUrl  | https://museum.example.org/100%/
            baseUrl  | https://museum.example.org/a/../b/
            baseUrl  | https://museum.example.org/<3d>/
            """)
    void aWrongValueBlocksAndIsKeptOutOfTheRecords(String key, String value) {
        Records records = Samples.recordsWith(key, value);
        assertThat(records.findings())
                .filteredOn(Finding::blocking)
                .singleElement()
                .satisfies(finding -> {
                    assertThat(finding.key()).isEqualTo(key);
                    assertThat(finding.example()).startsWith(key + ": ");
                });
        assertThat(records.documents()).isEqualTo(Samples.recordsWith(key, null).documents());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            language | EN
            purpose  | RESEARCH
            title    | '  Red-figure lekythos\u00A0'
            baseUrl  | https://museum.example.org/3d
            baseUrl  | HTTPS://MUSEUM.example.org/3d/
            """)
    void aHarmlessSlipChangesNothing(String key, String value) {
        assertThat(Samples.recordsWith(key, value)).isEqualTo(Samples.records());
    }
}
