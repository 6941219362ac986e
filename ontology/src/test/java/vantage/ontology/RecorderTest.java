package vantage.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static vantage.ontology.Samples.FOLDER;
import static vantage.ontology.Samples.select;

import java.io.StringReader;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javax.xml.xpath.XPathFactory;
import org.apache.jena.rdf.model.Model;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;
import vantage.ontology.account.CompletedStep;
import vantage.ontology.account.Decision;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Finding;
import vantage.ontology.account.Scanning;
import vantage.ontology.account.SourceScan;
import vantage.ontology.account.Stage;
import vantage.ontology.account.Surface;

class RecorderTest {
    private final Records records = Samples.records();

    @Test
    void edmLinksTheFilesAsTheyLieInTheFolder() {
        Model edm = Samples.graph(records, Role.EDM);
        assertThat(select(
                        edm,
                        "?a edm:isShownBy ?model ; edm:isShownAt ?page ; edm:object ?picture",
                        "model page picture"))
                .containsExactly(FOLDER + "web.glb " + FOLDER + "report.html " + FOLDER + "thumbnail.jpg");
        assertThat(select(
                        edm,
                        "?m edm:polygonCount ?faces ; edm:vertexCount ?points ; rdfs:seeAlso ?how",
                        "m faces points how"))
                .containsExactly(
                        FOLDER + "master.ply 2500000 1250002 " + FOLDER + "paradata.ttl",
                        FOLDER + "web.glb 100000 50002 " + FOLDER + "paradata.ttl");
        assertThat(records.text(Role.EDM))
                .contains("usageArea/Research", "2.1% of this model's surface was filled in")
                .doesNotContain("oembed", "hasView");
    }

    @Test
    void paradataTellsHowTheModelWasMade() {
        Model paradata = Samples.graph(records, Role.PARADATA);
        assertThat(select(paradata, """
                        ?file rdfs:label "web.glb" ;
                            (^crmdig:L22_created_derivative/crmdig:L21_used_as_derivation_source)+ ?scan .
                        ?scan a crmdig:D9_Data_Object ; rdfs:label ?name
                        FILTER NOT EXISTS { ?scan v:leftOutBecause ?why }""", "name")).containsExactly("Scan 1");
        assertThat(select(paradata, "?scan v:leftOutBecause ?why ; rdfs:label ?name", "name why"))
                .containsExactly("Scan 2 It overlaps no other scan.");
        assertThat(select(paradata, "?s v:measuredShare ?measured ; v:filledShare ?filled", "measured filled"))
                .containsExactly("0.979 0.021");
        assertThat(select(paradata, """
                        ?step crm:P2_has_type v:stage-clean ;
                            crm:P9_consists_of/v:reason ?reason ;
                            crm:P4_has_time-span/crm:P82b_end_of_the_end ?end ;
                            crmdig:L13_used_parameters/v:figure/crm:P90_has_value ?grid""", "reason end grid"))
                .containsExactly("The purpose is research. 2026-03-02T09:30:21.500Z 0.3");
    }

    @Test
    void aTinyFilledShareIsNotRoundedAway() {
        assertThat(new Surface(0.0000312, true, 1, 1, 1, Surface.Filling.SMOOTH).note())
                .startsWith("0.0031% ")
                .endsWith("only a part of the object.");
    }

    @Test
    void textStaysTextInEveryRecord() throws Exception {
        Records hostile =
                Samples.recordsWith("title", "</dc:title>&amp; \"\"\" \\u0041 ]]>\u0000\uD800\uFFFF🏺\u000Bend");
        String expected = "</dc:title>&amp; \"\"\" \\u0041 ]]>\uFFFD\uFFFD\uFFFD🏺\nend";
        assertThat(select(Samples.graph(hostile, Role.EDM), "?o dc:title ?t", "t"))
                .containsExactly(expected);
        assertThat(select(Samples.graph(hostile, Role.PARADATA), "?o a crm:E19_Physical_Object ; rdfs:label ?t", "t"))
                .containsExactly(expected);
        var carare = new InputSource(new StringReader(hostile.text(Role.CARARE)));
        assertThat(XPathFactory.newDefaultInstance().newXPath().evaluate("//*[local-name()='name']", carare))
                .isEqualTo(expected);
    }

    @Test
    void theBytesAreTheSameOnAnyThreadAndInAnyLocale() {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertThat(IntStream.range(0, 16).parallel().mapToObj(run -> Samples.records()))
                    .containsOnly(records);
        } finally {
            Locale.setDefault(usual);
        }
        assertThat(records.text(Role.PARADATA)).doesNotContain("_:", "[");
    }

    @Test
    void everyGapInTheAccountIsFound() {
        DigitalFile unhashed = new DigitalFile(Role.MASTER, "master.ply", "?", "application/ply", 1, 3, 1);
        CompletedStep backwards = new CompletedStep(
                Stage.REGISTER,
                Samples.START,
                Samples.START.minusSeconds(1),
                "Vantage 1.0",
                List.of(),
                List.of(unhashed),
                List.of(),
                List.of(),
                List.of(new Decision("Silent rule", "Placed", "")));
        Digitisation broken = new Digitisation(
                Samples.description(Samples.YAML),
                List.of(new SourceScan(Samples.STRAY, List.of(), " ")),
                List.of(backwards),
                List.of(unhashed),
                new Surface(1.5, false, 1, 1, 1, Surface.Filling.SMOOTH),
                Scanning.UNKNOWN,
                List.of());
        assertThat(Recorder.record(broken).findings())
                .extracting(Finding::message)
                .satisfiesExactly(
                        message -> assertThat(message).startsWith("Digitisation: no thumbnail"),
                        message -> assertThat(message).startsWith("Digitisation: no web model"),
                        message -> assertThat(message).startsWith("Surface: its filled share"),
                        message -> assertThat(message).startsWith("master.ply: its SHA-256"),
                        message -> assertThat(message).startsWith("Scan 1: it was left out"),
                        message -> assertThat(message).startsWith("Silent rule: this decision has no"),
                        message -> assertThat(message).startsWith("Time of Register and merge: it ends before"),
                        message -> assertThat(message).startsWith("master.ply: the recorded steps"));
    }
}
