package vantage.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static vantage.ontology.Samples.select;

import java.util.List;
import java.util.Map;
import org.apache.jena.rdf.model.Model;
import org.apache.jena.riot.RDFLanguages;
import org.apache.jena.riot.RDFParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Disclosure;
import vantage.ontology.account.Field;
import vantage.ontology.account.Finding;
import vantage.ontology.account.ObjectDescription;
import vantage.ontology.account.Scanning;
import vantage.ontology.account.Surface;
import vantage.ontology.edm.Tiers;
import vantage.ontology.rdf.RdfFormat;

class ServedRecordsTest {
    private static final String OBJECT = "https://3d.example.org/1887.12~2Fa";
    private static final String AAT = "http://vocab.getty.edu/aat/";
    private static final List<String> NAMES = List.of("Manager Secret", "Technician Secret", "A. N. Other");
    private static final List<String> CONFIDENCES = List.of("812 euros", "1999.77");

    private final Digitisation account = Samples.full();
    private final Records records = Samples.served(account, Disclosure.PUBLIC);
    private final Model edm = Samples.graph(records, Role.EDM);
    private final Model paradata = Samples.graph(records, Role.PARADATA);

    @Test
    void aFullDescriptionReachesTheTopTiers() {
        assertThat(records.findings()).isEmpty();
        assertThat(records.tiers()).isEqualTo(new Tiers(4, "C", List.of()));
    }

    @Test
    void aFolderHasNoViewerSoItStaysAtTheFirstTier() {
        Tiers tiers = Recorder.record(account).tiers();
        assertThat(tiers.content()).isEqualTo(1);
        assertThat(tiers.advice()).extracting(Tiers.Advice::field).containsExactly(Field.OEMBED);
    }

    @Test
    void followingTheAdviceRaisesABareDescriptionToTheTop() {
        ObjectDescription said = ObjectDescription.of(Map.of(Field.ID, "7", Field.TITLE, "Jug"));
        Tiers bare = served(said).tiers();
        assertThat(bare).extracting(Tiers::content, Tiers::metadata).containsExactly(1, "0");
        for (Tiers.Advice advice : bare.advice()) {
            said = said.with(advice.field(), account.object().get(advice.field()));
        }
        assertThat(served(said).tiers()).isEqualTo(new Tiers(4, "C", List.of()));
    }

    @Test
    void theViewerLeadsToTheModelAndOnlyPublishedFilesAreLinked() {
        assertThat(select(edm, """
                        ?a edm:isShownBy ?viewer ; edm:hasView ?model ; edm:provider ?via .
                        ?viewer dcterms:isFormatOf ?model . ?model dcterms:isFormatOf ?other""", "viewer model other via"))
                .containsExactly(
                        "https://3d.example.org/oembed?url=https%3A%2F%2F3d.example.org%2F1887.12%7E2Fa&format=json "
                                + OBJECT + "/m.glb " + OBJECT + "/m.stl CARARE");
        assertThat(records.text(Role.EDM)).doesNotContain("master", "museum.example.org");
    }

    @Test
    void theInstitutionsOwnViewerTakesThePlaceOfOurs() {
        Records own = served(
                account.object().with(Field.VIEWER, "https://v.example/4").with(Field.OEMBED, "https://v.example/o"));
        assertThat(select(
                        Samples.graph(own, Role.EDM), "?a edm:isShownAt ?page ; edm:isShownBy ?viewer", "page viewer"))
                .containsExactly("https://v.example/4 https://v.example/o?url=https%3A%2F%2Fv.example%2F4&format=json");
    }

    @Test
    void datesPlacesMakersAndMaterialsAreResourcesAndRightsAreKeptApart() {
        assertThat(select(edm, """
                        ?o dcterms:created [ edm:begin ?from ; edm:end ?to ] ; dc:rights ?object ;
                            dcterms:spatial/wgs84_pos:long ?east ; dc:creator [ skos:prefLabel ?who ; edm:begin ?active ] .
                        ?a edm:aggregatedCHO ?o ; edm:rights ?model""", "from to east who active object model"))
                .containsExactly(
                        "-0450 -0425 23.7 Achilles Painter -0470"
                                + " http://creativecommons.org/publicdomain/mark/1.0/ http://creativecommons.org/licenses/by/4.0/");
        assertThat(select(edm, "?o dcterms:medium ?m", "m"))
                .containsExactlyInAnyOrder("terracotta", "Terrakotta", "gold", AAT + "300010669", AAT + "300011021");
        assertThat(records.text(Role.OAI_DC))
                .contains("<dc:creator>Achilles Painter<", "<dc:title xml:lang=\"de\">Rotfigurige Lekythos<");
        assertThat(records.text(Role.CARARE)).contains("<name lang=\"de\">", "<x>23.7</x>", AAT + "300391312");
    }

