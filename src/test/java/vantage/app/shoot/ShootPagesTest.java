package vantage.app.shoot;

import static org.assertj.core.api.Assertions.assertThat;
import static vantage.app.custody.Storeroom.pot;

import java.io.IOException;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import vantage.app.custody.Storeroom;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.Role;

class ShootPagesTest {
    private static final RunningService SERVICE = RunningService.shared();

    private final Visitor technician = SERVICE.as(Role.TECHNICIAN);

    @BeforeAll
    static void stock() throws IOException {
        Storeroom.plan("Shoots", pot("SH.1", "Jug", "no laser"), pot("SH.2", "Urn", "no laser; no turning over"));
        Storeroom.approve("Shoots");
        SERVICE.as(Role.MANAGER).get("/campaigns?q=Shoots").ok();
        RunningService.await(
                "the plan is kept", () -> SERVICE.bean(ShootDesk.class).isPhotographic("SH.2"));
    }

    @Test
    void thePlanHonoursRestrictionsAndCanBeChanged() {
        assertThat(page("/objects/SH.2/capture").select("a[href=/objects/SH.2/shoot]"))
                .isNotEmpty();
        assertThat(page("/objects/SH.2/shoot").select(".shoot-plan").text())
                .contains("56 photographs", "Do not turn it over")
                .doesNotContain("below (");

        technician
                .post("/objects/SH.2/shoot/brief", "way", "ROUND", "detail", "0,1 mm", "megapixels", "")
                .ok();

        assertThat(page("/objects/SH.2/shoot").select(".shoot-plan").text()).contains("close pictures");
        assertThat(technician
                        .post("/objects/SH.2/shoot/brief", "way", "ROUND", "size", "30")
                        .problem())
                .contains("Give its unit");
        assertThat(technician
                        .json("PUT", "/api/objects/SH.2/shoot/plan", Map.of("way", "DOME"))
                        .json()
                        .get("rings"))
                .hasSize(3);
    }

    @Test
    void photographsAreJudgedAsTheyArriveAndWhoeverReturnsTheObjectIsWarned() throws IOException {
        technician.post("/objects/SH.1/handling/check-out", "damaged", "false").ok();
        assertThat(page("/objects/SH.1/handling").select("#outstanding").text()).contains("No photographs");

        technician
                .upload("/objects/SH.1/shoot", "1 & 'a'.jpg", Turntable.jpeg(Turntable.at(0, 10)))
                .ok();
        technician
                .upload("/objects/SH.1/shoot", "2.jpg", Turntable.jpeg(Turntable.at(1, 10)))
                .ok();
        byte[] blurred = Turntable.jpeg(Turntable.spoilt(Turntable.at(2, 10), 1, 16));
        var answer =
                technician.upload("/api/objects/SH.1/shoot", "3.jpg", blurred).json();

        assertThat(answer.at("/photographs/2/verdict").asString()).isEqualTo("Blurred");
        Document check = page("/objects/SH.1/shoot/check");
        assertThat(check.select(".tiles .badge").eachText()).containsExactly("Blurred", "Good", "Good");
        assertThat(check.select("svg .sound")).hasSize(2);
        assertThat(technician.get(check.select("img").get(1).attr("src")).ok().bytes())
                .startsWith(-1, -40);
        assertThat(technician.get(check.select("[hx-get]").attr("hx-get")).status())
                .isEqualTo(204);
        assertThat(page("/objects/SH.1/scans").text()).contains("3.jpg");
        assertThat(page("/objects/SH.1/handling").select("#outstanding").text()).contains("Take 3.jpg again");
        assertThat(technician.upload("/objects/SH.1/shoot", "4.cr2", blurred).problem())
                .contains("save JPEG");

        technician.post("/objects/SH.1/shoot/remove", "name", "3.jpg").ok();
        var returned = technician
                .json("POST", "/api/objects/SH.1/handling/return", Map.of("condition", "Sound", "changed", false))
                .json();

        assertThat(returned.get("number").asString()).isEqualTo("SH.1");
        assertThat(returned.at("/missing/0").asString()).contains("not been checked");
    }

    private Document page(String path) {
        return technician.get(path).ok().html();
    }
}
