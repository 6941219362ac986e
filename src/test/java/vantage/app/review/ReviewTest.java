package vantage.app.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static vantage.app.publication.Specimens.RIGHTS;
import static vantage.app.publication.Specimens.described;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.FormElement;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import vantage.app.account.Audit;
import vantage.app.intake.Key;
import vantage.app.library.Library;
import vantage.app.production.Status;
import vantage.app.publication.Access;
import vantage.app.publication.Holdings;
import vantage.app.publication.Specimens;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.Paging;
import vantage.app.web.Role;
import vantage.app.web.Tab;
import vantage.engine.math.Vec3;
import vantage.engine.texture.TexturedMesh;
import vantage.sensor.write.WrittenGlb;

class ReviewTest {
    private static final String CC0 = "http://creativecommons.org/publicdomain/zero/1.0/";

    private final RunningService service = RunningService.shared();
    private final Specimens specimens = Specimens.in(service);
    private final Visitor registrar = service.as(Role.REGISTRAR);

    @Test
    void theAuditTrailSaysWhichObjectsWereOpenedOrHeld() {
        specimens.published("audited.1", null, "An audited jug");
        registrar
                .post(
                        "/publishing/access",
                        "number",
                        "audited.1",
                        "number",
                        "audited.none",
                        "access",
                        "OPEN",
                        "embargoUntil",
                        "2999-01-31")
                .ok();

        Supplier<List<Audit.Entry>> found = () -> service.bean(Audit.class)
                .find(new Paging(1, 10, "access audited."))
                .items();
        RunningService.await("it is audited", () -> !found.get().isEmpty());
        assertThat(found.get())
                .extracting(Audit.Entry::subject)
                .containsExactly("audited.1: open, not before 2999-01-31");
    }

    @Test
    void aNewerModelIsStoodUprightApprovedAndPublishedAtTheOlderOnesAddresses() throws IOException {
        String page = "/collection/" + specimens.published("R 1/a", null, "Older title");
        Vec3 before = sizeMm(service.nobody().get(page + "/model.glb"));
        specimens.doubtful("R 1/a", described("Title that came with the new scans"));
        Map<String, String> form = form("R 1/a");
        assertThat(form).containsEntry("title", "Older title");
        assertThat(service.nobody().get(page).text()).doesNotContain("came with the new scans");

        form.put("turn", "0 0 1 1");
        form.put("title", "Newer title");
        send("R 1/a", "/approve", form).ok();
        assertThat(send("R 1/a", "/approve", form).status())
                .as("a second click")
                .isEqualTo(400);
        specimens.await("R 1/a", Status.APPROVED);

        for (String model : List.of("model.glb", "model-medium.glb", "model-small.glb")) {
            Vec3 after = sizeMm(service.nobody().get(page + "/" + model));
            double slack = model.equals("model.glb") ? 0.001 : 0.02 * before.length();
            assertThat(after.distanceTo(new Vec3(before.y(), before.x(), before.z())))
                    .as(model)
                    .isLessThan(slack);
        }
        assertThat(before.y()).as("a quarter turn shows").isNotCloseTo(before.x(), within(10.0));
        assertThat(service.nobody().get(page).html().text())
                .contains("Newer title", Math.round(10 * before.x()) / 10 + "");
        assertThat(service.nobody().get(page + "/paradata.ttl").text())
                .contains("model-small.glb", "model.stl", "Turn to stand upright", "A registrar approves every model");
        assertThat(new Library(service.folder())
                        .catalogue()
                        .find("R 1/a")
                        .orElseThrow()
                        .type())
                .isEqualTo("jug");
    }

    @Test
    void theDescriptionStartsFromTheSpreadsheetsRow() {
        assertThat(form(Specimens.ORIGINAL))
                .containsAllEntriesOf(Map.of(
                        "title", "Specimen jug",
                        "material", "Earthenware",
                        "date", "1780",
                        "maker", "A workshop",
                        "rights", RIGHTS,
                        "objectRights", "",
                        "access", "SENSITIVE"));
    }

    @Test
    void aMissingPurposeIsNamedAsWhatHoldsTheContentTierDown() {
        specimens.waiting("R.40", Map.of(Key.TITLE, "Jug", Key.RIGHTS, CC0));

        assertThat(review("R.40").at("/tiers/content").asInt()).isEqualTo(1);
        assertThat(page("R.40").select("h3 + .remarks").text()).contains("the content tier stays at 1");
    }

    @Test
    void rightsAreNeverGuessedAndARefusedApprovalSavesNothing() {
        specimens.waiting("R.2", Map.of(Key.TITLE, "Jug", Key.TYPE, "jug"));
        Map<String, String> form = form("R.2");
        assertThat(form).containsEntry("rights", "");
        assertThat(page("R.2").select("#hint-rights").text()).startsWith("No rights are stated");

        form.put("title", "Changed");
        assertThat(send("R.2", "/approve", form).problem()).contains("No rights are stated");
        assertThat(review("R.2").at("/values/title").asString()).isEqualTo("Jug");
        assertThat(review("R.2").at("/awaitsVerdict").asBoolean()).isTrue();
        form.put("rights", CC0);
        form.put("model", "0".repeat(64));
        assertThat(send("R.2", "/approve", form).problem()).contains("made again");
    }

