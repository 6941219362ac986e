package vantage.app.custody;

import static org.assertj.core.api.Assertions.assertThat;
import static vantage.app.custody.Storeroom.MARKUP;
import static vantage.app.custody.Storeroom.pot;
import static vantage.app.custody.Storeroom.withMarkupAsText;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import vantage.app.campaign.live.Dossiers;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.Role;

class CustodyTest {
    private static final RunningService SERVICE = RunningService.shared();

    private final Visitor technician = SERVICE.as(Role.TECHNICIAN);
    private final Visitor conservator = SERVICE.as(Role.CONSERVATOR);

    @BeforeAll
    static void stock() throws IOException {
        Storeroom.plan(
                "Custody",
                pot("CU.1/a", MARKUP, ""),
                pot("CU.2", "Wanted by two", ""),
                pot("CU.3", "Fixed", "do not move"),
                pot("CU.4", "Flaking", "no handling"),
                pot("CU.5", "Sound at first", ""),
                pot("CU.6", "Queried", "no laser; no targets"),
                pot("CU.7", "Odd", ""));
        Storeroom.approve("Custody");
    }

    @Test
    void whoeverFetchesAnObjectIsToldWhatItIsItsWeaknessAndItsSetUp() throws IOException {
        Storeroom.planSheet(
                "Lamps", "id,object name,material,size,condition notes\nCU.20,Lamp,clay,20 x 12 x 8 cm,Flaking");
        Storeroom.approve("Lamps");
        SERVICE.as(Role.MANAGER).get("/campaigns?q=Lamps").ok();
        RunningService.await(
                "the plan is kept",
                () -> SERVICE.bean(Dossiers.class).approvedSetUp("CU.20").isPresent());

        var page = technician.get("/objects/CU.20/handling").ok().html();

        assertThat(page.select("h1").text()).isEqualTo("Lamp");
        assertThat(page.select(".limits").text()).contains("Flaking").doesNotContain("No restrictions");
        assertThat(page.select("#custody .facts a").text()).containsAnyOf("NextEngine", "Hand-held camera");
    }

    @Test
    void anObjectGoesOutAndComesBackChangedAndAConservatorHearsOfIt() {
        String page = "/objects/CU.1~2Fa/handling";
        assertThat(technician.post(page + "/check-out", "damaged", "true").problem())
                .contains("condition");
        technician
                .post(page + "/check-out", "damaged", "false", "place", MARKUP)
                .ok();

        assertThat(withMarkupAsText(technician.get(page))
                        .select("#custody .facts")
                        .text())
                .contains("Store 4", "No damage seen.");
        assertThat(withMarkupAsText(conservator.get("/custody?q=cu.1")).select("tbody tr"))
                .hasSize(1);

        assertThat(technician.post(page + "/return", "changed", "true").problem())
                .contains("condition");
        technician.post(page + "/return", "changed", "true", "note", MARKUP).ok();
        assertThat(technician.post(page + "/return", "changed", "false").problem())
                .contains("not checked out");
        assertThat(conservator.get("/api/custody?q=cu.1").json().path("total").asInt())
                .isZero();
        assertThat(withMarkupAsText(technician.get(page)).select(".limits").text())
                .contains("condition has changed");
        assertThat(conservatorsTasks("CU.1/a")).containsExactly("CONDITION");

        String answer =
                page + "/referrals/" + handling("CU.1~2Fa").at("/changes/0/id").asLong();
        conservator.post(answer, "why", "An old loss").ok();
        assertThat(conservator.post(answer, "why", "Again").problem()).contains("no longer waits");
        assertThat(conservatorsTasks("CU.1/a")).isEmpty();
        assertThat(events("CU.1~2Fa")).containsExactly("CHANGE_EXAMINED", "CHANGE_REPORTED", "RETURNED", "CHECKED_OUT");
    }

    @Test
    void ofManyWhoAskAtOnceOneGetsTheObject() {
        List<CompletableFuture<Integer>> tries = Stream.of(technician, conservator, technician, conservator)
                .map(visitor -> CompletableFuture.supplyAsync(
                        () -> checkOut(visitor, "CU.2").status()))
                .toList();

        assertThat(tries.stream().map(CompletableFuture::join)).containsExactlyInAnyOrder(200, 400, 400, 400);
    }

    @Test
    void restrictionsDecideWhoMayCheckItOut() {
        assertThat(checkOut(conservator, "CU.3").problem()).contains("may not be moved");
        assertThat(checkOut(technician, "CU.4").problem()).contains("only a conservator");
        assertThat(checkOut(conservator, "CU.4")
                        .ok()
                        .json()
                        .at("/checkOut/holder")
                        .asString())
                .startsWith("Conservator");
        assertThat(checkOut(technician, "CU.404").status()).isEqualTo(404);
    }