    @Test
    void aDownloadIsTracedToTheScanDeviceAndOperator() {
        assertThat(select(paradata, """
                        ?file rdfs:label "model.stl" ;
                            (^crmdig:L22_created_derivative/crmdig:L21_used_as_derivation_source)+ ?scan .
                        ?scanning crmdig:L20_has_created ?scan ; crmdig:L12_happened_on_device/rdfs:label ?device ;
                            crm:P14_carried_out_by/rdfs:label ?who ; crm:P4_has_time-span/crm:P82_at_some_time_within ?day
                        FILTER NOT EXISTS { ?scan v:leftOutBecause ?why }""", "device who day"))
                .containsExactly("Turntable scanner 2 A member of staff 2026-03-02");
        assertThat(select(
                        paradata, "VALUES ?kind { v:Correction v:OutsideStep } ?w a ?kind ; rdfs:label ?name", "name"))
                .containsExactly("Clean, done in other software", "Register and merge, corrected by a person");
        assertThat(records.text(Role.EDM))
                .contains("2.1% of this model's surface was filled in by software from a predicted");
    }

    @Test
    void aSurfaceMadeElsewhereIsNotPassedOffAsMeasured() {
        Digitisation plain = Samples.digitisation(Samples.YAML);
        Surface unknown = new Surface(0, false, 1, 1, 1, Surface.Filling.UNKNOWN);
        Records mesh = Recorder.record(new Digitisation(
                plain.object(), plain.scans(), plain.steps(), plain.delivered(), unknown, Scanning.UNKNOWN, List.of()));
        assertThat(select(Samples.graph(mesh, Role.PARADATA), "?s v:measuredShare|v:filledShare ?share", "share"))
                .isEmpty();
        assertThat(mesh.text(Role.EDM))
                .contains("made in other software")
                .doesNotContain("digitalCapture", "measured all");
    }

    @Test
    void eachAudienceIsToldWhatItMayBe() {
        for (Records open : List.of(records, Recorder.record(account))) {
            assertThat(open.toString()).doesNotContain(NAMES).doesNotContain(CONFIDENCES);
        }
        assertThat(Samples.served(account, Disclosure.STAFF_NAMED).toString())
                .contains(NAMES)
                .doesNotContain(CONFIDENCES);
        assertThat(Samples.served(account, Disclosure.ARCHIVE).text(Role.PARADATA))
                .contains(NAMES)
                .contains(CONFIDENCES);
    }

    @Test
    void onlyTheArchiveIsToldExactlyWhereAnObjectWasFound() {
        var found = account.describedAs(account.object().with(Field.COORDINATES, "-33.96127; +151.20934"));
        for (Records open : List.of(Recorder.record(found), Samples.served(found, Disclosure.STAFF_NAMED))) {
            assertThat(open.text(Role.CARARE)).contains("<y>-34.0</y>", "<x>151.2</x>");
            assertThat(open.toString()).doesNotContain("33.96127", "151.20934");
        }
        assertThat(Samples.served(found, Disclosure.ARCHIVE).text(Role.CARARE))
                .contains("<y>-33.96127</y>", "<x>151.20934</x>");
    }

    @Test
    void aTranslationUnderNoOtherLanguageIsLeftOutAndSaidToBe() {
        for (String language : List.of("German", "EN")) {
            Records refused = served(
                    new ObjectDescription(account.object().values(), Map.of(language, Map.of(Field.TITLE, "Krug"))));
            assertThat(refused.findings()).extracting(Finding::key).containsExactly("translations");
            assertThat(refused.text(Role.EDM)).doesNotContain("Krug");
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyFormOfRdfHoldsTheSameGraph(RdfFormat format) {
        String text = format.write(records.text(Role.EDM), records.text(Role.PARADATA));
        Model read = RDFParser.fromString(text, RDFLanguages.contentTypeToLang(format.mediaType()))
                .toModel();
        assertThat(read.listStatements().toSet())
                .isEqualTo(edm.union(paradata).listStatements().toSet());
    }

    private Records served(ObjectDescription description) {
        return Samples.served(account.describedAs(description), Disclosure.PUBLIC);
    }
}