    @Test
    void followingTheAdviceRaisesTheTiers() {
        Map<Key, String> closed = described("Jug");
        closed.put(Key.RIGHTS, "https://rightsstatements.org/page/InC/1.0/?language=en");
        specimens.waiting("R.3", closed);
        assertThat(page("R.3").select(".tiers dd").eachText()).containsExactly("2 of 4", "A (the top is C)");
        assertThat(page("R.3").select(".remarks a").eachAttr("href")).contains("#field-rights", "#field-date");

        Map<String, String> form = form("R.3");
        assertThat(form).containsEntry("rights", "http://rightsstatements.org/vocab/InC/1.0/");
        form.putAll(Map.of("rights", CC0, "date", "1780", "material", "terracotta", "place", "Delft"));
        form.putAll(Map.of("translation0.language", "de", "translation0.title", "Krug"));
        send("R.3", "", form).ok();

        JsonNode review = review("R.3");
        assertThat(review.at("/tiers/content").asInt()).isEqualTo(4);
        assertThat(review.at("/tiers/metadata").asString()).isEqualTo("C");
        assertThat(review.at("/translations/de/title").asString()).isEqualTo("Krug");
        assertThat(form("R.3")).containsEntry("translation1.language", "");
    }

    @Test
    void aFormThatWasOpenedEarlierUndoesNeitherAnEditNorAHold() {
        specimens.waiting("R.4", described("Jug"));
        Map<String, String> stale = form("R.4");
        registrar
                .json("PATCH", api("R.4") + "/description", Map.of("values", Map.of("title", "Ewer")))
                .ok();
        assertThat(send("R.4", "", stale).problem()).contains("changed this description");

        stale = form("R.4");
        registrar
                .json("PUT", api("R.4") + "/access", Map.of("access", "SENSITIVE"))
                .ok();
        assertThat(send("R.4", "/approve", stale).problem()).contains("who may see");
        assertThat(form("R.4")).containsEntry("title", "Ewer").containsEntry("access", "SENSITIVE");
    }

    @Test
    void aModelGoesBackOnlyWithAReasonAndThenCannotBeApproved() {
        specimens.waiting("R.5", described("Jug"));
        assertThat(send("R.5", "/send-back", Map.of("reason", " ")).problem()).contains("Say why");
        send("R.5", "/send-back", Map.of("reason", "The <b>handle</b> is missing."))
                .ok();

        assertThat(page("R.5").select(".notice.warn").text()).contains("The <b>handle</b> is missing.");
        assertThat(registrar.json("POST", api("R.5") + "/approve", "{}").problem())
                .contains("No model of R.5");
        assertThat(listed("q=R.5")).isEmpty();
    }

    @Test
    void aNewTitleReachesTheStaffsPagesAndSearches() {
        specimens.waiting("T.1", described("Jug"));
        assertThat(listed("q=aryballos")).isEmpty();
        Map<String, String> form = form("T.1");
        form.put("title", "Aryballos");

        send("T.1", "", form).ok();

        assertThat(listed("q=aryballos")).containsExactly("T.1");
        assertThat(registrar.get(Tab.PROGRESS.pathOf("T.1")).html().select("h1").text())
                .isEqualTo("Aryballos");
    }

    @Test
    void aVerdictLeadsStraightToTheNextModel() {
        List.of("N.1", "N.2", "N.3").forEach(number -> specimens.waiting(number, described("Jug")));

        assertThat(send("N.2", "/send-back", Map.of("reason", "Too dark.")).next())
                .isEqualTo(Tab.REVIEW.pathOf("N.3"));
        assertThat(send("N.1", "/approve", form("N.1")).next()).isEqualTo(Tab.REVIEW.pathOf("N.3"));
        specimens.await("N.1", Status.APPROVED);
    }

