package vantage.app.publication;

import static org.assertj.core.api.Assertions.assertThat;
import static vantage.app.publication.Specimens.SETTINGS;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.Role;
import vantage.app.web.Tab;

class PublicRoutesTest {
    private static final String SITE = SETTINGS.publicAddress();
    private static final String TITLE = "<script>alert(1)</script> \"Œnochoé\" & <b>100%</b>";
    private static final RunningService SERVICE = RunningService.shared();
    private static final String PAGE = "/collection/" + Specimens.in(SERVICE).published("P 1/α?#%2F", null, TITLE);

    private final Visitor anyone = SERVICE.nobody();

    @ParameterizedTest
    @ValueSource(strings = {"1887.12/a", "..", "Ω 1;x=\"2\"\\😀", "viewer", "a.json"})
    void everyAddressThatTheRecordsStateAnswers(String number) {
        String page = "/collection/" + Specimens.in(SERVICE).published(number, null, "Jug");
        String records = anyone.get(page + "/edm.xml").ok().text()
                + anyone.get(page + "/carare.xml").ok().text()
                + anyone.get(page + "/paradata.ttl").ok().text();
        List<String> paths = Pattern.compile(Pattern.quote(SITE) + "(/[^\"<>#\\s]*)")
                .matcher(records)
                .results()
                .map(address -> address.group(1).replace("&amp;", "&"))
                .filter(path -> !path.equals("/oembed"))
                .distinct()
                .toList();
        assertThat(paths).contains(page, page + "/model.glb", page + "/picture.jpg", page + "/manifest.json");
        assertThat(paths).anyMatch(path -> path.startsWith("/oembed?url="));
        paths.forEach(path -> anyone.get(path).ok());
        assertThat(anyone.get(page).html().select(".facts dd").first().text()).isEqualTo(number);
    }

    @Test
    void numbersAreListedAsAPersonCounts() {
        Specimens.in(SERVICE).published("Counted 1887.10", null, "Counted last");
        Specimens.in(SERVICE).published("Counted 1887.2", null, "Counted first");

        for (String list : List.of("/collection?q=counted", "/publishing?q=counted", "/api/exports/objects.csv")) {
            assertThat(SERVICE.as(Role.REGISTRAR).get(list).ok().text())
                    .containsSubsequence("ounted 1887.2", "ounted 1887.10");
        }
    }

    @Test
    void markupInATitleStaysText() {
        for (String path : List.of(PAGE, PAGE + "/viewer", "/collection?q=%C5%92NOCHOE+100%25")) {
            Document page = anyone.get(path).ok().html();
            assertThat(page.select("main :is(h1, h2)").eachText()).as(path).contains(TITLE);
            assertThat(page.select("body :is(script, b)")).as(path).isEmpty();
        }
        Document frame = Jsoup.parse(oEmbed(SITE + PAGE).ok().json().get("html").asString());
        assertThat(frame.body().children()).singleElement().satisfies(iframe -> {
            assertThat(iframe.attr("title")).isEqualTo(TITLE);
            assertThat(iframe.attr("src")).isEqualTo(SITE + PAGE + "/viewer");
        });
        Document xml = Jsoup.parse(oEmbed(SITE + PAGE, "format", "xml").ok().text(), Parser.xmlParser());
        assertThat(xml.select("oembed > title").text()).isEqualTo(TITLE);
        assertThat(anyone.get("/collection?q=%25%25_").html().select(".exhibits li"))
                .isEmpty();
    }

