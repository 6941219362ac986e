package vantage.app.campaign.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.Role;
import vantage.app.web.Tab;

/** What a manager does through the REST API, each time waiting until the background has done it. */
record Manager(RunningService service) {
    static final String HEADINGS = "id,title,material,dimensions,restrictions";

    Visitor http() {
        return service.as(Role.MANAGER);
    }

    static byte[] csv(String... lines) {
        return String.join("\n", lines).getBytes(StandardCharsets.UTF_8);
    }

    /** Returns the id of the new campaign. */
    String create(String name, String... rows) {
        return take("", name, rows);
    }

    void importAgain(String id, String... rows) {
        take(id, "", rows);
    }

    JsonNode settled(String id) {
        RunningService.await(
                "the campaign is planned", () -> get(id, "").path("activity").isNull());
        return get(id, "");
    }

    JsonNode get(String id, String part) {
        return http().get("/api/campaigns/" + id + part).ok().json();
    }

    /** Returns the campaign afterwards, which must have no failure. */
    JsonNode post(String id, String action, Map<String, ?> body) {
        ask(id, action, body).ok();
        JsonNode campaign = settled(id);
        assertThat(campaign.path("failure").isNull()).as(campaign.toString()).isTrue();
        return campaign;
    }

    Reply ask(String id, String action, Map<String, ?> body) {
        return http().json("POST", "/api/campaigns/" + id + "/" + action, body);
    }

    JsonNode approve(String id) {
        return post(
                id, "approval", Map.of("edition", settled(id).path("edition").asString()));
    }

    JsonNode dossier(String number) {
        return http().get("/api" + Tab.PLAN.pathOf(number)).ok().json();
    }

    String statusOf(String number) {
        return dossier(number).at("/row/status").asString();
    }

    private String take(String id, String name, String... rows) {
        String draft = http().upload(
                        "/api/spreadsheets", "list.csv", csv(HEADINGS, String.join("\n", rows)), "campaign", id)
                .ok()
                .json()
                .path("id")
                .asString();
        String taken = http().json("POST", "/api/spreadsheets/" + draft + "/import?" + Visitor.query("name", name), "")
                .ok()
                .json()
                .path("id")
                .asString();
        assertThat(settled(taken).path("failure").isNull()).isTrue();
        return taken;
    }
}
