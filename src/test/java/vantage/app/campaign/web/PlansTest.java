package vantage.app.campaign.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import vantage.app.campaign.Campaign;
import vantage.app.campaign.approval.Workshop;
import vantage.app.production.Directory;
import vantage.app.publication.Specimens;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.Role;
import vantage.app.web.Tab;

/** Reading, changing and approving a plan through the service. */
class PlansTest {
    private final RunningService service = RunningService.shared();
    private final Manager manager = new Manager(service);
    private final Visitor http = manager.http();
    private final Workshop workshop = service.bean(Workshop.class);

    @Test
    void onlyThePlanThatWasShownIsApprovedAndOnlyOnce() {
        String id = manager.create("Shown", "sn1,Cup,terracotta,12 cm,", "sn2,Bust,marble,40 cm,");
        String seen = http.get("/campaigns/" + id)
                .html()
                .select("input[name=edition]")
                .val();
        manager.importAgain(id, "sn1,Cup,terracotta,12 cm,", "sn2,Bust,marble,40 cm,", "sn3,Jug,clay,20 cm,");
        assertThat(http.post("/campaigns/" + id + "/approval", "edition", seen).problem())
                .contains("has changed");
        assertThat(workshop.approved("sn1")).isEmpty();

        Map<String, String> current =
                Map.of("edition", manager.settled(id).path("edition").asString());
        manager.ask(id, "approval", current).ok();
        manager.ask(id, "approval", current);
        JsonNode campaign = manager.settled(id);
        assertThat(campaign.path("phase").asString()).isEqualTo("DIGITISING");
        assertThat(campaign.at("/counts/APPROVED").asInt()).isEqualTo(3);
        assertThat(service.bean(Directory.class).counts("Shown"))
                .containsEntry(vantage.app.production.Status.TO_SCAN, 3);

        manager.post(id, "withdrawals", Map.of("objects", List.of("sn3")));
        assertThat(workshop.approved("sn3")).isEmpty();
        assertThat(manager.ask(id, "approval", current).problem()).contains("has changed");
    }

    @Test
    void aRestrictionHoldsAnApprovedObjectAtOnce() {
        String id = manager.create("Held", "he1,Cup,terracotta,12 cm,");
        manager.approve(id);
        manager.ask(id, "restrictions", Map.of("objects", List.of("he1"), "kind", "NO_TARGETS", "why", "Flaking."))
                .ok();
        assertThatThrownBy(() -> workshop.assign("he1"))
                .hasMessageContaining("on hold")
                .hasMessageNotContaining("vantage ");
        assertThat(manager.settled(id).at("/counts/ON_HOLD").asInt()).isEqualTo(1);
        manager.approve(id);
        assertThat(workshop.assign("he1")).isPresent();
    }

    @Test
    void thePlanTabShowsTheTitleAsTheRegistrarCorrectedIt() {
        manager.create("Retitled", "rt1,Cup,terracotta,12 x 9 x 9 cm,");
        Specimens.in(service).published("rt1", null, "Cup");

        service.as(Role.REGISTRAR)
                .json("PATCH", "/api/objects/rt1/review/description", Map.of("values", Map.of("title", "Kylix")))
                .ok();

        assertThat(http.get("/objects/rt1/plan").ok().html().select("h1").text())
                .isEqualTo("Kylix");
    }

