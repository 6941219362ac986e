package vantage.app.account;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.springframework.http.MediaType;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.Paging;
import vantage.app.web.Role;

class AccountsTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)> & \"Co\"";

    private final RunningService service = RunningService.shared();
    private final Visitor administrator = service.as(Role.ADMINISTRATOR);

    @Test
    void aSignInPageThatOutlivedItsSessionSaysSo() {
        String next = service.nobody()
                .post("/sign-in", "username", "any", "password", "any")
                .next();

        assertThat(service.nobody().get(next).html().select("[role=alert]").text())
                .contains("open for too long");
    }

    @Test
    void anInvitedColleagueChoosesAPasswordThroughALinkThatWorksOnce() {
        String page = administrator
                .post("/accounts", "signIn", " Invited@Example.org", "name", MARKUP, "roles", "REGISTRAR")
                .ok()
                .next();
        String link = administrator.get(page).html().select(".secret").text();
        assertThat(administrator.get(page).html().select(".secret")).isEmpty();

        Visitor invited = service.nobody();
        assertThat(invited.open(link).html().select("form p").text()).contains(MARKUP);
        assertThat(invited.post(link, "password", "short", "again", "short").problem())
                .contains("too easy");
        assertThat(invited.post(link, "password", "a long enough one", "again", "another")
                        .problem())
                .contains("differ");
        invited.post(link, "password", "a long enough one", "again", "a long enough one", "roles", "ADMINISTRATOR")
                .ok();

        assertThat(invited.get("/api/me").json().get("roles").toString()).isEqualTo("[\"REGISTRAR\"]");
        assertThat(service.nobody().get(link).status()).isEqualTo(404);
        service.nobody().signIn("INVITED@example.org", "a long enough one");
        assertThat(administrator
                        .get("/accounts?q=ON%C3%89rror")
                        .html()
                        .select("td a")
                        .text())
                .isEqualTo(MARKUP);
    }

    @Test
    void aChangeOfRolesOrAClosedAccountCountsAtOnce() {
        Account account = service.newAccount(Role.ADMINISTRATOR);
        Visitor visitor = service.signIn(account);
        String token = "Bearer "
                + visitor.json("POST", "/api/me/tokens", Map.of("purpose", "A script"))
                        .ok()
                        .json()
                        .get("secret")
                        .asString();
        service.nobody().get("/api/accounts", "Authorization", token).ok();

        String page = "/accounts/" + account.id();
        String[] stale = administrator.get(page).fieldsOf("main form");
        administrator
                .post(page, "shown", account.fingerprint(), "name", "Demoted", "roles", "MANAGER", "active", "true")
                .ok();
        assertThat(administrator.post(page, stale).problem()).contains("Someone has changed this account");
        assertThat(visitor.get("/accounts").status()).isEqualTo(403);
        assertThat(service.nobody().get("/api/accounts", "Authorization", token).status())
                .isEqualTo(403);

        String shown = administrator.get(page).html().select("[name=shown]").val();
        administrator
                .post(page, "shown", shown, "name", "Demoted", "roles", "MANAGER")
                .ok();
        assertThat(visitor.get("/me").next()).isEqualTo("/sign-in");
        assertThat(service.nobody().get("/api/me", "Authorization", token).status())
                .isEqualTo(401);
        assertThat(service.nobody()
                        .trySignIn(account.signIn(), RunningService.PASSWORD)
                        .next())
                .contains("wrong");
    }

    @Test
    void aNewPasswordEndsTheOtherSessions() {
        Account account = service.newAccount(Role.MANAGER);
        Visitor here = service.signIn(account);
        Visitor elsewhere = service.signIn(account);
        String next = "some other good words";
        assertThat(here.post("/me/password", "current", "no", "password", next, "again", next)
                        .problem())
                .contains("present password");
        here.post("/me/password", "current", RunningService.PASSWORD, "password", next, "again", next)
                .ok();
        here.get("/api/me").ok();
        assertThat(elsewhere.get("/api/me").status()).isEqualTo(401);
    }

    @Test
    void aRevokedTokenStopsWorkingAndOnlyItsOwnerCanRevokeIt() {
        Visitor owner = service.signIn(service.newAccount(Role.TECHNICIAN));
        var made = owner.json("POST", "/api/me/tokens", Map.of("purpose", "A station"))
                .ok()
                .json();
        String path = "/api/me/tokens/" + made.get("id").asString();
        String token = "Bearer " + made.get("secret").asString();
        assertThat(service.as(Role.TECHNICIAN).delete(path).status()).isEqualTo(404);
        service.nobody()
                .send("DELETE", path, BodyPublishers.noBody(), "Authorization", token)
                .ok();
        assertThat(service.nobody().get("/api/me", "Authorization", token).problem())
                .contains("not signed in");
    }

    @Test
    void aForgedRequestChangesNothing() {
        Visitor victim = service.signIn(service.newAccount(Role.MANAGER));
        var form = BodyPublishers.ofString("purpose=forged");
        String type = MediaType.APPLICATION_FORM_URLENCODED_VALUE;
        assertThat(victim.send("POST", "/me/tokens", form, "Content-Type", type).status())
                .isEqualTo(403);
        var json = BodyPublishers.ofString("{\"purpose\": \"forged\"}");
        assertThat(victim.send(
                                "POST",
                                "/api/me/tokens",
                                json,
                                "Content-Type",
                                "application/json",
                                "Authorization",
                                "Bearer none")
                        .status())
                .isEqualTo(401);
        assertThat(victim.get("/api/me/tokens").json()).isEmpty();
    }

    @Test
    void afterFiveWrongPasswordsEvenTheRightOneMustWait() {
        Account account = service.newAccount(Role.MANAGER);
        Visitor guesser = service.nobody();
        for (int guess = 0; guess < 5; guess++) {
            assertThat(guesser.trySignIn(account.signIn(), "guess " + guess).next())
                    .endsWith("wrong");
        }
        assertThat(guesser.trySignIn(account.signIn(), RunningService.PASSWORD).next())
                .endsWith("wait");
    }

    @Test
    void signingInLeadsToThePageThatWasWanted() {
        Visitor visitor = service.nobody();
        assertThat(visitor.get("/me?from=label").next()).isEqualTo("/sign-in");
        assertThat(visitor.trySignIn(service.newAccount(Role.TECHNICIAN).signIn(), RunningService.PASSWORD)
                        .next())
                .contains("/me?from=label");
    }

    @Test
    void theTrailHoldsChangesAndRefusalsButNoSecret() {
        Account account = service.newAccount(Role.CONSERVATOR);
        Visitor visitor = service.signIn(account);
        visitor.post("/me/tokens", "purpose", "Audited").ok();
        assertThat(visitor.post("/accounts", "signIn", "x", "name", "x", "roles", "MANAGER")
                        .status())
                .isEqualTo(403);
        Supplier<List<String>> trail =
                () -> service.bean(Audit.class).find(new Paging(1, 10, account.name() + " ")).items().stream()
                        .map(entry -> entry.action() + " " + entry.subject() + " " + entry.refused())
                        .toList();
        RunningService.await("the refusal is entered", () -> trail.get().size() == 3);
        assertThat(trail.get())
                .containsExactlyInAnyOrder(
                        "Add account /accounts true", "Make token /me/tokens false", "Sign in 127.0.0.1 false");
        assertThat(administrator.get("/accounts/audit").ok().text()).contains("Make token");
    }

    @Test
    void healthIsPublicAndMetricsAreTheAdministrators() {
        assertThat(service.nobody()
                        .get("/actuator/health")
                        .ok()
                        .json()
                        .get("status")
                        .asString())
                .isEqualTo("UP");
        assertThat(service.nobody().get("/actuator/metrics").status()).isEqualTo(401);
        assertThat(service.as(Role.MANAGER).get("/actuator/metrics").status()).isEqualTo(403);
        assertThat(administrator.get("/actuator/metrics").ok().text()).contains("jvm.memory.used");
    }

    @Test
    void theApiDescribesItselfAndItsFailures() {
        var accounts = service.nobody().get("/v3/api-docs").ok().json().at("/paths/~1api~1accounts/get");
        assertThat(accounts.get("parameters").findValuesAsString("name")).containsExactly("page", "size", "q");
        assertThat(accounts.get("description").asString()).contains("ADMINISTRATOR");

        assertThat(administrator.get("/api/accounts?size=0").problem()).contains("Pages are counted");
        assertThat(administrator.get("/api/nothing").header("Content-Type")).isEqualTo("application/problem+json");
        assertThat(administrator.json("POST", "/api/accounts", "{").problem()).contains("JSON");
        assertThat(administrator
                        .json("POST", "/api/accounts", Map.of("signIn", "x", "roles", List.of("MANAGER")))
                        .problem())
                .contains("name");
        assertThat(administrator
                        .post("/accounts", "signIn", "x", "name", "x", "roles", "KING")
                        .problem())
                .contains("KING");
        assertThat(administrator.get("/nothing").html().select("h1").text()).isEqualTo("Nothing is here");
    }
}
