package vantage.app.publication;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;
import static vantage.app.publication.Specimens.SETTINGS;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import vantage.app.production.Production;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.Gate;
import vantage.ontology.account.DigitalFile;

/** Walks every route that is open to anybody, whoever added it, looking for an object that must be kept back. */
class NothingLeaksTest {
    private final RunningService service = RunningService.shared();
    private final Specimens specimens = Specimens.in(service);
    private final Register register = service.bean(Register.class);
    private final Publications publications = service.bean(Publications.class);
    private final Visitor anyone = service.nobody();

    @Test
    void aDraftIsNowhere() {
        specimens.waiting("draft", Specimens.described(titleOf("draft")));
        register.allow("draft", Access.OPEN, LocalDate.of(2001, 1, 1));
        assertThat(routesThatShow("draft")).isEmpty();
        assertThat(publications.find("draft")).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(names = {"EMBARGOED", "SENSITIVE", "WITHDRAWN"})
    void anObjectThatIsKeptBackFromTheStartIsNotEvenKnownToHaveGone(Status status) {
        String number = "never-" + status;
        keepBack(number, status);
        specimens.published(number, number, titleOf(number));
        assertThat(routesThatShow(number)).isEmpty();
        assertThat(publications.find(number)).isEmpty();
        assertThat(publications.campaigns()).noneMatch(campaign -> campaign.contains(number));
        assertThat(service.bean(Holdings.class).of(number).status()).isEqualTo(status);
    }

    @ParameterizedTest
    @EnumSource(names = {"EMBARGOED", "SENSITIVE", "WITHDRAWN"})
    void anObjectThatWasPublicGoesFromEveryRouteAtOnce(Status status) {
        String number = "once-" + status;
        specimens.published(number, number, titleOf(number));
        assertThat(routesThatShow(number))
                .as("the walk finds what is public")
                .contains(
                        "/collection",
                        "/collection/{key}",
                        "/collection/{key}/viewer",
                        "/collection/{key}/manifest.json",
                        "/collection/{key}/{name}",
                        "/oembed",
                        "/oai",
                        "/sparql");
        keepBack(number, status);
        assertThat(routesThatShow(number)).isEmpty();
        assertThat(anyone.get("/collection/" + number).text())
                .isEqualTo(anyone.get("/collection/unheard-of").text());
    }

    @Test
    void ofAPublicObjectOnlyThePublishedFilesCanBeFetched() {
        specimens.published("files", null, "Jug");
        String id = service.bean(Holdings.class).of("files").digitisationId();
        List<DigitalFile> published = publications.files("files");
        service.bean(Production.class).account(id).steps().stream()
                .flatMap(step -> step.outputs().stream())
                .forEach(file -> {
                    boolean open = published.contains(file)
                            || Format.named(file.name()).isPresent();
                    assertThat(anyone.get("/collection/files/" + file.name().replace(" ", "%20"))
                                    .status())
                            .as(file.name())
                            .isEqualTo(open ? 200 : 404);
                    assertThat(anyone.get("/collection/files/" + file.sha256()).status())
                            .isEqualTo(404);
                });
        assertThat(anyone.get("/collection/files/" + Exhibit.STORED_AS).status())
                .isEqualTo(404);
    }

    @Test
    void staffAndCostsAreNamedOnlyWhileTheInstitutionChooses() {
        specimens.published("staff", null, "Jug");
        assertThat(everythingOf("staff")).doesNotContain("Quillfeather").doesNotContain("EUR");
        try {
            choose(true, false);
            assertThat(everythingOf("staff"))
                    .contains(Specimens.MANAGER, Specimens.REGISTRAR)
                    .doesNotContain("EUR");
            choose(false, true);
            assertThat(everythingOf("staff")).doesNotContain("Quillfeather").contains("EUR");
        } finally {
            register.changeSettings(SETTINGS);
        }
        assertThat(everythingOf("staff")).doesNotContain("Quillfeather").doesNotContain("EUR");
    }

    @Test
    void thePublicRoutesCanLearnOfObjectsOnlyThroughTheGate() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching("vantage\\.app\\.(publication\\.(Holdings|Register|Recording|Turns)"
                        + "|(production|review|campaign|library)\\..*|storage\\.(Receipts|Digitisations))"
                        + "|org\\.springframework\\.jdbc\\..*")
                .check(new ClassFileImporter().importPackages("vantage.app.publication.web"));
    }

