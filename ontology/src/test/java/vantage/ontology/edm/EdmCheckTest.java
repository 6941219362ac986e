package vantage.ontology.edm;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.ontology.Samples;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Disclosure;
import vantage.ontology.edm.EdmMender.Gaps;
import vantage.ontology.edm.Verdict.Outcome;

class EdmCheckTest {
    private static final String BY = "http://creativecommons.org/licenses/by/4.0/";
    private static final String GOOD =
            Samples.served(Samples.full(), Disclosure.PUBLIC).text(Role.EDM);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            https://creativecommons.org/licenses/by/4.0/      | http://creativecommons.org/licenses/by/4.0/
            http://www.creativecommons.org/licenses/by/4.0/   | http://creativecommons.org/licenses/by/4.0/
            http://rightsstatements.org/page/InC/1.0/         | http://rightsstatements.org/vocab/InC/1.0/
            ' http://creativecommons.org/publicdomain/zero/1.0' | http://creativecommons.org/publicdomain/zero/1.0/
            http://creativecommons.org/licenses/by/           |
            http://creativecommons.org/licenses/by/4.0/de/    |
            https://rightsstatements.org/vocab/NoC-US/1.0/    |
            http://www.europeana.eu/rights/rr-f/              |
            """)
    void aNearMissInTheRightsIsMendedOnlyWhereItHasOneMeaning(String typed, String meant) {
        String record = GOOD.replace(BY, typed);
        assertThat(check(record).faults()).isNotEmpty().allSatisfy(fault -> {
            assertThat(fault.field()).isEqualTo("edm:rights");
            assertThat(fault.mendable()).isEqualTo(meant != null);
        });
        var mended = EdmMender.mend(record.getBytes(UTF_8), new Gaps(null, BY, null));
        if (meant == null) {
            assertThat(mended).isEmpty();
        } else {
            String body = GOOD.substring(GOOD.indexOf("<edm:ProvidedCHO"));
            assertThat(mended.orElseThrow().xml().replace("\r", "")).endsWith(body.replace(BY, meant));
        }
    }

    @Test
    void gapsAreFilledAndWhatIsStatedIsKept() {
        String bare = GOOD.replaceAll(" xml:lang=\"en\"|<edm:(rights|provider).*", "");
        assertThat(check(bare).faults())
                .extracting(Fault::field)
                .containsExactlyInAnyOrder("edm:rights", "edm:provider");
        String mended = EdmMender.mend(bare.getBytes(UTF_8), new Gaps("en", BY, "A & B"))
                .orElseThrow()
                .xml();
        assertThat(check(mended).faults()).isEmpty();
        assertThat(mended).contains("\"de\">Rotfigurige", "\"en\">Red-figure", "A &amp; B", "<dc:identifier>");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            <edm:object .*                               ; 0 ; C
            <svcs:has_service .*                         ; 1 ; C
            <edm:intendedUsage .*                        ; 1 ; C
            <edm:polygonCount.*                          ; 2 ; C
            <dc:type rdf:resource=.*modelType.*          ; 2 ; C
            <(edm:end|wgs84_pos:lat).*                   ; 4 ; C
            <(edm:end|edm:begin|wgs84_pos:lat).*         ; 4 ; B
            <(edm:end|edm:begin|wgs84_pos:lat|skos:note).* ; 4 ; A
            <(dc:creator|dc:format|dcterms:spatial).*    ; 4 ; B
            ' xml:lang=".."'                             ; 4 ; 0
            """)
    void eachLossCostsItsTier(String lost, int content, String metadata) {
        assertThat(check(GOOD.replaceAll(lost, "")).tiers())
                .extracting(Tiers::content, Tiers::metadata)
                .containsExactly(content, metadata);
    }

    @Test
    void aPictureInPlaceOfTheModelIsTierNought() {
        String picture = GOOD.replaceAll("<edm:hasView .*", "")
                .replaceAll("isShownBy .*", "isShownBy rdf:resource=\"https://x.example/a.JPG\"/>");
        assertThat(check(picture).passes()).isTrue();
        assertThat(check(picture).tiers().content()).isZero();
    }

    @Test
    void noEntityIsResolved(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "not for the record");
        String record = GOOD.replaceFirst("\\?>", "?><!DOCTYPE x [<!ENTITY e SYSTEM \"" + other.toUri() + "\">]>")
                .replace("Red-figure lekythos", "&e;");
        assertThat(check(record).outcome()).isEqualTo(Outcome.UNREADABLE);
        assertThat(check(record).toString()).contains("DOCTYPE").doesNotContain("not for the record");
        assertThat(EdmMender.mend(record.getBytes(UTF_8), Gaps.NONE)).isEmpty();
    }

    @Test
    void whatCannotBeReadIsRefusedWithItsCause() {
        assertThat(check("<a>".repeat(100_000)).toString()).contains("nested more than 50");
        assertThat(check(" ".repeat(EdmCheck.MOST_BYTES + 1)).toString()).contains("8 MiB");
        assertThat(check(GOOD.replace("Athens", "A & B")).toString()).contains("well-formed", "at line");
        assertThat(EdmCheck.of(GOOD.replace("Athens", "Köln").getBytes(ISO_8859_1))
                        .toString())
                .contains("Save it again in UTF-8");
        assertThat(check("<carareWrap/>").outcome()).isEqualTo(Outcome.NOT_EDM);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<_/>",
                "<a:é xmlns:a='%' a:b='c'>1</a:é>",
                "<xml:a/>",
                "<a:a xmlns:a='mailto:'/>",
                "<rdf:type>x</rdf:type>",
                "<dc:title rdf:datatype=''>a</dc:title><dc:date xml:lang='x' rdf:datatype='http://www.w3.org/2001/XMLSchema#date'>b</dc:date>"
            })
    void aStrangeFieldIsAFault(String field) {
        assertThat(check(GOOD.replace("<dc:identifier>", field + "<dc:identifier>"))
                        .outcome())
                .isEqualTo(Outcome.FAULTY);
    }

    @Test
    void prefixesAndEncodingMakeNoDifference() {
        String other =
                GOOD.replace("edm:", "e:").replace("xmlns:edm", "xmlns:e").replace("UTF-8", "UTF-16");
        assertThat(EdmCheck.of(other.getBytes(UTF_16))).isEqualTo(check(GOOD));
        byte[] faulty = other.replace("Athens", "Αθήνα").replace(">3D<", ">3d<").getBytes(UTF_16);
        String mended = EdmMender.mend(faulty, Gaps.NONE).orElseThrow().xml();
        assertThat(check(mended)).isEqualTo(check(GOOD));
        assertThat(mended).contains("Αθήνα");
    }

    @Test
    void anyDamageGivesAVerdictAndWhatIsSaidToBeMendableIs() {
        var random = new SplittableRandom(6);
        String[] scraps = {"", " ", "-", "%", "#", ":", "[", "é", "xml:lang=\"-\" ", "<b/>", "<edm:Place/>", "\""};
        for (int trial = 0; trial < 400; trial++) {
            int at = random.nextInt(GOOD.length() - 3);
            String damaged = GOOD.substring(0, at)
                    + scraps[random.nextInt(scraps.length)]
                    + GOOD.substring(at + random.nextInt(3));
            boolean promised =
                    check(damaged).faults().stream().filter(Fault::blocking).allMatch(Fault::mendable);
            String mended = EdmMender.mend(damaged.getBytes(UTF_8), Gaps.NONE)
                    .map(EdmMender.Mended::xml)
                    .orElse(damaged);
            assertThat(check(mended).passes()).as(check(damaged).toString()).isEqualTo(promised);
        }
    }

    private static Verdict check(String xml) {
        return EdmCheck.of(xml.getBytes(UTF_8));
    }
}