    @Test
    void oEmbedKeepsToTheSizeAskedForAndToOurOwnAddresses() {
        JsonNode small = oEmbed(SITE + PAGE + "/viewer", "maxwidth", "450").ok().json();
        assertThat(small.get("type").asString()).isEqualTo("rich");
        assertThat(small.get("width").asInt()).isEqualTo(450);
        assertThat(small.get("thumbnail_width").asInt()).isEqualTo(400);
        assertThat(oEmbed(SITE + PAGE, "maxheight", "200").json().has("thumbnail_url"))
                .isFalse();
        assertThat(oEmbed(SITE + PAGE, "format", "yaml").status()).isEqualTo(501);
        for (String other :
                List.of(SERVICE.address() + PAGE, SITE + ".invalid" + PAGE, PAGE, SITE + PAGE + "/model.glb")) {
            assertThat(oEmbed(other).status()).as(other).isEqualTo(404);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            */*                                                 | text/html
            text/html,application/xml;q=0.9,*/*;q=0.8           | text/html
            nonsense                                            | text/html
            text/turtle                                         | text/turtle
            application/rdf+xml, */*                            | application/rdf+xml
            text/turtle;q=0.5, application/ld+json              | application/ld+json
            text/html;q=0.2, text/turtle;q=0, application/n-triples | application/n-triples
            """)
    void theIdentifierAnswersInTheFormThatIsWanted(String accept, String type) {
        Reply reply = anyone.get(PAGE, "Accept", accept).ok();
        assertThat(reply.header("Content-Type")).startsWith(type);
        assertThat(String.join(",", reply.response().headers().allValues("Vary")))
                .containsPattern("(?i)(^|,)accept(,|$)");
        assertThat(reply.text()).contains(SITE + PAGE, "Œnochoé");
    }

    @Test
    void onlyTheViewerMayBeFramedAndOtherSitesMayReadTheData() {
        assertThat(anyone.get(PAGE + "/viewer").header("Content-Security-Policy"))
                .endsWith("frame-ancestors *");
        for (String path : List.of(PAGE, "/collection", "/collection/unknown/viewer")) {
            assertThat(anyone.get(path).header("Content-Security-Policy")).endsWith("frame-ancestors 'none'");
        }
        for (String name : List.of("", "/model.glb", "/manifest.json", "/edm.xml")) {
            Reply reply = anyone.get(PAGE + name, "Origin", "https://reader.example.org")
                    .ok();
            assertThat(reply.header("Access-Control-Allow-Origin")).isEqualTo("*");
            assertThat(reply.header("Set-Cookie")).isEmpty();
        }
        Reply model = anyone.get(PAGE + "/model.glb");
        assertThat(model.header("Content-Type")).isEqualTo("model/gltf-binary");
        assertThat(anyone.get(PAGE + "/model.glb", "If-None-Match", model.header("ETag"))
                        .status())
                .isEqualTo(304);
        assertThat(anyone.get(PAGE + "/model.glb", "Range", "bytes=0-3").text()).isEqualTo("glTF");
    }

    @Test
    void theManifestPaintsTheModelAndStatesItsRights() {
        JsonNode manifest = anyone.get(PAGE + "/manifest.json").ok().json();
        assertThat(manifest.propertyNames()).first().isEqualTo("@context");
        assertThat(manifest.get("id").asString()).isEqualTo(SITE + PAGE + "/manifest.json");
        assertThat(manifest.at("/label/en/0").asString()).isEqualTo(TITLE);
        assertThat(manifest.get("rights").asString()).isEqualTo(Specimens.RIGHTS);
        JsonNode painting = manifest.at("/items/0/items/0/items/0");
        assertThat(painting.at("/body/id").asString()).isEqualTo(SITE + PAGE + "/model.glb");
        assertThat(painting.get("target")).isEqualTo(manifest.at("/items/0/id"));
    }

    @Test
    void anInstitutionsOwnViewerTakesThePlaceOfOurs() {
        String page = "/collection/" + Specimens.in(SERVICE).published("P.2", null, "Jug");
        String own = "https://viewer.example.org/models/42";
        Visitor registrar = SERVICE.as(Role.REGISTRAR);
        String api = "/api" + Tab.REVIEW.pathOf("P.2") + "/description";
        assertThat(registrar
                        .json("PATCH", api, Map.of("values", Map.of("viewer", "javascript:alert(1)")))
                        .problem())
                .contains("not the address of a page");
        registrar.json("PATCH", api, Map.of("values", Map.of("viewer", own))).ok();
        assertThat(anyone.get(page + "/edm.xml").text()).contains("<edm:isShownAt rdf:resource=\"" + own);
        assertThat(anyone.get(page).html().select("a.button").attr("href")).isEqualTo(own);
    }

    private Reply oEmbed(String url, String... more) {
        return anyone.get("/oembed?" + Visitor.query("url", url) + "&" + Visitor.query(more));
    }
}