    @Test
    void bulkFixesFillGapsAndBulkApprovalPassesOverFaultsAndDoubts() {
        specimens.waiting("B,1", Map.of(Key.TITLE, "<i>Bulk</i>", Key.TYPE, "jug", Key.RIGHTS, "Public domain"));
        specimens.waiting("B,2", Map.of(Key.TITLE, "Bulk", Key.RIGHTS, RIGHTS));
        specimens.doubtful("B,3", described("Bulk"));
        assertThat(listed("q=bulk&need=RIGHTS")).containsExactly("B,1");
        assertThat(listed("q=bulk&need=READY")).containsExactly("B,3");
        assertThat(listed("q=bulk&size=2&page=2")).containsExactly("B,3");
        assertThat(registrar
                        .get("/reviews?q=bulk")
                        .html()
                        .select("tbody th a")
                        .first()
                        .text())
                .isEqualTo("<i>Bulk</i>");

        assertThat(registrar
                        .get("/reviews?q=bulk")
                        .html()
                        .select("tbody .badge")
                        .eachText())
                .containsExactly("Put right: Rights in the model", "Put right: Type of object", "Doubtful: open it");

        registrar
                .post("/reviews/fix", "number", "B,1", "number", "B,2", "rights", CC0, "type", "")
                .ok();
        assertThat(review("B,1").at("/values/rights").asString()).isEqualTo(CC0);
        assertThat(review("B,1").at("/values/type").asString()).isEqualTo("jug");
        assertThat(review("B,2").at("/values/rights").asString()).isEqualTo(RIGHTS);
        assertThat(listed("q=bulk&need=RIGHTS")).isEmpty();

        var slip = Map.of("numbers", List.of("B,1"), "values", Map.of("language", "English"), "replace", true);
        assertThat(registrar
                        .json("POST", "/api/reviews/fix", slip)
                        .json()
                        .at("/refused/0/reason")
                        .asString())
                .contains("not a language code");
        assertThat(review("B,1").at("/values").has("language")).isFalse();

        JsonNode outcome = registrar
                .json("POST", "/api/reviews/approve", Map.of("numbers", List.of("B,1", "B,2", "B,3", "B,4")))
                .json();
        assertThat(outcome.at("/done").asInt()).isEqualTo(1);
        assertThat(outcome.at("/refused").findValuesAsString("reason"))
                .satisfiesExactly(
                        reason -> assertThat(reason).contains("no type"),
                        reason -> assertThat(reason).contains("doubts"),
                        reason -> assertThat(reason).contains("No object has the number B,4"));
        specimens.await("B,1", Status.APPROVED);
        assertThat(registrar.post("/reviews/approve").problem()).contains("Select at least one");
    }

    @Test
    void anEmbargoOnManyLetsOutNoObjectThatWasKeptBack() {
        List<String> all = List.of("H.open", "H.sensitive", "H.withdrawn", "H.late");
        all.forEach(number -> specimens.published(number, null, "Jug"));
        Bulk bulk = service.bean(Bulk.class);
        Holdings holdings = service.bean(Holdings.class);
        bulk.allow(List.of("H.sensitive"), Access.SENSITIVE, null);
        bulk.allow(List.of("H.withdrawn"), Access.WITHDRAWN, null);
        bulk.allow(List.of("H.late"), Access.OPEN, LocalDate.of(2999, 1, 1));

        assertThat(bulk.allow(all, Access.OPEN, LocalDate.of(2900, 1, 1)).refused())
                .extracting(Bulk.Refusal::number)
                .containsExactly("H.sensitive", "H.withdrawn", "H.late");
        assertThat(bulk.allow(all, Access.WITHDRAWN, null).refused())
                .extracting(Bulk.Refusal::number)
                .containsExactly("H.sensitive");
        assertThat(holdings.of("H.late").embargoUntil()).isEqualTo(LocalDate.of(2999, 1, 1));

        bulk.allow(List.of("H.sensitive"), Access.OPEN, null);
        assertThat(holdings.of("H.sensitive").access()).isEqualTo(Access.OPEN);
    }

    @Test
    void othersMayLookButAreOfferedNothing() {
        Document page = service.as(Role.TECHNICIAN)
                .get(Tab.REVIEW.pathOf(Specimens.ORIGINAL))
                .html();
        assertThat(page.select(".viewer")).hasSize(1);
        assertThat(page.select("main button:not([type=button])")).isEmpty();
        assertThat(page.select("main fieldset[disabled] [name=rights]")).hasSize(1);
    }

    private Document page(String number) {
        return registrar.get(Tab.REVIEW.pathOf(number)).ok().html();
    }

    /** What a browser would send. */
    private Map<String, String> form(String number) {
        Map<String, String> fields = new LinkedHashMap<>();
        ((FormElement) page(number).selectFirst(".review-form"))
                .formData()
                .forEach(field -> fields.put(field.key(), field.value()));
        return fields;
    }

    private Reply send(String number, String action, Map<String, String> form) {
        return registrar.post(
                Tab.REVIEW.pathOf(number) + action,
                form.entrySet().stream()
                        .flatMap(field -> Stream.of(field.getKey(), field.getValue()))
                        .toArray(String[]::new));
    }

    private JsonNode review(String number) {
        return registrar.get(api(number)).ok().json();
    }

    private List<String> listed(String query) {
        return registrar
                .get("/reviews?" + query)
                .ok()
                .html()
                .select("[name=number]")
                .eachAttr("value");
    }

    private static String api(String number) {
        return "/api" + Tab.REVIEW.pathOf(number);
    }

    private static Vec3 sizeMm(Reply glb) throws IOException {
        TexturedMesh model = WrittenGlb.read(new ByteArrayInputStream(glb.ok().bytes()));
        return model.mesh().vertices().bounds().size().times(1000);
    }
}