    @Test
    void aNewRestrictionHoldsTheWorkUntilAConservatorLiftsIt() {
        String page = "/objects/CU.5/handling";
        technician
                .post(page + "/restrict", "kind", "NO_TURNING_OVER", "why", MARKUP)
                .ok();

        assertThat(withMarkupAsText(technician.get(page)).select(".limits").text())
                .contains("Do not turn it over", "On hold");
        assertThat(technician
                        .post(page + "/restrict", "kind", "NO_TURNING_OVER", "why", "Twice")
                        .problem())
                .contains("already");
        Visitor everythingElse = SERVICE.as(Role.ADMINISTRATOR, Role.MANAGER, Role.REGISTRAR, Role.TECHNICIAN);
        assertThat(everythingElse
                        .post(page + "/lift", "kind", "NO_TURNING_OVER", "why", "In a hurry")
                        .status())
                .isEqualTo(403);
        assertThat(conservator
                        .post(page + "/lift", "kind", "NO_TURNING_OVER", "why", " ")
                        .problem())
                .contains("reason");
        assertThat(handling("CU.5").path("limits")).hasSize(1);

        conservator
                .post(page + "/lift", "kind", "NO_TURNING_OVER", "why", "The join is sound")
                .ok();

        assertThat(handling("CU.5").path("limits")).isEmpty();
        assertThat(events("CU.5")).containsExactly("LIFTED", "RESTRICTED");
        RunningService.await(
                "the hold has gone", () -> handling("CU.5").path("hold").isNull());
    }

    @Test
    void aQueryWaitsUntilItsRestrictionIsKeptOrLifted() {
        String page = "/objects/CU.6/handling";
        technician
                .post(page + "/query", "kind", "NO_LASER", "why", "Class 1 only?")
                .ok();
        technician
                .post(page + "/query", "kind", "NO_TARGETS", "why", "On the mount?")
                .ok();
        assertThat(technician
                        .post(page + "/query", "kind", "NO_LASER", "why", "Well?")
                        .problem())
                .contains("already");
        assertThat(technician
                        .post(page + "/query", "kind", "NO_MOVING", "why", "Why?")
                        .problem())
                .contains("no such");
        assertThat(conservatorsTasks("CU.6")).containsExactly("QUERY", "QUERY");

        conservator
                .post(
                        page + "/referrals/"
                                + handling("CU.6").at("/limits/0/query/id").asLong(),
                        "why",
                        "It fades")
                .ok();
        conservator.post(page + "/lift", "kind", "NO_TARGETS", "why", "Yes").ok();

        assertThat(conservatorsTasks("CU.6")).isEmpty();
        assertThat(handling("CU.6").findValuesAsString("kind")).containsExactly("NO_LASER");
    }

    @Test
    void wordsOfOnesOwnGoToAConservatorWhoMayMakeThemAdvice() {
        String page = "/objects/CU.7/handling";
        technician
                .json(
                        "POST",
                        "/api" + page + "/restrict",
                        Map.of("kind", "UNREAD", "words", "Loose foot\n" + MARKUP, "reason", "Seen today"))
                .ok();
        assertThat(conservatorsTasks("CU.7")).containsExactly("UNREAD");
        assertThat(checkOut(technician, "CU.7").problem()).contains("only a conservator");
        withMarkupAsText(conservator.get(page));

        conservator.post(page + "/advice", "words", "Lift it by the body").ok();
        conservator
                .post(page + "/lift", "kind", "UNREAD", "words", "Loose foot\r\n" + MARKUP, "why", "Now advice")
                .ok();

        assertThat(conservatorsTasks("CU.7")).isEmpty();
        assertThat(technician.get(page).html().select(".limits").text())
                .contains("Before you touch it", "Lift it by the body");
        assertThat(handling("CU.7").path("limits")).isEmpty();
        conservator.post(page + "/advice", "words", "").ok();
        assertThat(handling("CU.7").path("advice").isNull()).isTrue();
    }

    private static Reply checkOut(Visitor visitor, String key) {
        return visitor.json("POST", "/api/objects/" + key + "/handling/check-out", Map.of("condition", "Sound"));
    }

    private JsonNode handling(String key) {
        return technician.get("/api/objects/" + key + "/handling").ok().json();
    }

    private List<String> events(String key) {
        return technician.get("/api/objects/" + key + "/handling/log").json().findValuesAsString("event");
    }

    private List<String> conservatorsTasks(String number) {
        conservator.get("/tasks?" + Visitor.query("q", number)).ok();
        return conservator
                .get("/api/tasks?" + Visitor.query("q", number))
                .json()
                .path("items")
                .valueStream()
                .map(row -> row.at("/task/kind").asString())
                .toList();
    }
}