    @Test
    void anObjectShowsWhyEachOptionLostAndCanBeOverriddenButNotAgainstAVeto() {
        String id = manager.create(
                "Explained", "ex1,Cup,terracotta,12 x 9 x 9 cm,no laser", "ex2,Cup,terracotta,12 x 9 x 9 cm,");
        JsonNode explanation = manager.dossier("ex1").path("explanation");
        Document page = http.get("/objects/ex1/plan").ok().html();
        assertThat(page.select(".criteria tbody tr:has(progress)")).hasSize(9);
        assertThat(page.text())
                .contains(explanation.at("/options/1/whyLost").asString(), "The conservator allows no laser", "EUR");
        assertThat(service.as(Role.TECHNICIAN)
                        .get("/objects/ex1/plan")
                        .ok()
                        .html()
                        .text())
                .doesNotContain("EUR");

        String vetoed = explanation.at("/ruledOut/0/setUpIds/0").asString();
        assertThat(manager.ask(
                                id,
                                "overrides",
                                Map.of("objects", List.of("ex2", "ex1"), "setUp", "nextengine-hd", "why", "Idle."))
                        .problem())
                .contains("ex1 cannot be overridden");
        assertThat(manager.ask(id, "overrides", Map.of("objects", List.of("ex1"), "setUp", vetoed, "why", "Idle."))
                        .status())
                .isEqualTo(400);
        assertThat(manager.dossier("ex2").path("overrides")).isEmpty();

        String second = explanation.at("/options/1/setUpId").asString();
        manager.post(
                id, "overrides", Map.of("objects", List.of("ex1"), "setUp", second, "why", "To match the series."));
        JsonNode after = manager.dossier("ex1");
        assertThat(after.at("/row/line/work/setUpId").asString()).isEqualTo(second);
        assertThat(after.at("/explanation/options/0/setUpId").asString()).isEqualTo(second);
        assertThat(http.get("/objects/ex1/plan").html().text()).contains("To match the series.");
    }

    @Test
    void anObjectThatIsSetAsideStopsAtOnceAndStaysOutUntilItIsBroughtBack() {
        String[] rows = {"as1,Cup,terracotta,12 cm,", "as2,Bust,marble,40 cm,"};
        String id = manager.create("Aside", rows);
        manager.approve(id);
        manager.post(id, "overrides", Map.of("objects", List.of("as1"), "setUp", "aside", "why", "On loan."));
        assertThatThrownBy(() -> workshop.assign("as1")).hasMessageContaining("set it aside");
        manager.approve(id);
        manager.importAgain(id, rows);
        assertThat(workshop.approved("as1")).isEmpty();
        assertThat(manager.statusOf("as1")).isEqualTo("DEFERRED");
        assertThat(manager.get(id, "/plan").at("/summary/totals/objects").asInt())
                .isEqualTo(1);
        assertThat(http.get("/objects/as1/plan").ok().html().text())
                .contains("Set aside by", "On loan.")
                .doesNotContain("Chosen");

        manager.post(id, "overrides", Map.of("objects", List.of("as1"), "setUp", "advice", "why", "It is back."));
        assertThat(manager.statusOf("as1")).isEqualTo("TO_APPROVE");
    }

    @Test
    void aWhatIfChangesNothingAndABudgetDoes() {
        String id = manager.create("Tried", "tr1,Cup,terracotta,12 cm,", "tr2,Bust,marble,40 cm,");
        String edition = manager.settled(id).path("edition").asString();
        manager.post(id, "what-ifs", Map.of("kind", "BUDGET", "value", "1"));
        http.post("/campaigns/" + id + "/what-if", "kind", "LOSE_PERSON", "value", "Nobody")
                .ok();
        assertThat(manager.settled(id).path("failure").asString()).contains("Nobody");
        JsonNode plan = manager.get(id, "/plan");
        assertThat(plan.path("edition").asString()).isEqualTo(edition);
        assertThat(plan.at("/whatIfs/0/difference").asString()).matches("2\\hfewer objects, .*");

        String today = manager.settled(id).at("/limits/start").asString();
        String limits = "/campaigns/" + id + "/limits?shown.start=" + today;
        assertThat(http.post(limits, "start", "2031-03-01", "deadline", "2030-01-01")
                        .problem())
                .contains("before the start");
        http.post(limits, "start", today, "budget", "1").ok();
        http.post(limits, "start", "2031-03-01", "budget", "").ok(); // from a form that was opened before
        assertThat(manager.settled(id).at("/limits/start").asString()).isEqualTo("2031-03-01");
        assertThat(manager.settled(id).at("/counts/DEFERRED").asInt()).isEqualTo(2);
        assertThat(manager.get(id, "/plan").path("whatIfs")).isEmpty();
        assertThat(manager.get(id, "/plan").at("/summary/obstacles/0/cost").asDouble())
                .isCloseTo(plan.at("/summary/totals/cost/likely").asDouble(), within(1e-6));
    }

