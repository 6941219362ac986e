package vantage.app.rig.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.FormElement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.app.rig.Rigs;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.Role;
import vantage.sensor.rig.Greeting;
import vantage.sensor.rig.Protocol;

class RigPagesTest {
    private static final RunningService SERVICE = RunningService.shared();

    private final Visitor technician = SERVICE.as(Role.TECHNICIAN);

    @Test
    void aRigNeedsOnlyANameAndItsLengthsFollowTheUnitsOfItsScans() {
        String page =
                add(Map.of("name", "<b>Bench</b> in metres", "units", "m")).ok().next();
        assertThat(technician.get(page).ok().html().select("h1").text()).isEqualTo("<b>Bench</b> in metres");
        assertThat(add(Map.of("name", "<B>bench</B> in metres ")).problem()).contains("already");

        Greeting greeting = SERVICE.bean(Rigs.class)
                .get(page.substring(page.lastIndexOf('/') + 1))
                .sheet()
                .layout()
                .around(0.1, 0.1);
        Greeting heard = Protocol.greeting(greeting.spoken());
        assertThat(heard.units()).isEqualTo("m");
        assertThat(heard.rig().sensor()).isEqualTo(greeting.rig().sensor());
        assertThat(heard.rig().stops())
                .hasSize(8 * 3 * 2)
                .allSatisfy(stop -> assertThat(stop.rigFromCamera()
                                .shift()
                                .distanceTo(heard.rig().volume().centre()))
                        .isCloseTo(0.5, within(1e-9)));
    }

    @ParameterizedTest
    @CsvSource({
        "name, ' ', a name",
        "stepDegrees, 0, 5° to 180°",
        "heights, 90, 0° to 85°",
        "distanceMm, NaN, above 0",
        "distanceMm, far, distanceMm",
        "units, yards, not a unit",
        "noiseMm, 100, in millimetres"
    })
    void aValueThatAllowsNoViewsIsNamed(String field, String typed, String told) {
        assertThat(add(field.equals("name") ? Map.of(field, typed) : Map.of("name", "Faulty rig", field, typed))
                        .problem())
                .contains(told);
    }

    @Test
    void theLatestCalibrationIsInForceAndItsFileComesBackAsADownload() {
        String page = add(Map.of("name", "Calibrated rig")).ok().next();
        String calibrations = page + "/calibrations";
        technician.post(calibrations, "passed", "true", "on", "2024-05-02").ok();
        technician.post(calibrations, "passed", "true", "on", "2024-05-02").ok();
        technician.post(calibrations, "passed", "false", "on", "2024-05-01").ok();
        assertThat(technician
                        .post(calibrations, "passed", "true", "on", "9999-01-01")
                        .problem())
                .contains("has not come yet");
        assertThat(technician.get("/api" + calibrations).json().path("total").asInt())
                .isEqualTo(2);
        assertThat(technician
                        .get("/api" + page)
                        .json()
                        .at("/calibration/passed")
                        .asBoolean())
                .isTrue();

        String file = technician.get(page).html().select("form[data-upload]").attr("action");
        technician.upload(file, "résultat.html", "<script>".getBytes(UTF_8)).ok();
        assertThat(technician.upload(file, "other.txt", new byte[1]).problem()).contains("has its file already");
        Reply download = technician.get(file).ok();
        assertThat(download.text()).isEqualTo("<script>");
        assertThat(download.header("Content-Disposition")).startsWith("attachment");
    }

    @Test
    void aFormThatWasOpenedEarlierDoesNotUndoAChange() {
        String page = add(Map.of("name", "Shared rig", "laser", "false")).ok().next();
        Document openedEarlier = technician.get(page).ok().html();
        send(openedEarlier, page, Map.of("laser", "true")).ok();

        assertThat(send(openedEarlier, page, Map.of("distanceMm", "400")).problem())
                .contains("since you opened it");
        assertThat(technician.get("/api" + page).json().at("/sheet/laser").asBoolean())
                .isTrue();
        send(technician.get(page).html(), page, Map.of("distanceMm", "400")).ok();
    }

    private Reply add(Map<String, String> changed) {
        return send(technician.get("/rigs/new").ok().html(), "/rigs", changed);
    }

    /** Sends a form as it is offered, but for these fields. */
    private Reply send(Document page, String action, Map<String, String> changed) {
        var form = (FormElement) page.selectFirst("form[action=" + action + "]");
        return technician.post(
                action,
                form.formData().stream()
                        .flatMap(field -> Stream.of(field.key(), changed.getOrDefault(field.key(), field.value())))
                        .toArray(String[]::new));
    }
}
