package vantage.app.campaign.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.approval.Restrictions;
import vantage.app.campaign.approval.Workshop;
import vantage.app.campaign.live.Dossiers;
import vantage.app.inventory.Prohibition;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;

/** Importing through the service, and what outlasts another import. */
class SpreadsheetsTest {
    private final RunningService service = RunningService.shared();
    private final Manager manager = new Manager(service);
    private final Visitor http = manager.http();

    @Test
    void columnsAndUnitsAreSettledBeforeAnythingIsPlannedAndAreRemembered() {
        byte[] file = Manager.csv("Tag;Was;Material;Height", "sh/1;Cup;terracotta;12", "sh/2;Bust;marble;45");
        String check =
                http.upload("/campaigns/spreadsheets", "Étagère.csv", file).ok().next();
        Document unread = http.get(check).ok().html();
        assertThat(unread.select(".notice.bad").text()).contains("accession numbers");
        assertThat(unread.text()).contains("Étagère.csv", "sh/1").doesNotContain("--");
        assertThat(http.post(check + "/import", "name", "Shelf").status()).isEqualTo(400);

        http.post(
                        check + "/reading",
                        "units",
                        "cm",
                        "meaning",
                        "ID",
                        "meaning",
                        "TITLE",
                        "meaning",
                        "MATERIAL",
                        "meaning",
                        "HEIGHT")
                .ok();
        assertThat(http.get(check).html().text()).contains("45 cm", "Bust");
        assertThat(http.get("/api/campaigns/Shelf").status()).isEqualTo(404);

        http.post(check + "/import", "name", "Shelf").ok();
        String id = manager.settled("Shelf").path("id").asString();
        assertThat(manager.dossier("sh/2").at("/item/dimensions/sidesMm/0").asDouble())
                .isEqualTo(450);
        assertThat(http.post(check + "/import", "name", "Shelf twice").problem())
                .contains("imported already");

        JsonNode again = http.upload("/api/spreadsheets", "new.csv", file, "campaign", id)
                .ok()
                .json();
        assertThat(again.at("/preview/sized").asInt()).isEqualTo(2);
        assertThat(again.at("/preview/changes/changed")).isEmpty();
    }

    @Test
    void aColumnCanBeGivenAUnitOfItsOwnWhichOnlyACellOutranks() {
        byte[] file = Manager.csv("id,Height (cm),Weight", "un1,120,800", "un2,3 in,2 kg");
        String check = http.upload("/campaigns/spreadsheets", "units.csv", file).next();
        http.post(
                        check + "/reading",
                        "meaning",
                        "ID",
                        "meaning",
                        "HEIGHT",
                        "meaning",
                        "WEIGHT",
                        "unit.B",
                        "mm",
                        "unit.C",
                        "g")
                .ok();
        String draft = check.replace("/campaigns", "/api");
        JsonNode samples = http.get(draft).json().at("/preview/samples");
        assertThat(samples.at("/0/dimensions/sidesMm/0").asDouble()).isEqualTo(120);
        assertThat(samples.at("/0/dimensions/weightKg").asDouble()).isEqualTo(0.8);
        assertThat(samples.at("/1/dimensions/sidesMm/0").asDouble()).isBetween(76.1, 76.3);
        assertThat(http.get(check)
                        .html()
                        .select("select[name^=unit.] [selected]")
                        .eachAttr("value"))
                .containsExactly("mm", "g");
        assertThat(http.json(
                                "PUT",
                                draft + "/reading",
                                "{\"columns\": {\"Weight\": {\"meaning\": \"WEIGHT\", \"unit\": \"cm\"}}}")
                        .problem())
                .contains("cannot be in \"cm\"");
    }

    @Test
    void whatIsNoListOfObjectsIsRefusedAndATakenNameIsNotImportedInto() {
        assertThat(http.upload("/campaigns/spreadsheets", "a.pdf", Manager.csv("%PDF-1.7"))
                        .problem())
                .startsWith("a.pdf is a PDF");
        String id = manager.create("Taken", "tk1,Cup,terracotta,12 cm,");
        String check = http.upload(
                        "/campaigns/spreadsheets", "b.csv", Manager.csv(Manager.HEADINGS, "tk2,Jug,clay,9 cm,"))
                .next();
        assertThat(http.post(check + "/import", "name", " taken").problem()).contains("already a campaign");
        assertThat(manager.get(id, "/objects").path("total").asInt()).isEqualTo(1);
    }

