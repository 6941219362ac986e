package vantage.ontology;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import vantage.ontology.account.DigitalFile.Role;

class PublishedSchemasTest {
    private static Schemas schemas;

    @BeforeAll
    static void loadSchemas() throws Exception {
        schemas = new Schemas();
    }

    static Set<String> keys() {
        return new TreeSet<>(Samples.YAML.keySet());
    }

    static Stream<String> listedRights() throws Exception {
        return Files.readAllLines(Schemas.path("edm/rights.csv")).stream()
                .skip(1)
                .map(row -> row.substring(0, row.indexOf(',')));
    }

    @ParameterizedTest
    @MethodSource("listedRights")
    void everyListedRightsStatementPasses(String rights) throws Exception {
        Records records = Samples.recordsWith("rights", rights);
        assertThat(records.findings()).isEmpty();
        assertAllPass(records);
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
            """)
    void awkwardValuesPass(String key, String value) throws Exception {
        Records records = Samples.recordsWith(key, value);
        assertThat(records.complete()).isTrue();
        assertAllPass(records);
    }

    /** Without an id there are no links, which is why Europeana's validators refuse that record too. */
    @ParameterizedTest
    @MethodSource("keys")
    void aMissingKeyBlocksExactlyWhenEuropeanaWouldRefuse(String key) throws Exception {
        Records records = Samples.recordsWith(key, null);
        assertThat(records.complete()).isEqualTo(edmFaults(records).isEmpty());
        assertThat(schemas.carareXsd(records)).isEmpty();
    }

    @Test
    void neitherTitleNorDescriptionBlocks() throws Exception {
        Map<String, String> yaml = new HashMap<>(Samples.YAML);
        yaml.keySet().removeAll(Set.of("title", "description"));
        Records records = Recorder.record(Samples.digitisation(yaml));
        assertThat(records.complete()).isFalse();
        assertThat(edmFaults(records)).isNotEmpty();
    }

    @Test
    void eachValidatorRefusesAnEmptyDescriptionButCarareTakesIt() throws Exception {
        Records records = Recorder.record(Samples.digitisation(Map.of()));
        assertThat(schemas.edmXsd(records)).isNotEmpty();
        assertThat(schemas.schematron(records.text(Role.EDM))).isNotEmpty();
        assertThat(schemas.shacl(records)).isNotEmpty();
        assertThat(schemas.carareXsd(records)).isEmpty();
    }

    @Test
    void ourShapeAcceptsTheSameLicencesAsTheSchematron() throws Exception {
        String rules = Files.readString(Schemas.path("edm/schematron/schematron.xsl"));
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
        Map<String, String> yaml = new HashMap<>(Samples.YAML);
        for (String licence : List.of("by-nc-sa", "by-nd-nc", "by-sa-nd")) {
            for (String version : List.of("1.0", "2.0", "2.1", "2.5", "3.0", "4.0", "5.0")) {
                for (String port : ports) {
                    String uri = "http://creativecommons.org/licenses/" + licence + "/" + version + "/" + port;
                    yaml.put("rights", uri);
                    assertThat(Recorder.check(Samples.description(yaml)).isEmpty())
                            .as(uri)
                            .isEqualTo(theirs.stream()
                                    .anyMatch(rule -> rule.matcher(uri).matches()));
                }
            }
        }
    }

    private static void assertAllPass(Records records) throws Exception {
        assertThat(edmFaults(records)).isEmpty();
        assertThat(schemas.carareXsd(records)).isEmpty();
    }

    private static List<String> edmFaults(Records records) throws Exception {
        List<String> faults = new ArrayList<>(schemas.edmXsd(records));
        faults.addAll(schemas.schematron(records.text(Role.EDM)));
        faults.addAll(schemas.shacl(records));
        return faults;
    }
}
