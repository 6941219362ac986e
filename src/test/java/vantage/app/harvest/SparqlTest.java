package vantage.app.harvest;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import vantage.app.publication.Access;
import vantage.app.publication.Register;
import vantage.app.publication.Specimens;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;

class SparqlTest {
    private static final String TITLES =
            "SELECT DISTINCT ?title { ?any <http://purl.org/dc/elements/1.1/title> ?title FILTER CONTAINS(?title, 'Queried') }";

    private final RunningService service = RunningService.shared();
    private final Visitor anyone = service.nobody();

    @Test
    void answersFollowEachPublicationCorrectionAndWithdrawalAtOnce() {
        Specimens specimens = Specimens.in(service);
        specimens.published("queried.1", null, "Queried first");
        assertThat(titles()).containsExactly("Queried first");
        Specimens.in(service).retitle("queried.1", "Queried second");
        assertThat(titles()).containsExactly("Queried second");
        service.bean(Register.class).allow("queried.1", Access.WITHDRAWN, null);
        assertThat(titles()).isEmpty();
        service.bean(Register.class).allow("queried.1", Access.OPEN, null);
        assertThat(titles()).containsExactly("Queried second");
    }

    @Test
    void aQueryMayComeInAFormOrAsTheBodyAndChoosesItsFormat() {
        titles(); // so that the index has caught up
        assertThat(anyone.post("/sparql", "query", "ASK {}").ok().text()).contains("true");
        Reply csv = anyone.send(
                "POST",
                "/sparql",
                BodyPublishers.ofString("SELECT ('ä' AS ?letter) {}"),
                "Content-Type",
                "application/sparql-query",
                "Accept",
                "application/xml;q=0.5, text/csv");
        assertThat(csv.ok().text()).isEqualTo("letter\r\nä\r\n");
        assertThat(anyone.get("/sparql?query=ASK%7B%7D", "Accept", "image/png").status())
                .isEqualTo(406);
    }

    @Test
    void nothingCanBeChangedOrFetched() {
        String itself = service.address() + "/sparql";
        for (List<String> fields : List.of(
                List.of("update", "CLEAR ALL"),
                List.of("query", "CLEAR ALL"),
                List.of("query", "ASK {}", "default-graph-uri", itself),
                List.of("query", "ASK FROM <" + itself + "> {}"),
                List.of("query", "ASK { SERVICE <" + itself + "> {} }"))) {
            assertThat(anyone.post("/sparql", fields.toArray(String[]::new)).status())
                    .as(fields.toString())
                    .isEqualTo(400);
        }
    }

    private List<String> titles() {
        AtomicReference<Reply> reply = new AtomicReference<>();
        RunningService.await("the index has caught up", () -> {
            reply.set(anyone.get("/sparql?" + Visitor.query("query", TITLES)));
            return reply.get().status() != 503;
        });
        return reply.get().ok().json().at("/results/bindings").findValuesAsString("value");
    }
}
