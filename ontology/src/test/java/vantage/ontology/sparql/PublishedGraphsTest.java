package vantage.ontology.sparql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.ontology.Records;
import vantage.ontology.Samples;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Disclosure;
import vantage.ontology.account.Field;
import vantage.ontology.account.ObjectDescription;
import vantage.ontology.account.Scanning;
import vantage.ontology.account.Surface;
import vantage.ontology.sparql.PublishedGraphs.Entry;
import vantage.ontology.sparql.QueryRefusedException.Reason;

class PublishedGraphsTest {
    private static final AtomicBoolean LOADED = new AtomicBoolean();
    private static final String EVERYTHING = "SELECT * { ?s ?p ?o }";
    private static final QueryLimits TIGHT = new QueryLimits(Duration.ofMinutes(1), 50_000, 1 << 20);
    private static PublishedGraphs index;

    /** Shows whether a query can make the engine load a class. */
    public static final class Tripwire {
        static {
            LOADED.set(true);
        }

        private Tripwire() {}
    }

    @BeforeAll
    static void publishTwoObjects(@TempDir Path folder) {
        Digitisation full = Samples.full();
        ObjectDescription coin = ObjectDescription.of(full.object().values())
                .with(Field.ID, "B.2")
                .with(Field.TITLE, "=Coin")
                .with(Field.MATERIAL, "silver")
                .with(Field.DATE, "1887")
                .with(Field.RIGHTS, "http://rightsstatements.org/vocab/InC/1.0/");
        var plain = new Digitisation(
                coin,
                full.scans(),
                full.steps(),
                full.delivered(),
                new Surface(0, false, 1, 1, 1, Surface.Filling.SMOOTH),
                Scanning.UNKNOWN,
                List.of());
        index = PublishedGraphs.open(folder.resolve("an index"));
        index.putAll(List.of(entry("a", full), entry("b", plain)));
    }

    @AfterAll
    static void close() {
        index.close();
    }

    @Test
    void theQuestionsInTheManualGetTheirAnswers() throws IOException {
        String page = Files.readString(Path.of(System.getProperty("vantage.root"), "docs/sparql.md"));
        List<String> answers = Pattern.compile("(?s)```sparql\\R(.*?)```")
                .matcher(page)
                .results()
                .map(block -> csv(index, block.group(1)).lines().skip(1).collect(Collectors.joining("; ")))
                .toList();
        assertThat(answers)
                .containsExactly(
                        "1887.12/a,450-425 BC,https://3d.example.org/1887.12~2Fa/page",
                        "1887.12/a,0.021,urn:vantage:term:filling-predicted",
                        "Turntable scanner 2,2",
                        "1887.12/a,\"Clean, done in other software\",The scans came cleaned.;"
                                + " 1887.12/a,\"Register and merge, corrected by a person\",A scan was placed by hand.",
                        "http://creativecommons.org/licenses/by/4.0/,1; http://rightsstatements.org/vocab/InC/1.0/,1");
    }

    @Test
    void whatIsReplacedOrRemovedLeavesNoTraceAndTheRestSurvivesARestart(@TempDir Path folder) {
        Digitisation jug = Samples.full();
        try (PublishedGraphs own = PublishedGraphs.open(folder)) {
            own.putAll(List.of(entry("a b/é", jug.describedAs(jug.object().with(Field.TITLE, "Old title")))));
            own.putAll(List.of(entry("a b/é", jug)));
            List<String> alone = csv(own, EVERYTHING).lines().sorted().toList();
            assertThat(alone.toString()).contains("Red-figure").doesNotContain("Old title", "urn:vantage:index");
            own.putAll(List.of(entry("secret", jug.describedAs(jug.object().with(Field.ID, "X.9")))));
            own.remove("secret");
            own.remove("never there");
            assertThat(csv(own, EVERYTHING).lines().sorted()).isEqualTo(alone);
        }
        try (PublishedGraphs own = PublishedGraphs.open(folder)) {
            assertThat(own.versions()).isEqualTo(Map.of("a b/é", "1"));
            own.rebuild(List.of(entry("c", jug.describedAs(jug.object().with(Field.ID, "C.3")))));
            assertThat(own.versions()).containsOnlyKeys("c");
            assertThat(csv(own, EVERYTHING)).contains("C.3").doesNotContain("1887.12");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "SELECT * { SERVICE <urn:example:elsewhere> { ?s ?p ?o } }",
                "ASK { { SELECT ?s { ?s ?p ?o } ORDER BY EXISTS { \\u0053ERVICE SILENT ?o { } } } }",
                "SELECT * FROM <urn:example:elsewhere> { ?s ?p ?o }",
                "SELECT * { GRAPH <urn:x-arq:DefaultGraph> { ?s ?p ?o } }",
                "SELECT (<java:vantage.ontology.sparql.PublishedGraphsTest$Tripwire>() AS ?x) { }",
                "PREFIX js: <http://jena.apache.org/ARQ/jsFunction#> SELECT (SUM(js:f (1)) AS ?x) { }",
                "INSERT DATA { <urn:a> <urn:b> <urn:c> }",
                "SELECT (REPLACE('a', 'a', 'aa') AS ?x) { }",
                "ASK { FILTER REGEX('a', '(') }",
                ""
            })
    void whatCouldFetchLoadOrWriteIsRefused(String query) {
        assertRefused(query, TIGHT, Reason.BAD_QUERY);
        assertThat(LOADED).isFalse();
    }