    @Test
    void aCorrectionOutlastsAnImportAndAConflictWaitsForAChoice() {
        String id = manager.create("Corrected", "co1,Cup,terracotta,about so high,");
        assertThat(manager.statusOf("co1")).isEqualTo("NEEDS_SURVEY");
        assertThat(problems(id)).contains("could not be read as a size");
        assertThat(correct(id, "DIMENSIONS", "12 x 5").problem()).contains("has no unit");

        correct(id, "DIMENSIONS", "H. 12 cm").ok();
        manager.settled(id);
        manager.importAgain(id, "co1,Wine cup,terracotta,about so high,");
        assertThat(manager.statusOf("co1")).isEqualTo("TO_APPROVE");
        assertThat(manager.dossier("co1").at("/item/label/title").asString()).isEqualTo("Wine cup");
        assertThat(problems(id)).isEmpty();

        manager.importAgain(id, "co1,Wine cup,terracotta,H. 14 cm,");
        assertThat(heightOf("co1")).isEqualTo(120);
        assertThat(problems(id)).contains("H. 14 cm", "H. 12 cm");
        assertThat(http.get("/objects/co1/plan")
                        .html()
                        .select("button[name=DIMENSIONS]")
                        .eachAttr("value"))
                .containsExactly("H. 12 cm", "H. 14 cm");

        correct(id, "DIMENSIONS", "H. 12 cm").ok();
        assertThat(problems(id)).isEmpty();
        assertThat(heightOf("co1")).isEqualTo(120);

        manager.importAgain(id, "co1,Wine cup,terracotta,H. 12 cm,");
        assertThat(manager.dossier("co1").path("corrections")).isEmpty();
        manager.importAgain(id, "co1,Wine cup,terracotta,H. 15 cm,");
        assertThat(heightOf("co1")).isEqualTo(150);
    }

    @Test
    void aFormThatWasOpenedEarlierDoesNotUndoAColleaguesCorrection() {
        String id = manager.create("Two desks", "td1,Cup,terracotta,H. 12 cm,");
        manager.post(id, "corrections", Map.of("objects", List.of("td1"), "details", Map.of("DIMENSIONS", "H. 20 cm")));
        http.post(
                        "/objects/td1/plan/details",
                        "campaign",
                        id,
                        "DIMENSIONS",
                        "H. 12 cm",
                        "shown.DIMENSIONS",
                        "H. 12 cm",
                        "TITLE",
                        "Beaker",
                        "shown.TITLE",
                        "Cup")
                .ok();
        assertThat(heightOf("td1")).isEqualTo(200);
        assertThat(manager.dossier("td1").at("/item/label/title").asString()).isEqualTo("Beaker");
    }

    @Test
    void aManagerCannotRemoveARestrictionByAnyWay() {
        String id =
                manager.create("Restricted", "re1,Cup,terracotta,12 cm,\"no laser, do not move, only on Tuesdays\"");
        Set<Prohibition> stated = forbidden("re1");
        assertThat(stated).hasSize(3);

        manager.importAgain(id, "re1,Cup,terracotta,12 cm,");
        assertThat(forbidden("re1")).isEqualTo(stated);
        String other = manager.create("Afresh", "re1,Cup,terracotta,12 cm,");
        assertThat(manager.get(other, "/objects").at("/items/0/status").asString())
                .isEqualTo("NEEDS_SURVEY");
        assertThat(manager.ask(
                                id,
                                "corrections",
                                Map.of("objects", List.of("re1"), "details", Map.of("RESTRICTIONS", "")))
                        .status())
                .isEqualTo(400);
        manager.post(id, "corrections", Map.of("objects", List.of("re1"), "details", Map.of("LOCATION", "Store 2")));
        assertThat(Prohibition.in(service.bean(Dossiers.class)
                        .of(new Campaign(id, "Restricted"), "re1")
                        .orElseThrow()
                        .item()
                        .care()))
                .isEqualTo(stated);
    }

    @Test
    void aLiftKeepsTheApprovalAndOutlastsAnImportUntilTheRestrictionIsStatedAnew() {
        String restricted = "li1,Cup,terracotta,12 cm,no laser";
        String id = manager.create("Lifted", restricted);
        manager.approve(id);
        service.bean(Restrictions.class)
                .lift("li1", Prohibition.of(Prohibition.Kind.NO_LASER), "Conservator", "It is stable.");
        manager.settled(id);
        manager.importAgain(id, restricted);
        assertThat(forbidden("li1")).isEmpty();
        assertThat(service.bean(Workshop.class).assign("li1")).isPresent();

        manager.importAgain(id, "li1,Cup,terracotta,12 cm,");
        manager.importAgain(id, restricted);
        assertThat(forbidden("li1")).containsExactly(Prohibition.of(Prohibition.Kind.NO_LASER));
        assertThat(manager.statusOf("li1")).isEqualTo("ON_HOLD");
    }

    private Reply correct(String id, String detail, String typed) {
        return http.post("/objects/co1/plan/details", "campaign", id, detail, typed);
    }

    private String problems(String id) {
        manager.settled(id);
        return String.join(" ", manager.get(id, "/problems").findValuesAsString("message"));
    }

    private double heightOf(String number) {
        return manager.dossier(number).at("/item/dimensions/sidesMm/0").asDouble();
    }

    private Set<Prohibition> forbidden(String number) {
        return Prohibition.in(service.bean(Restrictions.class).careOf(number).orElseThrow());
    }
}
