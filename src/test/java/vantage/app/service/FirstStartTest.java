package vantage.app.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vantage.app.BadInputException;
import vantage.app.account.web.SingleSignOn;
import vantage.app.storage.DataFolder;

/** A service as an institution sets it up: empty, with its own translation and its own provider of identities. */
class FirstStartTest {
    private static Provider provider;
    private static RunningService service;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        DataFolder.open(folder, DataFolder.Use.WORK).close();
        Files.writeString(
                Files.createDirectory(folder.resolve("translations")).resolve("de.properties"),
                "\uFEFFsignIn.title=Hier geht's hinein, schön\r\n");
        provider = new Provider();
        var singleSignOn = new SingleSignOn(provider.issuer(), Provider.CLIENT, "secret");
        service = new RunningService(folder, new Listening(InetAddress.getLoopbackAddress(), 0, null, singleSignOn));
    }

    @AfterAll
    static void stop() {
        service.close();
        provider.close();
    }

    @Test
    void theFirstAccountIsMadeByItsLinkAndLetsOthersInThroughTheProvider() throws Exception {
        String outdated = service.firstLink().orElseThrow();
        String link = service.firstLink().orElseThrow();
        Visitor first = service.nobody();
        assertThat(first.get(outdated).status()).isEqualTo(404);
        first.open(link).ok();
        String password = RunningService.PASSWORD;
        assertThat(first.post(link, "signIn", "first", "name", "First", "password", "weak", "again", "weak")
                        .status())
                .isEqualTo(400);
        first.post(link, "signIn", "first", "name", "First", "password", password, "again", password)
                .ok();
        assertThat(service.firstLink()).isEmpty();

        String id = first.get("/api/me").json().get("id").asString();
        String shown =
                first.get("/accounts/" + id).html().select("[name=shown]").val();
        assertThat(first.post("/accounts/" + id, "shown", shown, "name", "First", "roles", "MANAGER", "active", "true")
                        .problem())
                .contains("no administrator");
        first.post("/accounts", "signIn", "keeper@example.org", "name", "Keeper", "roles", "CONSERVATOR")
                .ok();

        Visitor keeper = service.nobody();
        assertThat(provider.vouch(keeper, "stranger@example.org", true)).endsWith("problem=unknown");
        assertThat(provider.vouch(keeper, "keeper@example.org", false)).endsWith("problem=unknown");
        assertThat(keeper.get("/api/me").status()).isEqualTo(401);
        provider.vouch(keeper, "Keeper@Example.org", true);
        assertThat(keeper.get("/api/me").json().get("roles").toString()).isEqualTo("[\"CONSERVATOR\"]");
    }

    @Test
    void aTranslationIsUsedWhereItHasWords() {
        var german = service.nobody()
                .get("/sign-in", "Accept-Language", "tr, de-AT;q=0.9, en;q=0.8")
                .html();
        assertThat(german.select("h1").text()).isEqualTo("Hier geht’s hinein, schön");
        assertThat(german.select("html").attr("lang")).isEqualTo("de");
        assertThat(german.text()).contains("Password");
        assertThat(service.nobody()
                        .get("/sign-in", "Accept-Language", "en-US, de;q=0.5")
                        .html()
                        .select("h1")
                        .text())
                .isEqualTo("Sign in");
    }

    @Test
    void pagesRunOnlyOurScriptsAndCannotBeFramed() {
        assertThat(service.nobody().get("/sign-in").header("Content-Security-Policy"))
                .contains("default-src 'none'", "frame-ancestors 'none'")
                .doesNotContain("unsafe");
    }

    @Test
    void aPortThatIsTakenIsNamed(@TempDir Path other) {
        int port = URI.create(service.address()).getPort();
        assertThatThrownBy(() -> new RunningService(other, RunningService.onLoopback(port)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(":" + port, "--port");
    }
}