    @Test
    void aListIsSearchedAndPagedAndAllThatItFindsCanBeChanged() {
        String id = manager.create(
                "Listed",
                IntStream.range(8, 68)
                        .mapToObj(each -> "ls" + each + (each % 2 == 0 ? ",Kännchen" : ",Bowl") + ",terracotta,12 cm,")
                        .toArray(String[]::new));
        String list = "/campaigns/" + id + "/objects";
        assertThat(manager.get(id, "/objects?size=3").findValuesAsString("id")).containsExactly("ls8", "ls9", "ls10");
        assertThat(http.get(list + "?q=KANNCHEN&status=&setUp=&page=2")
                        .ok()
                        .html()
                        .select("tbody tr"))
                .hasSize(5);
        assertThat(http.post(list + "/correction", "q", "bowl", "all", "29", "detail", "PRIORITY", "typed", "1")
                        .problem())
                .contains("list has changed");
        assertThat(http.post(list + "/correction", "detail", "PRIORITY", "typed", "1")
                        .problem())
                .contains("No object is selected");

        http.post(list + "/correction", "q", "bowl", "all", "30", "detail", "PRIORITY", "typed", "1")
                .ok();
        manager.settled(id);
        assertThat(manager.get(id, "/objects?order=SCHEDULE&size=20").findValuesAsString("title"))
                .containsOnly("Bowl");
        assertThat(manager.dossier("ls10").path("corrections")).isEmpty();
    }

    @Test
    void theDashboardComparesOnlyFinishedObjectsWithHoursLogged() {
        String id = manager.create(
                "Measured", "me1,Cup,terracotta,12 cm,", "me2,Cup,terracotta,12 cm,", "me3,Cup,terracotta,12 cm,");
        manager.approve(id);
        JsonNode work = manager.dossier("me1").at("/row/line/work");
        for (String number : List.of("me1", "me2")) {
            workshop.noteFinished(
                    number, workshop.approved(number).orElseThrow().digitisationId());
        }
        workshop.setLabour("me1", 2 * work.path("hours").asDouble());
        workshop.setLabour("me3", 1);
        try {
            JsonNode total = manager.get(id, "/dashboard").path("total");
            assertThat(total.path("finished").asInt()).isEqualTo(2);
            assertThat(total.path("logged").asInt()).isEqualTo(1);
            assertThat(total.path("plannedHours").asDouble())
                    .isCloseTo(work.path("hours").asDouble(), within(1e-9));
            assertThat(total.path("cost").asDouble())
                    .isCloseTo(2 * work.path("cost").asDouble(), within(1e-6));
            assertThat(http.get("/campaigns/" + id + "/dashboard").ok().html().text())
                    .contains("2 of 3", "not yet digitised");
            assertThat(manager.statusOf("me2")).isEqualTo("FINISHED");
        } finally {
            workshop.setLabour("me1", 0); // or it would teach the plans of other tests
        }
    }

    @Test
    void markupStaysTextOnEveryPageAndTheWorkbookIsDownloaded() {
        String markup = "<img src=x id=planted>";
        String number = "mk/" + markup;
        String row = String.join(",", number, markup, "terracotta", "12 cm", "");
        String id = manager.create(markup, row, "mk2," + String.join(",", Collections.nCopies(4, markup)));
        manager.post(id, "corrections", Map.of("objects", List.of(number), "details", Map.of("LOCATION", markup)));
        String check = http.upload(
                        "/campaigns/spreadsheets",
                        markup + ".csv",
                        Manager.csv(Manager.HEADINGS + "," + markup, row + ","),
                        "campaign",
                        id)
                .next();
        List<String> pages = new ArrayList<>(List.of(
                "/campaigns?q=planted",
                check,
                Tab.PLAN.pathOf(number),
                "/objects/mk2/plan",
                Tab.PLAN.pathOf(number) + "/details?campaign=" + id));
        Stream.of(CampaignTab.values()).forEach(tab -> pages.add(tab.pathOf(new Campaign(id, ""))));
        for (String path : pages) {
            Document page = http.get(path).ok().html();
            assertThat(page.select("#planted")).as(path).isEmpty();
            assertThat(page.text()).as(path).contains(markup);
        }
        Reply workbook = http.get("/campaigns/" + id + "/workbook").ok();
        assertThat(workbook.bytes()).startsWith('P', 'K');
        assertThat(workbook.header("Content-Disposition"))
                .startsWith("attachment")
                .doesNotContain("<");
    }
}
