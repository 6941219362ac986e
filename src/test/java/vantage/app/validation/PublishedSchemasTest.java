package vantage.app.validation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import vantage.app.EuropeanaSchemas;
import vantage.ontology.Recorder;
import vantage.ontology.Records;
import vantage.ontology.account.CompletedStep;
import vantage.ontology.account.Decision;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Disclosure;
import vantage.ontology.account.Field;
import vantage.ontology.account.Finding;
import vantage.ontology.account.Intervention;
import vantage.ontology.account.Links;
import vantage.ontology.account.ObjectDescription;
import vantage.ontology.account.Scanning;
import vantage.ontology.account.SourceScan;
import vantage.ontology.account.Stage;
import vantage.ontology.account.Surface;
import vantage.ontology.edm.EdmCheck;
import vantage.ontology.terms.Rights;

/** Our own records before the validators of those who will receive them. */
class PublishedSchemasTest {
    private static final ObjectDescription FULL = new ObjectDescription(
            Arrays.stream(Field.values()).collect(Collectors.toMap(field -> field, Field::example)),
            Map.of("de", Map.of(Field.TITLE, "Lekythos", Field.DESCRIPTION, "Ein Ölgefäß.", Field.TYPE, "Lekythos")));

    private final EuropeanaSchemas schemas = EuropeanaSchemas.get();

    static List<Rights> offered() {
        return Rights.offered();
    }

    @ParameterizedTest
    @MethodSource("offered")
    void everyRightsStatementOnOfferPasses(Rights rights) {
        Records records = inFolder(FULL.with(Field.RIGHTS, rights.uri()));
        assertThat(records.findings()).isEmpty();
        assertAllPass(records);
    }