    @Test
    void aPredicateIsOnlyEverAName() {
        String tripwire = "<java:" + Tripwire.class.getName() + ">";
        for (String path : List.of(tripwire, tripwire + "+", "^" + tripwire, tripwire + "|<urn:a>")) {
            assertThat(csv(index, "SELECT ?s { ?s " + path + " ?o }")).isEqualTo("s\r\n");
        }
        assertThat(LOADED).isFalse();
        assertThat(csv(index, "SELECT (STR(<x>) AS ?base) { }")).doesNotContain("file:");
    }

    @Test
    void aCostlyQueryIsRefusedAndNeverCutShort() {
        String doublings = IntStream.range(0, 40)
                .mapToObj(n -> "BIND (TWICE(?v" + n + ", ?v" + n + ") AS ?v" + (n + 1) + ")")
                .collect(Collectors.joining(" "));
        for (String query : List.of(
                "SELECT * { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i } ORDER BY ?i LIMIT 1",
                "ASK { FILTER NOT EXISTS { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i FILTER (STRLEN(CONCAT(STR(?c), STR(?f), STR(?i))) < 0) } }",
                "SELECT (COUNT(*) AS ?n) { ?a (!<urn:a>|^!<urn:a>)* ?b }",
                "SELECT (GROUP_CONCAT(?o; SEPARATOR='" + "x".repeat(9000) + "') AS ?all) { ?s ?p ?o }",
                "ASK { BIND ('ab' AS ?v0) " + doublings.replace("TWICE", "CONCAT") + " }",
                "ASK { BIND (99 AS ?v0) " + doublings.replace("TWICE", "").replace(",", " *") + " }",
                "CONSTRUCT { [] ?p ?o . [] ?p ?s . [] ?p ?p . [] ?p [] } { ?s ?p ?o }")) {
            assertRefused(query, TIGHT, Reason.TOO_COSTLY);
        }
        assertRefused(EVERYTHING, new QueryLimits(Duration.ofMinutes(1), 50_000, 1000), Reason.TOO_COSTLY);
        assertRefused(
                "ASK { FILTER REGEX('" + "a".repeat(200) + "', '^(.*a){40}b') }",
                new QueryLimits(Duration.ofMillis(200), 50_000, 1000),
                Reason.TOO_COSTLY);
        assertRefused("ASK " + "{".repeat(6000) + "}".repeat(6000), TIGHT, Reason.BAD_QUERY);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SELECT ?o { ?s ?p ?o FILTER REGEX(?o, '^=co', 'i') } | */*              | application/sparql-results+json | "=Coin"
            SELECT ?o { ?s ?p ?o FILTER REGEX(?o, '^=co', 'i') } | text/csv; q=0.9  | text/csv            | '''=Coin'
            SELECT (GROUP_CONCAT(?n * -2) AS ?x) { BIND (2 AS ?n) } | text/*        | text/csv            | -4
            ASK { ?s ?p 'silver'@en }                            | application/xml  | application/sparql-results+xml | true
            DESCRIBE <https://3d.example.org/B.2>                | */*              | text/turtle         | silver
            CONSTRUCT WHERE { <https://3d.example.org/B.2> ?p ?o } | application/ld+json | application/ld+json | silver
            """)
    void theAnswerComesInTheFormatThatWasAskedFor(String query, String accepted, String mediaType, String part) {
        Answer answer = index.query(query, List.of("image/png", accepted), QueryLimits.USUAL);
        assertThat(answer.mediaType()).isEqualTo(mediaType);
        assertThat(answer.text()).contains(part);
        assertThatExceptionOfType(QueryRefusedException.class)
                .isThrownBy(() -> index.query(query, List.of("image/png"), QueryLimits.USUAL))
                .withMessageContaining(mediaType);
    }

    @Test
    void aGraphThatAFormatCannotHoldIsRefused() {
        assertThatExceptionOfType(QueryRefusedException.class)
                .isThrownBy(() -> index.query(
                        "CONSTRUCT { <urn:a:b> <https://example.org/1> 1 } { }",
                        List.of("application/rdf+xml"),
                        TIGHT));
    }

    private static void assertRefused(String query, QueryLimits limits, Reason reason) {
        assertThatExceptionOfType(QueryRefusedException.class)
                .as(query)
                .isThrownBy(() -> index.query(query, List.of(), limits))
                .extracting(QueryRefusedException::reason)
                .isEqualTo(reason);
    }

    private static String csv(PublishedGraphs graphs, String query) {
        return graphs.query(query, List.of("text/csv"), QueryLimits.USUAL).text();
    }

    private static Entry entry(String key, Digitisation account) {
        Records records = Samples.served(account, Disclosure.PUBLIC);
        return new Entry(key, "1", records.text(Role.EDM), records.text(Role.PARADATA));
    }
}
