package vantage.app.publication;

import static org.assertj.core.api.Assertions.assertThat;
import static vantage.app.publication.Specimens.SETTINGS;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.Role;
import vantage.app.web.Tab;

/** What somebody who harvested an hour ago is told of each kind of change. Each test has a campaign of its own. */
class DatestampTest {
    private final RunningService service = RunningService.shared();
    private final Specimens specimens = Specimens.in(service);
    private final Publications publications = service.bean(Publications.class);
    private final Visitor registrar = service.as(Role.REGISTRAR);

    @Test
    void aCorrectionIsNewsButARefusedOrEmptyOneIsNot() {
        publishYesterday("corrected");
        String state = publications.state();
        describe("corrected", "title", "Jug").ok();
        assertThat(describe("corrected", "rights", "").problem()).contains("unfit to send", "No rights");
        assertThat(news("corrected")).isEmpty();
        assertThat(publications.state()).isEqualTo(state);

        describe("corrected", "title", "Ewer").ok();
        assertThat(news("corrected")).extracting(Entry::deleted).containsExactly(false);
        assertThat(publications.state()).isNotEqualTo(state);
        for (Format format : Format.values()) {
            assertThat(publications.record("corrected", format).orElseThrow()).contains("Ewer");
        }
    }

    @Test
    void aWithdrawalIsNewsOnceAndStaysKnownThroughANewerModel() {
        publishYesterday("withdrawn");
        registrar
                .post("/publishing/access", "number", "withdrawn", "access", "WITHDRAWN", "embargoUntil", "")
                .ok();
        assertThat(news("withdrawn")).extracting(Entry::deleted).containsExactly(true);
        assertThat(registrar
                        .get("/publishing?status=WITHDRAWN&campaign=withdrawn")
                        .ok()
                        .html()
                        .select("tbody tr"))
                .hasSize(1);

        specimens.age("withdrawn");
        describe("withdrawn", "title", "Ewer").ok();
        specimens.published("withdrawn", "withdrawn", "Jug");
        assertThat(news("withdrawn")).isEmpty();
        assertThat(publications.find("withdrawn").orElseThrow().deleted()).isTrue();

        allow("withdrawn", Map.of("access", "OPEN"));
        assertThat(news("withdrawn")).extracting(Entry::deleted).containsExactly(false);
    }

    @Test
    void anEmbargoThatRunsOutIsNews() {
        publishYesterday("embargoed");
        allow("embargoed", Map.of("access", "OPEN", "embargoUntil", "2999-01-01"));
        assertThat(news("embargoed")).extracting(Entry::deleted).containsExactly(true);
        specimens.age("embargoed");
        assertThat(news("embargoed")).isEmpty();
        String state = publications.state();

        specimens.endEmbargo("embargoed");
        assertThat(news("embargoed")).extracting(Entry::deleted).containsExactly(false);
        assertThat(publications.state()).isNotEqualTo(state);
        service.nobody().get("/collection/embargoed").ok();
    }

    @Test
    void aChangeOfSettingsReachesEveryRecord() {
        publishYesterday("resettled");
        publications.record("resettled", Format.EDM).orElseThrow();
        var moved = new Settings("Other Museum", "CARARE", "HTTPS://Moved.example.org/", "a@b.org", "en", false, false);
        try {
            assertThat(registrar.json("PUT", "/api/publishing/settings", moved).problem())
                    .contains("new identifier");
            assertThat(news("resettled")).isEmpty();

            registrar.json("PUT", "/api/publishing/settings?move=true", moved).ok();
            assertThat(news("resettled")).hasSize(1);
            assertThat(service.nobody().get("/collection/resettled/edm.xml").text())
                    .contains("Other Museum", "CARARE", "https://moved.example.org/collection/resettled/model.glb")
                    .doesNotContain(SETTINGS.institution(), SETTINGS.publicAddress());
        } finally {
            service.bean(Register.class).changeSettings(SETTINGS);
        }
    }

    @Test
    void aFormThatWasOpenedEarlierCannotMakeStaffNamesPublicAgain() {
        Register register = service.bean(Register.class);
        register.changeSettings(new Settings("Museum", "", SETTINGS.publicAddress(), "a@b.org", "en", true, false));
        String[] stale = registrar.get("/publishing/settings").fieldsOf("main form");
        register.changeSettings(SETTINGS);

        assertThat(registrar.post("/publishing/settings", stale).problem()).contains("Someone has changed");
        assertThat(publications.settings()).isEqualTo(SETTINGS);
        registrar
                .post(
                        "/publishing/settings",
                        registrar.get("/publishing/settings").fieldsOf("main form"))
                .ok();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "museum.example.org",
                "https://a.example.org/3d",
                "https://me:pw@a.example.org",
                "https://a b"
            })
    void aPublicAddressThatWouldGiveDeadLinksIsRefused(String address) {
        var settings = new Settings("Museum", "", address, "a@b.org", "en", false, false);
        assertThat(registrar.json("PUT", "/api/publishing/settings", settings).problem())
                .contains("public address");
        assertThat(publications.settings()).isEqualTo(SETTINGS);
    }

    @Test
    void pagesOfEntriesMissNothingWhenAnEarlierOneChanges() {
        specimens.crowd("crowd", 5, "crowd");
        var crowd = new Selection(null, null, "crowd");
        List<Entry> first = publications.page(crowd, "", 2);
        registrar
                .post("/publishing/access", "number", "crowd.1", "access", "SENSITIVE")
                .ok();
        assertThat(publications.page(crowd, first.get(1).key(), 10))
                .extracting(Entry::number)
                .containsExactly("crowd.3", "crowd.4", "crowd.5");
        assertThat(publications.count(crowd)).isEqualTo(5);
        assertThat(publications.count(
                        new Selection(null, publications.earliest().minusSeconds(1), null)))
                .isZero();
    }

    private void publishYesterday(String name) {
        specimens.published(name, name, "Jug");
        specimens.age(name);
    }

    private List<Entry> news(String campaign) {
        return publications.page(new Selection(Instant.now().minusSeconds(3600), Instant.now(), campaign), "", 10);
    }

    private Reply describe(String number, String field, String value) {
        return registrar.json("PATCH", api(number) + "/description", Map.of("values", Map.of(field, value)));
    }

    private void allow(String number, Map<String, String> access) {
        registrar.json("PUT", api(number) + "/access", access).ok();
    }

    private static String api(String number) {
        return "/api" + Tab.REVIEW.pathOf(number);
    }
}
