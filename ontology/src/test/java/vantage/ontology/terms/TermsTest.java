package vantage.ontology.terms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.ontology.Schemas;
import vantage.ontology.terms.Aat.Facet;

class TermsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1887                 | 1887 | 1887
            ca. 1850–75          | 1850 | 1875
            c.1850 - c.1875      | 1850 | 1875
            1901–05              | 1901 | 1905
            1880s                | 1880 | 1889
            2026-03-02           | 2026 | 2026
            450-425 BC           | -450 | -425
            um 450 v. Chr.       | -450 | -450
            500B.C.E.            | -500 | -500
            27 BC to AD 14       | -27  | 14
            79 CE                | 79   | 79
            late 19th century    | 1801 | 1900
            18th-19th centuries  | 1701 | 1900
            19. Jh.              | 1801 | 1900
            8th century BCE      | -800 | -701
            5th–4th century B.C. | -500 | -301
            1st century BC - 2nd century AD | -100 | 200
            """)
    void aDateWithOneMeaningGivesItsYears(String typed, int first, int last) {
        assertThat(Period.of(typed)).contains(new Period(first, last));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "Bronze Age",
                "1800s",
                "1901-05",
                "87",
                "before 1900",
                "after 1900",
                "1900?",
                "1900-1850",
                "450-25 BC",
                "18 50",
                "3000 BP",
                "1250 AH",
                "1850, 1870",
                "0",
                "44256",
                "19th",
                "10 c. BC",
                "1/2",
                "2./3.",
                "12.03.1887"
            })
    void anyOtherDateIsLeftAsWords(String typed) {
        assertThat(Period.of(typed)).isEmpty();
    }

    @Test
    void everyConceptHasGettysIdentifierForItsLabel() throws IOException {
        List<String> getty = Files.readAllLines(Schemas.path("aat.csv")).stream()
                .map(row -> row.replaceFirst("^object_type", "type").replaceFirst("^technique", "method"))
                .toList();
        for (Facet facet : Facet.values()) {
            assertThat(Aat.all(facet))
                    .isNotEmpty()
                    .allSatisfy(concept -> assertThat(getty)
                            .anyMatch(row -> row.regionMatches(
                                            true,
                                            0,
                                            facet.name(),
                                            0,
                                            facet.name().length())
                                    && row.contains("," + concept.label() + "," + concept.uri() + ",")));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Terra-cotta        | en    | terracotta
            Oak, iron and gold | en-GB | oak iron gold
            Marmor             | de    | marble
            or                 | fr    | gold
            or                 | en    | ''
            lead               | de    | ''
            imitation ivory    | en    | ''
            ivory, imitation   | en    | ''
            faience            | en    | ''
            """)
    void wordsAreLinkedOnlyWhenAllOfThemAreKnownInTheirLanguage(String words, String language, String labels) {
        assertThat(Aat.named(Facet.MATERIAL, words, language))
                .extracting(Aat.Concept::label)
                .isEqualTo(Arrays.stream(labels.split(" "))
                        .filter(label -> !label.isEmpty())
                        .toList());
    }

    @Test
    void theRightsOnOfferAreEuropeanasWithTheirTiers() throws IOException {
        assertThat(Rights.offered())
                .map(rights -> rights.uri() + "," + rights.reuse().highestTier())
                .containsExactlyInAnyOrderElementsOf(Files.readAllLines(Schemas.path("edm/rights.csv")).stream()
                        .skip(1)
                        .map(row -> row.replaceFirst(",\\w+,", ","))
                        .toList());
    }
}
