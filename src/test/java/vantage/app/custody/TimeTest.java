package vantage.app.custody;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static vantage.app.custody.Storeroom.MARKUP;
import static vantage.app.custody.Storeroom.pot;

import java.io.IOException;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import vantage.app.campaign.approval.Workshop;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.ObjectKey;
import vantage.app.web.Role;

class TimeTest {
    private static final RunningService SERVICE = RunningService.shared();

    private final Visitor technician = SERVICE.signIn(SERVICE.newAccount(Role.TECHNICIAN));
    private final Visitor manager = SERVICE.as(Role.MANAGER);

    @BeforeAll
    static void stock() throws IOException {
        Storeroom.plan(
                "Time",
                pot("TI.1", "One", ""),
                pot("TI.2", "Two", ""),
                pot("TI.3", "Three", ""),
                pot("TI.4", "Four", ""),
                pot("TI.6", "Six", ""));
        Storeroom.approve("Time");
    }

    @Test
    void oneTimerRunsAtATimeAndItsTimeReachesTheCampaign() {
        start("TI.1");
        start("TI.1");
        beganAgo("TI.1", Duration.ofMinutes(90));
        assertThat(technician.get("/tasks").html().select(".notice.busy").text())
                .contains("1 h 3", "TI.1");

        start("TI.2");

        assertThat(spent("TI.1").findValuesAsString("state")).containsExactly("COUNTED");
        assertThat(hoursOf("TI.1")).isCloseTo(1.5, within(0.1));
        assertThat(technician.get("/api/time").json().findValuesAsString("number"))
                .containsExactly("TI.2");
        technician.post("/time/pause").ok();
        technician.post("/time/pause").ok();
        assertThat(technician.get("/api/time").json()).isEmpty();
    }

    @Test
    void returningAnObjectPausesTheTimerOfItsScanning() {
        String handling = ObjectKey.ofNumber("TI.6").path() + "/handling";
        technician.post(handling + "/check-out", "damaged", "false").ok();
        start("TI.6");

        technician.post(handling + "/return", "changed", "false").ok();

        assertThat(spent("TI.6").findValuesAsString("state")).containsExactly("COUNTED");
    }

    @Test
    void aForgottenTimerCountsForNothingUntilItsTimeIsGiven() {
        start("TI.3");
        beganAgo("TI.3", Duration.ofHours(15));
        assertThat(manager.get("/tasks").html().select(".notice.warn").text()).contains("TI.3", "left it running");

        technician.post("/time/pause").ok();
        assertThat(spent("TI.3").at("/stints/0/state").asString()).isEqualTo("FORGOTTEN");
        assertThat(hoursOf("TI.3")).isZero();

        technician
                .post(firstStintOf("TI.3"), "hours", "", "minutes", "45", "why", "Went home")
                .ok();
        assertThat(hoursOf("TI.3")).isEqualTo(0.75);
        assertThat(technician.get("/api/time").json()).isEmpty();
    }

    @Test
    void correctionsKeepTheirHistoryAndAreOnesOwnOrAManagers() {
        technician
                .post("/objects/TI.4/time", "activity", "PROCESSING", "hours", "2", "why", MARKUP)
                .ok();
        String stint = firstStintOf("TI.4");
        assertThat(SERVICE.as(Role.TECHNICIAN)
                        .post(stint, "hours", "1", "why", "Not mine")
                        .problem())
                .contains("or a manager");
        assertThat(technician.post(stint, "hours", "25", "why", "Long").problem())
                .contains("24 hours");
        assertThat(technician.post(stint, "minutes", "-1", "why", "Short").problem())
                .contains("24 hours");
        assertThat(technician.post(stint, "hours", "1", "why", "").problem()).contains("reason");
        assertThat(technician.post(stint, "why", "No figure").problem()).contains("how long");

        manager.json("PUT", "/api" + stint, Map.of("minutes", 30, "reason", "The rest was lunch"))
                .ok();

        assertThat(hoursOf("TI.4")).isEqualTo(0.5);
        assertThat(Storeroom.withMarkupAsText(technician.get("/objects/TI.4/handling"))
                        .select("#time")
                        .text())
                .contains("Entered as 2 h 0 min", "Changed from 2 h 0 min to 30 min", "The rest was lunch");
    }

    @Test
    void aSecondCampaignIsNotChargedWithTheHoursOfTheFirst() throws IOException {
        for (String campaign : List.of("Time at first", "Time again")) {
            Storeroom.plan(campaign, pot("TI.5", "Scanned twice", ""));
            Storeroom.approve(campaign);
            technician
                    .post("/objects/TI.5/time", "activity", "SCANNING", "hours", "1", "why", campaign)
                    .ok();
            Workshop workshop = SERVICE.bean(Workshop.class);
            workshop.noteFinished(
                    "TI.5", workshop.approved("TI.5").orElseThrow().digitisationId());
        }

        assertThat(hoursOf("TI.5")).isEqualTo(2);
    }

    private void start(String number) {
        technician
                .post("/objects/" + number + "/time/start", "activity", "SCANNING")
                .ok();
    }

    private JsonNode spent(String number) {
        return technician.get("/api/objects/" + number + "/time").json();
    }

    private String firstStintOf(String number) {
        return "/time/" + spent(number).at("/stints/0/id").asLong();
    }

    private static void beganAgo(String number, Duration time) {
        SERVICE.bean(JdbcClient.class)
                .sql("update stint set started_at = ? where identifier = ?")
                .params(Timestamp.from(Instant.now().minus(time)), number)
                .update();
    }

    private static double hoursOf(String number) {
        return SERVICE.bean(JdbcClient.class)
                .sql("select coalesce(sum(hours), 0) from hours_worked where identifier = ?")
                .param(number)
                .query(Double.class)
                .single();
    }
}
