package vantage.app.task;

import static org.assertj.core.api.Assertions.assertThat;
import static vantage.app.custody.Storeroom.MARKUP;
import static vantage.app.custody.Storeroom.pot;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.capture.web.Technician;
import vantage.app.custody.Storeroom;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.Role;

class TasksTest {
    private static final RunningService SERVICE = RunningService.shared();

    private final Visitor technician = SERVICE.as(Role.TECHNICIAN);
    private final Visitor manager = SERVICE.as(Role.MANAGER);

    @Test
    void aPlanWaitsForManagersAndThenItsObjectsForTechniciansInItsOrder() throws IOException {
        Storeroom.plan(
                "Tasks in order",
                pot("TA.1", MARKUP, "no laser"),
                pot("TA.2", "Kylix", ""),
                pot("TA.3", "Hydria", "no laser"),
                pot("TA.4", "Krater", ""));
        String only = "campaign=Tasks+in+order";
        assertThat(tasks(manager, only, "kind")).containsExactly("PLAN");
        assertThat(tasks(technician, only, "kind")).isEmpty();

        Storeroom.approve("Tasks in order");

        List<String> planned = SERVICE.bean(JdbcClient.class)
                .sql("select identifier from approval where identifier like 'TA.%' order by planned_on, place")
                .query(String.class)
                .list();
        assertThat(tasks(technician, only, "number")).hasSize(4).isEqualTo(planned);
        assertThat(tasks(technician, only + "&size=3&page=2", "number")).containsExactly(planned.get(3));
        assertThat(tasks(technician, only + "&q=KYLIX", "page")).containsExactly("/objects/TA.2/handling");
        assertThat(tasks(technician, only + "&kind=REVIEW", "number")).isEmpty();
        assertThat(tasks(manager, only, "kind")).isEmpty();
        assertThat(tasks(SERVICE.as(Role.REGISTRAR), only, "kind")).isEmpty();
        assertThat(Storeroom.withMarkupAsText(technician.get("/tasks?q=TA.1"))
                        .select("tbody")
                        .text())
                .contains("Store 4", "No laser");

        technician
                .post("/objects/TA.2/handling/restrict", "kind", "NO_HANDLING", "why", "It is flaking")
                .ok();
        assertThat(tasks(technician, only, "number")).hasSize(3).doesNotContain("TA.2");
        SERVICE.as(Role.CONSERVATOR)
                .post("/objects/TA.2/handling/lift", "kind", "NO_HANDLING", "why", "Consolidated")
                .ok();
        RunningService.await(
                "it is back in its place",
                () -> tasks(technician, only, "number").equals(planned));
    }

    @Test
    void takenTasksComeFirstForTheirTakerAndLastForOthers() throws IOException {
        Storeroom.plan("Tasks to take", pot("TB.1", "One", ""), pot("TB.2", "Two", ""), pot("TB.3", "Three", ""));
        Storeroom.approve("Tasks to take");
        String only = "campaign=Tasks+to+take";
        Visitor colleague = SERVICE.signIn(SERVICE.newAccount(Role.TECHNICIAN));
        List<String> ids = tasks(technician, only, "id");

        colleague.post("/tasks/take", "task", ids.get(0)).ok();
        technician
                .post("/tasks/take", "task", ids.get(0), "task", ids.get(2), "task", "gone")
                .ok();

        assertThat(technician
                        .get("/tasks?" + only)
                        .html()
                        .select("[role=status]")
                        .text())
                .contains("You have taken the task", "2 tasks were");
        assertThat(tasks(technician, only, "id")).containsExactly(ids.get(2), ids.get(1), ids.get(0));
        assertThat(tasks(technician, only + "&whose=FREE", "id")).containsExactly(ids.get(1));
        assertThat(tasks(manager, only + "&whose=OTHERS", "id")).containsExactly(ids.get(0), ids.get(2));
        assertThat(done(SERVICE.as(Role.REGISTRAR), "take", ids)).isZero();
        assertThat(technician.post("/tasks/take").problem()).contains("Tick");

        assertThat(done(technician, "hand-back", ids)).isOne();
        assertThat(done(manager, "hand-back", ids)).isOne();
        assertThat(tasks(technician, only + "&whose=FREE", "id")).isEqualTo(ids);
    }

    @Test
    void aCaptureUnderWayTakesThePlaceOfItsScanAndKeepsItsClaim() {
        Technician.approve(SERVICE, "15 cm", "TC.1");
        String mine = "q=TC.1&whose=MINE";
        assertThat(done(technician, "take", tasks(technician, "q=TC.1", "id"))).isOne();
        var bench = new Technician(SERVICE, "TC.1");

        String capture = bench.begin(bench.addRig(), 0.9).id();

        assertThat(tasks(technician, "q=TC.1", "kind")).containsExactly("CAPTURE");
        assertThat(tasks(technician, mine, "page")).containsExactly("/objects/TC.1/capture");
        technician
                .json("POST", "/api/captures/" + capture + "/abandon", Map.of())
                .ok();
        assertThat(tasks(technician, mine, "kind")).containsExactly("SCAN");
    }

    @Test
    void anAdministratorIsToldWhyNothingWaits() {
        assertThat(SERVICE.as(Role.ADMINISTRATOR)
                        .get("/tasks")
                        .ok()
                        .html()
                        .select(".empty")
                        .text())
                .contains("give people those roles");
    }

    private static int done(Visitor visitor, String act, List<String> ids) {
        return visitor.json("POST", "/api/tasks/" + act, Map.of("ids", ids))
                .ok()
                .json()
                .path("done")
                .asInt();
    }

    private static List<String> tasks(Visitor visitor, String query, String field) {
        visitor.get("/api/tasks/counts").ok();
        return visitor.get("/api/tasks?" + query)
                .ok()
                .json()
                .path("items")
                .valueStream()
                .map(row -> row.path("task").path(field).asString())
                .toList();
    }
}