    private void keepBack(String number, Status status) {
        if (status == Status.EMBARGOED) {
            register.allow(number, Access.OPEN, LocalDate.now().plusDays(2));
        } else {
            register.allow(number, Access.valueOf(status.name()), null);
        }
    }

    private void choose(boolean staff, boolean costs) {
        register.changeSettings(new Settings(
                SETTINGS.institution(), "", SETTINGS.publicAddress(), SETTINGS.contact(), "en", staff, costs));
    }

    private String everythingOf(String key) {
        return Stream.of("", "/viewer", "/manifest.json", "/edm.xml", "/carare.xml", "/oai_dc.xml", "/paradata.ttl")
                .map(name -> anyone.get("/collection/" + key + name).ok().text())
                .collect(Collectors.joining());
    }

    /** The title has a word to search for, and one that no request holds. */
    private static String titleOf(String number) {
        return "sought-" + number + " secret-" + number;
    }

    private Set<String> routesThatShow(String key) {
        Set<String> showing = new TreeSet<>();
        for (String route : publicRoutes()) {
            for (String request : requests(route, key)) {
                Reply reply = answerTo(request);
                boolean itsOwn = route.contains("{key}") && reply.status() != 404;
                if (itsOwn || reply.text().contains("secret-" + key)) {
                    showing.add(route);
                }
            }
        }
        return showing;
    }

    /** SPARQL may be catching up, which proves nothing. */
    private Reply answerTo(String request) {
        AtomicReference<Reply> reply = new AtomicReference<>();
        RunningService.await(request + " is answered", () -> {
            reply.set(anyone.get(request));
            return reply.get().status() != 503;
        });
        return reply.get();
    }

    private List<String> publicRoutes() {
        List<String> routes = new ArrayList<>();
        service.bean("requestMappingHandlerMapping", RequestMappingHandlerMapping.class)
                .getHandlerMethods()
                .forEach((route, handler) -> {
                    if (Gate.ruleOf(handler).isEmpty()
                            && handler.getBeanType().getName().startsWith("vantage.")) {
                        routes.addAll(route.getPatternValues());
                    }
                });
        return routes.stream().distinct().toList();
    }

    private List<String> requests(String route, String key) {
        String path = route.replace("{key}", key);
        List<String> asked = switch (route) {
            case "/collection", "/collection/" -> List.of("?size=500", "?q=sought-" + key);
            case "/oembed" -> List.of("?url=" + SETTINGS.publicAddress() + "/collection/" + key);
            case "/oai" ->
                Stream.of("edm", "carare", "oai_dc")
                        .flatMap(
                                prefix -> Stream.of("ListRecords&set=" + key, "GetRecord&identifier=oai:vantage:" + key)
                                        .map(verb -> "?metadataPrefix=" + prefix + "&verb=" + verb))
                        .toList();
            case "/sparql" ->
                List.of("?" + Visitor.query("query", "SELECT ?o { ?s ?p ?o FILTER(STRSTARTS(STR(?o), 'sought')) }"));
            default -> List.of("");
        };
        List<DigitalFile> files = service.bean(RecordTable.class).files("specimen~2F1");
        Stream<String> names = Stream.of(
                        files.stream().map(DigitalFile::name),
                        files.stream().map(DigitalFile::sha256).limit(1),
                        Stream.of(Format.values()).map(Format::fileName))
                .flatMap(each -> each);
        return names.map(name -> path.replaceAll("\\{[^/]*}", name))
                .distinct()
                .flatMap(filled -> asked.stream().map(query -> filled + query))
                .toList();
    }
}
