package vantage.app.campaign.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.Role;
import vantage.processes.Phase;
import vantage.processes.Workflow;

/** Renaming and deleting campaigns. */
class HousekeepingTest {
    private final RunningService service = RunningService.shared();
    private final Manager manager = new Manager(service);
    private final Visitor http = manager.http();

    @Test
    void aRenamedCampaignKeepsItsBudgetItsApprovalAndItsWaitingSpreadsheet() {
        String id = manager.create("export_final2", "hk1,Cup,terracotta,12 cm,");
        manager.create("Occupied", "hk2,Cup,terracotta,12 cm,");
        http.json("PUT", "/api/campaigns/" + id + "/limits", Map.of("start", "2031-03-03", "budget", 900))
                .ok();
        manager.approve(id);
        String check = upload(id, "hk1,Beaker,terracotta,12 cm,");

        assertThat(http.post("/campaigns/" + id + "/name", "name", "occupied ").problem())
                .contains("already");
        http.post("/campaigns/" + id + "/name", "name", "Cups").ok();
        http.post(check + "/import").ok();

        assertThat(manager.settled("Cups").at("/limits/budget").asDouble()).isEqualTo(900);
        assertThat(manager.statusOf("hk1")).isEqualTo("APPROVED");
        assertThat(service.bean(Directory.class).get("hk1"))
                .extracting(Entry::campaign, Entry::title)
                .containsExactly("Cups", "Beaker");
    }

    @Test
    void aWrongUploadLeavesNothingBehind() {
        String id = manager.create("Wrong file", "hk3,Cup,terracotta,12 cm,staff only");
        String check = upload(id, "hk3,Cup,terracotta,12 cm,");

        delete(id).ok();

        assertThat(http.get("/api/campaigns/" + id).status()).isEqualTo(404);
        assertThat(service.bean(Directory.class).find("hk3")).isEmpty();
        assertThat(service.bean(Workflow.class).campaign(id).phase()).isEqualTo(Phase.COMPLETE);
        assertThat(service.folder().resolve("plans"))
                .isDirectoryNotContaining(file -> file.toString().contains(id));
        assertThat(http.post(check + "/import").problem()).contains("has been deleted");
        manager.create("Wrong file", "hk3,Cup,terracotta,12 cm,");
        assertThat(manager.statusOf("hk3")).isEqualTo("TO_APPROVE");
    }

    @Test
    void whatAManagerDidMustBeUndoneFirst() {
        String id = manager.create("Undone", "hk4,Cup,terracotta,12 cm,");
        List<String> objects = List.of("hk4");
        manager.approve(id);
        manager.post(id, "overrides", Map.of("objects", objects, "setUp", "aside", "why", "On loan."));
        manager.post(id, "corrections", Map.of("objects", objects, "details", Map.of("TITLE", "Beaker")));

        assertThat(delete(id).problem()).contains("approved objects, such as hk4");
        manager.post(id, "withdrawals", Map.of("objects", objects));
        assertThat(delete(id).problem()).contains("corrections");
        manager.post(id, "corrections", Map.of("objects", objects, "details", Map.of("TITLE", "Cup")));
        assertThat(delete(id).problem()).contains("overrides");
        manager.post(id, "overrides", Map.of("objects", objects, "setUp", "advice", "why", "It is back."));
        delete(id).ok();
    }

    @Test
    void whatOthersRelyOnIsNeverDeleted() {
        String restricted = manager.create("Vetoed", "hk5,Cup,terracotta,12 cm,");
        manager.post(restricted, "restrictions", Map.of("objects", List.of("hk5"), "kind", "NO_LASER", "why", "Dyes."));
        String advised = manager.create("Advised", "hk6,Cup,terracotta,12 cm,");
        service.as(Role.CONSERVATOR)
                .post("/objects/hk6/handling/advice", "words", "Lift it by the foot.")
                .ok();

        assertThat(delete(restricted).problem()).contains("a restriction of hk5");
        assertThat(delete(advised).problem()).contains("Work has begun on hk6");
    }

    private String upload(String id, String row) {
        return http.upload("/campaigns/spreadsheets", "new.csv", Manager.csv(Manager.HEADINGS, row), "campaign", id)
                .next();
    }

    private Reply delete(String id) {
        return http.post("/campaigns/" + id + "/deletion");
    }
}
