package vantage.app.publication;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.Role;

/** The service as a restore leaves it. */
class ClosureTest {
    private static final RunningService SERVICE = RunningService.shared();
    private static final String RECORDS = "/oai?verb=ListIdentifiers&metadataPrefix=oai_dc";

    private final Visitor anyone = SERVICE.nobody();

    @BeforeAll
    static void publish() {
        Specimens.in(SERVICE).published("restored", null, "A jug that came back");
    }

    @BeforeEach
    void close() {
        SERVICE.bean(JdbcClient.class)
                .sql("insert into unchecked_restore values (1, timestamp with time zone '2019-06-15 12:00:00+00')")
                .update();
    }

    @AfterEach
    void reopen() {
        SERVICE.bean(Closure.class).end();
    }

    @Test
    void thePublicAndHarvestersAreAskedToComeBackLater() {
        for (String path : List.of(
                "/collection",
                "/collection/restored",
                "/collection/unheard-of",
                "/collection/restored/viewer",
                "/collection/restored/manifest.json",
                "/collection/restored/model.glb",
                "/collection/restored/edm.xml",
                "/oembed?url=x",
                "/sparql?query=ASK%7B%7D",
                RECORDS)) {
            Reply reply = anyone.get(path);
            assertThat(reply.status()).as(path).isEqualTo(503);
            assertThat(reply.header("Retry-After")).as(path).isEqualTo("3600");
            assertThat(reply.text()).contains("temporarily unavailable").doesNotContain("came back", "backup");
        }
        assertThat(anyone.get("/collection").html().select("h1").text()).isEqualTo("Not available just now");
        assertThat(anyone.get("/sign-in").status()).isEqualTo(200);
    }

    @Test
    void nothingIsExportedForEuropeanaButTheInstitutionsOwnListIs() {
        Visitor registrar = SERVICE.as(Role.REGISTRAR);

        assertThat(registrar.get("/api/exports/europeana.zip").problem()).contains("reopen the collection");
        assertThat(registrar.get("/api/exports/objects.csv").ok().text()).contains("restored,published");
    }

    @Test
    void aProgramCanAskAndReopenIt() {
        Visitor registrar = SERVICE.as(Role.REGISTRAR);

        assertThat(registrar.get("/api/publishing/closure").ok().text()).contains("true", "2019-06-15T12:00:00Z");
        assertThat(registrar
                        .post("/api/publishing/reopen")
                        .ok()
                        .json()
                        .get("closed")
                        .asBoolean())
                .isFalse();
        assertThat(anyone.get(RECORDS).status()).isEqualTo(200);
    }

    @Test
    void allStaffAreToldAndOneButtonReopensIt() {
        Visitor administrator = SERVICE.as(Role.ADMINISTRATOR);
        var told = SERVICE.as(Role.TECHNICIAN).get("/tasks").html().select("#closure");
        var asked = administrator.get("/tasks").html().select("#closure");

        assertThat(told.text()).contains("closed to the public", "2019");
        assertThat(told.select("button")).isEmpty();
        assertThat(asked.select("form").attr("data-confirm")).contains("public at once");
        assertThat(administrator
                        .get(asked.select("a").attr("href") + "?q=came+back")
                        .text())
                .contains("A jug that came back");

        administrator.post(asked.select("form").attr("action")).ok();

        assertThat(administrator.get("/tasks").html().select("#closure")).isEmpty();
        assertThat(anyone.get("/collection/restored").text()).contains("A jug that came back");
        assertThat(anyone.get(RECORDS).status()).isEqualTo(200);
    }
}