    @Test
    void aServedRecordPassesInEveryFormatAtTheTopTiers() {
        String object = "https://3d.example.org/collection/7";
        var links = new Links(
                object,
                object,
                new Links.Viewer(object, "https://3d.example.org/oembed"),
                object + "/manifest.json",
                object + "/paradata.ttl",
                Map.of("WEB_MODEL", object + "/a.glb", "DOWNLOAD", object + "/a.stl", "THUMBNAIL", object + "/a.jpg"));
        ObjectDescription ours =
                FULL.with(Field.VIEWER, null).with(Field.OEMBED, null).with(Field.RIGHTS, Rights.BY.uri());
        Records records = Recorder.record(account(ours), links, Disclosure.STAFF_NAMED);
        assertAllPass(records);
        assertThat(schemas.dublinCore(records.text(Role.OAI_DC))).isEmpty();
        assertThat(schemas.shaclWarnings(records.text(Role.EDM)))
                .singleElement()
                .asString()
                .contains("rdfs:label");
        assertThat(EdmCheck.of(records.text(Role.EDM).getBytes(UTF_8)).tiers())
                .isEqualTo(records.tiers())
                .extracting("content", "metadata", "advice")
                .containsExactly(4, "C", List.of());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id       | 1887.12/a [b] ..
            id       | ..
            id       | ΕΑΜ 1935 #2?
            title    | <b>Jug</b> & "cup" ]]> 𐀀
            language | sr_latn_rs
            purpose  | Conservation
            purpose  | web
            purpose  | reassembly
            rights   | https://creativecommons.org/licenses/by-nd-nc/1.0/nl/deed.nl
            baseUrl  | HTTPS://Museum.example.org:8443/3D models/été
            baseUrl  | https://münchen.example.org/a%2Fb;v=1
            baseUrl  | http://192.0.2.7
            viewer   | https://viewer.example.org/3d models/é?id=4&x=%2F#top
            oembed   | https://viewer.example.org/oembed?key=1
            date     | Late Helladic
            maker    | ; A (b) ; (1850-1900); <C> (1850-1900)
            material | bronze, gold; glass (aat:300010797); ;
            coordinates  | -33.9;+151
            objectRights | © the artist's estate
            """)
    void awkwardValuesPass(String key, String value) {
        Records records = inFolder(FULL.with(Field.spelt(key).orElseThrow(), value));
        assertThat(records.findings()).noneMatch(Finding::blocking);
        assertAllPass(records);
    }

    /** Without an id there are no links, which is why Europeana's validators refuse that record too. */
    @ParameterizedTest
    @EnumSource(
            names = {"ID", "TITLE", "DESCRIPTION", "LANGUAGE", "TYPE", "PURPOSE", "INSTITUTION", "RIGHTS", "BASE_URL"})
    void aMissingKeyBlocksExactlyWhenEuropeanaWouldRefuse(Field field) {
        ObjectDescription least = ObjectDescription.of(FULL.values());
        for (Field standIn : List.of(Field.SUBJECT, Field.PLACE, Field.VIEWER)) {
            least = least.with(standIn, null);
        }
        Records records = inFolder(least.with(field, null));
        assertThat(records.findings().stream().noneMatch(Finding::blocking))
                .isEqualTo(schemas.edm(records.text(Role.EDM)).isEmpty());
        assertThat(schemas.carare(records.text(Role.CARARE))).isEmpty();
    }

    @Test
    void neitherTitleNorDescriptionBlocks() {
        Records records = inFolder(
                ObjectDescription.of(FULL.values()).with(Field.TITLE, null).with(Field.DESCRIPTION, null));
        assertThat(records.findings()).anyMatch(Finding::blocking);
        assertThat(schemas.edm(records.text(Role.EDM))).isNotEmpty();
    }

    @Test
    void eachValidatorRefusesAnEmptyDescriptionButCarareTakesIt() {
        Records records = inFolder(ObjectDescription.of(Map.of()));
        assertThat(schemas.xsd(records.text(Role.EDM))).isNotEmpty();
        assertThat(schemas.schematron(records.text(Role.EDM))).isNotEmpty();
        assertThat(schemas.shacl(records.text(Role.EDM))).isNotEmpty();
        assertThat(schemas.carare(records.text(Role.CARARE))).isEmpty();
    }

    @Test
    void ourShapeAcceptsTheSameLicencesAsTheSchematron() throws Exception {
        String rules = Files.readString(EuropeanaSchemas.path("edm/schematron/schematron.xsl"));
        List<Pattern> theirs = Pattern.compile("value=\"(\\^http[^\"]+)\"")
                .matcher(rules)
                .results()
                .map(match -> Pattern.compile(match.group(1)))
                .toList();
        Set<String> ports = new TreeSet<>(Set.of("", "xx/"));
        Pattern.compile("[(|]([a-z]+)(?=[|)])")
                .matcher(theirs.toString())
                .results()
                .forEach(match -> ports.add(match.group(1) + "/"));
        assertThat(ports).contains("scotland/", "igo/");
        for (String licence : List.of("by-nc-sa", "by-nd-nc", "by-sa-nd")) {
            for (String version : List.of("1.0", "2.0", "2.1", "2.5", "3.0", "4.0", "5.0")) {
                for (String port : ports) {
                    String uri = "http://creativecommons.org/licenses/" + licence + "/" + version + "/" + port;
                    assertThat(Recorder.check(FULL.with(Field.RIGHTS, uri)).isEmpty())
                            .as(uri)
                            .isEqualTo(theirs.stream()
                                    .anyMatch(rule -> rule.matcher(uri).matches()));
                }
            }
        }
    }

    private void assertAllPass(Records records) {
        assertThat(schemas.edm(records.text(Role.EDM))).isEmpty();
        assertThat(schemas.carare(records.text(Role.CARARE))).isEmpty();
        assertThat(EdmCheck.of(records.text(Role.EDM).getBytes(UTF_8)).faults()).isEmpty();
    }

    private static Records inFolder(ObjectDescription description) {
        return Recorder.record(account(description));
    }

    private static Digitisation account(ObjectDescription description) {
        Instant noon = Instant.parse("2026-03-02T12:00:00Z");
        DigitalFile scan = file(Role.SCAN, "application/ply");
        List<DigitalFile> made = List.of(
                file(Role.MASTER, "application/ply"),
                file(Role.WEB_MODEL, "model/gltf-binary"),
                file(Role.DOWNLOAD, "model/stl"),
                file(Role.THUMBNAIL, "image/jpeg"));
        List<Decision> decisions = List.of(new Decision("A rule", "Placed", "It fits.").by("A technician"));
        return new Digitisation(
                description,
                List.of(new SourceScan(scan, List.of(), null)),
                List.of(new CompletedStep(
                        Stage.REGISTER, noon, noon, "Vantage", List.of(scan), made, List.of(), List.of(), decisions)),
                made,
                new Surface(0.1, false, 10, 20, 30, Surface.Filling.SMOOTH),
                new Scanning("structured-light", "A scanner", null, "A technician", noon, noon),
                List.of(
                        Intervention.correction(Stage.REGISTER, "A scan was moved.", "A technician", noon),
                        Intervention.inOtherSoftware(Stage.CLEAN, "The scans came cleaned.", null)));
    }

    private static DigitalFile file(Role role, String mediaType) {
        return new DigitalFile(role, role.name(), "0".repeat(64), mediaType, 900, 52, 100);
    }
}
