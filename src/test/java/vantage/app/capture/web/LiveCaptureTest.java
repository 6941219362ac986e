package vantage.app.capture.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.campaign.approval.Restrictions;
import vantage.app.capture.account.CaptureAccount;
import vantage.app.capture.live.CaptureStatus;
import vantage.app.capture.live.CaptureStatus.Result;
import vantage.app.capture.live.CaptureStatus.Taken;
import vantage.app.capture.live.Phase;
import vantage.app.capture.live.Session.Outcome;
import vantage.app.capture.live.Sessions;
import vantage.app.erasure.Eraser;
import vantage.app.erasure.Erasure;
import vantage.app.erasure.Item;
import vantage.app.files.Sha256;
import vantage.app.inventory.Prohibition;
import vantage.app.pipeline.Ledger;
import vantage.app.pipeline.bench.History;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.production.Production;
import vantage.app.production.Status;
import vantage.app.rig.Rigs;
import vantage.app.service.RunningService;
import vantage.app.storage.Digitisations;
import vantage.app.storage.FileStore;
import vantage.app.web.ObjectKey;
import vantage.ontology.Recorder;
import vantage.ontology.Records;
import vantage.ontology.account.Decision;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Disclosure;
import vantage.ontology.account.Links;
import vantage.ontology.account.Stage;

class LiveCaptureTest {
    private static final RunningService SERVICE = RunningService.shared();
    private static final String MARKUP = "<img src=x> a cable";

    @BeforeAll
    static void approve() {
        Technician.approve(SERVICE, "15 cm", "LC/1", "LC.2", "LC.3", "LC.4", "LC.5", "LC.6", "LC.7", "LC.8", "LC.9");
    }

    @Test
    void aRefusedViewByHandIsAskedForOnceMoreAndTheObjectStaysUntilTheEnd() {
        var technician = new Technician(SERVICE, "LC.9");
        String handling = "/api" + ObjectKey.ofNumber("LC.9").path() + "/handling";
        Map<String, Object> asItLeft = Map.of("condition", "Sound", "changed", false);
        technician
                .browser()
                .json("POST", handling + "/check-out", Map.of("condition", "Sound"))
                .ok();
        CaptureStatus first = technician.begin(technician.addRig(), 0.95);

        technician.tryToDrop(first, "speck.xyz", "1 2 3\n".getBytes(UTF_8)).ok();
        CaptureStatus second = technician.settled();
        assertThat(second.next().stop()).isEqualTo(first.next().stop());
        technician.tryToDrop(second, "speck.xyz", "1 2 4\n".getBytes(UTF_8)).ok();
        assertThat(technician.settled().next().stop()).isNotEqualTo(first.next().stop());

        assertThat(technician
                        .browser()
                        .json("POST", handling + "/return", asItLeft)
                        .problem())
                .contains("is being captured on " + first.rig().name());
        technician.act(second, "abandon");
        technician.browser().json("POST", handling + "/return", asItLeft).ok();
    }

    @Test
    void scansByHandCountOnceAndGoOnWithTheCalibrationInForce() {
        var technician = new Technician(SERVICE, "LC/1");
        String rig = technician.addRig();
        String calibrations = "/api/rigs/" + rig + "/calibrations";
        JsonNode calibration = technician
                .browser()
                .json("POST", calibrations, Map.of("by", "The maker", "passed", true, "result", "0.03 mm"))
                .ok()
                .json();
        technician
                .browser()
                .upload(calibrations + "/" + calibration.path("id").asString() + "/file", "a.txt", "ok".getBytes(UTF_8))
                .ok();
        CaptureStatus first = technician.begin(rig, 0.95);
        assertThat(first.next().label())
                .contains("turntable to " + first.next().bearing().turnDegrees() + "°")
                .contains(first.next().bearing().heightDegrees() + "° above level");
        assertThat(technician
                        .tryToDrop(first, "torn.ply", "ply\n".getBytes(UTF_8))
                        .problem())
                .contains("torn.ply");

        CaptureStatus second = technician.scan(first);
        byte[] sameScan = Technician.scanOf(first.next().stop());
        technician.tryToDrop(first, "scan.ply", sameScan).ok();
        assertThat(technician.tryToDrop(second, "copy.ply", sameScan).problem()).contains("view 1 again");
        CaptureStatus third = technician.act(second, "skip", "reason", MARKUP);
        assertThat(technician.tryTo(second, "skip").problem()).contains("not what the capture asks for");
        assertThat(third.next().stop()).isNotEqualTo(second.next().stop());
        Document page = technician.browser().get(technician.page()).ok().html();
        assertThat(page.select("#capture-views").text()).contains(MARKUP);
        assertThat(page.select("#capture-views img")).isEmpty();
        JsonNode sketch = technician
                .browser()
                .get("/api/captures/" + first.id() + "/sketch")
                .ok()
                .json();
        assertThat(List.of("measured", "gaps", "predicted", "next"))
                .allMatch(layer ->
                        !sketch.at("/" + layer + "/positions").asString().isEmpty());

        CaptureStatus ended = technician.act(third, "finish");
        assertThat(ended.views()).extracting(Taken::result).containsExactly(Result.PLACED, Result.BLOCKED);
        assertThat(ended.outcome()).isEqualTo(Outcome.HANDED_OVER);
        assertThat(ended.verdict().safeToReturn()).isFalse();
        RunningService.await("the steps have run", () -> !entry("LC/1").status().isBusy());
        History history = SERVICE.bean(Ledger.class).history(entry("LC/1").digitisation());
        assertThat(history.doubts()).anyMatch(doubt -> doubt.contains("missed its target"));
        assertThat(history.receiptOf(Stage.ACQUIRE).orElseThrow().doubtful()).isFalse(); // nobody is asked twice
        List<Decision> told = history.steps().stream()
                .flatMap(step -> step.decisions().stream())
                .toList();
        assertThat(told)
                .anyMatch(decision -> String.valueOf(decision.confidential()).contains("0.03 mm")
                        && decision.reason().contains(Sha256.of("ok")))
                .anyMatch(decision -> MARKUP.equals(decision.confidential()))
                .noneMatch(decision ->
                        decision.reason().contains("cable") || decision.reason().contains("The maker"));
        assertOnlyTheArchiveNamesPeople(technician, ended);
        assertAnErasureTakesThePictureAndTheGuess(technician, ended);
    }

    private static void assertAnErasureTakesThePictureAndTheGuess(Technician technician, CaptureStatus ended) {
        RunningService.await(
                "objects with the same scan rest",
                () -> SERVICE.bean(Directory.class).all().stream()
                        .noneMatch(entry -> entry.number().startsWith("LC")
                                && entry.status().isBusy()));
        String number = ended.object();
        Eraser eraser = SERVICE.bean(Eraser.class);
        Set<String> scan = Set.of(eraser.originals(number).get(0).sha256());

        Erasure erasure = eraser.erase(
                number,
                new Eraser.Order(scan, "Wrong", eraser.plan(number, scan).seal(), number),
                "A");

        assertThat(erasure.files()).extracting(Item::name).contains("view-001.ply", "best-guess.ply");
        assertThat(eraser.originals(number)).isEmpty();
        String account = SERVICE.bean(Digitisations.class)
                .submission(entry(number).digitisation())
                .captureSha256();
        assertThat(JsonMapper.shared()
                        .readValue(SERVICE.bean(FileStore.class).pathOf(account), CaptureAccount.class)
                        .guessed()
                        .sha256())
                .isNull();
        technician.browser().get(technician.page()).ok();
        assertThat(technician
                        .browser()
                        .get("/api/captures/" + ended.id() + "/sketch")
                        .status())
                .isEqualTo(204);
    }

    private static void assertOnlyTheArchiveNamesPeople(Technician technician, CaptureStatus ended) {
        technician
                .browser()
                .post("/api" + ObjectKey.ofNumber(ended.object()).path() + "/alignment/accept")
                .ok();
        RunningService.await(
                "the model is made", () -> !entry(ended.object()).status().isBusy());
        String operator = SERVICE.bean(Sessions.class).get(ended.id()).begunBy();
        Digitisation account =
                SERVICE.bean(Production.class).account(entry(ended.object()).digitisation());
        String site = "https://museum.example/";
        Map<String, String> files =
                account.delivered().stream().collect(Collectors.toMap(DigitalFile::name, file -> site + file.name()));
        var links = new Links(site + "object", site + "page", null, null, site + "paradata.ttl", files);
        assertThat(Recorder.record(account, links, Disclosure.ARCHIVE).text(Role.PARADATA))
                .contains(ended.rig().name(), "0.03 mm", operator, "The maker");
        Records open = Recorder.record(account, links, Disclosure.PUBLIC);
        assertThat(open.text(Role.PARADATA)).contains("A scanning rig", "passed its calibration");
        assertThat(open.documents())
                .allSatisfy(record -> assertThat(record.text())
                        .doesNotContain(operator, "The maker", ended.rig().name(), "0.03 mm"));
    }

    @Test
    void aLimitThatComesMidwayBindsAtOnce() {
        var technician = new Technician(SERVICE, "LC.2");
        CaptureStatus first = technician.begin(technician.addRig(), 0.95);
        Restrictions restrictions = SERVICE.bean(Restrictions.class);
        Prohibition noLaser = Prohibition.of(Prohibition.Kind.NO_LASER);
        restrictions.impose("LC.2", noLaser, "A conservator", "The paint may fade.");

        assertThat(technician.status().phase()).isEqualTo(Phase.BARRED);
        assertThat(technician.tryToDrop(first, "a.ply", Technician.scanOf(0)).problem())
                .containsIgnoringCase("laser");
        assertThat(technician
                        .browser()
                        .get(technician.page())
                        .html()
                        .select("#capture-limits")
                        .text())
                .contains("The paint may fade.");
        assertThat(technician.act(first, "abandon").outcome()).isEqualTo(Outcome.ABANDONED);
        assertThat(technician.tryToBegin(technician.addRig(), 0.95).problem()).contains("on hold");
    }

    @Test
    void aRigHoldsOneObjectAndNoneAfterAFailedCalibration() {
        var one = new Technician(SERVICE, "LC.3");
        var other = new Technician(SERVICE, "LC.4");
        String rig = one.addRig();
        CaptureStatus begun = one.begin(rig, 0.95);
        assertThat(one.begin(rig, 0.95).id()).isEqualTo(begun.id());
        assertThat(one.tryToBegin(one.addRig(), 0.95).problem()).contains("is being captured on");
        assertThat(other.tryToBegin(rig, 0.95).problem()).contains("holds LC.3");
        assertThat(one.browser().delete("/api/rigs/" + rig).problem()).contains("holds LC.3");
        assertThat(one.tryTo(begun, "finish").problem()).contains("nothing to finish with");

        one.act(begun, "abandon");
        one.browser().post("/rigs/" + rig + "/calibrations", "passed", "false").ok();
        assertThat(other.tryToBegin(rig, 0.95).problem()).contains("failed its last calibration");
        one.browser().post("/rigs/" + rig + "/calibrations", "passed", "true").ok();
        assertThat(other.begin(rig, 0.95).phase()).isEqualTo(Phase.VIEW);
    }

    @Test
    void afterHoursTheObjectIsCheckedBeforeAnythingNew() {
        var technician = new Technician(SERVICE, "LC.5");
        CaptureStatus first = technician.begin(technician.addRig(), 0.95);
        technician.scan(first);
        SERVICE.bean(JdbcClient.class)
                .sql("update capture_session set turned_at = ? where capture_id = ?")
                .params(OffsetDateTime.now(ZoneOffset.UTC).minusHours(3), first.id())
                .update();
        CaptureStatus paused = technician.status();
        assertThat(paused.phase()).isEqualTo(Phase.BREAK);

        CaptureStatus check = technician.act(paused, "go-on");
        assertThat(check.next().reason()).contains("same object");
        assertThat(technician.act(check, "skip").next().reason()).doesNotContain("same object");
    }

    @Test
    void scansOfAnotherSizeThanTheCatalogueGivesAreNotCalledSafe() {
        Technician.approve(SERVICE, "4 cm", "LC.small");
        var technician = new Technician(SERVICE, "LC.small");
        CaptureStatus capture = technician.scan(technician.begin(technician.addRig(), 0.01));
        for (int more = 0; more < 3 && capture.phase() == Phase.VIEW; more++) {
            capture = technician.scan(capture);
        }
        assertThat(capture.phase()).isEqualTo(Phase.SHORT);
        assertThat(capture.verdict().safeToReturn()).isFalse();
        assertThat(capture.verdict().reason()).contains("40 mm", "units");
    }

    @Test
    void turningOverWaitsForAPersonAndForTheConservatorAndPracticeMakesNoModel() {
        var technician = new Technician(SERVICE, "LC.6");
        String rig = SERVICE.bean(Rigs.class).practice("Practice in a test").id();
        CaptureStatus first = technician.begin(rig, 0.95);
        assertThat(technician.tryToDrop(first, "a.ply", Technician.scanOf(0)).problem())
                .contains("simulation");
        CaptureStatus turn = technician.act(first, "take", "all", "true");
        assertThat(turn.phase()).isEqualTo(Phase.TURN);
        assertThat(technician.tryTo(turn, "take").status()).isEqualTo(400);

        Restrictions restrictions = SERVICE.bean(Restrictions.class);
        Prohibition noTurning = Prohibition.of(Prohibition.Kind.NO_TURNING_OVER);
        restrictions.impose("LC.6", noTurning, "A conservator", "The rim is cracked.");
        assertThat(technician.tryTo(turn, "turn-over", "done", "true").status()).isEqualTo(400);
        CaptureStatus bound = technician.settled();
        assertThat(bound.mayTurnOver()).isFalse();
        assertThat(bound.phase()).isNotEqualTo(Phase.TURN);
        restrictions.lift("LC.6", noTurning, "A conservator", "It is mended.");
        assertThat(technician.settled().next()).isEqualTo(turn.next());

        CaptureStatus declined = technician.act(technician.status(), "turn-over", "done", "false");
        CaptureStatus stopped =
                declined.phase() == Phase.VIEW ? technician.act(declined, "take", "all", "true") : declined;
        assertThat(stopped.phase()).isEqualTo(Phase.SHORT);
        assertThat(stopped.verdict().reason()).contains("turning the object over");
        CaptureStatus turned = technician.act(technician.act(stopped, "go-on"), "turn-over", "done", "true");
        CaptureStatus ended = technician.act(turned, "take", "all", "true");
        assertThat(ended.outcome()).isEqualTo(Outcome.PRACTISED);
        assertThat(ended.coverage()).isGreaterThan(0.95);
        assertThat(ended.verdict().safeToReturn()).isFalse();
        assertThat(entry("LC.6").status()).isEqualTo(Status.TO_SCAN);
    }

    @Test
    void aCaptureThatMeetsItsAimIsSafeToReturn() {
        var technician = new Technician(SERVICE, "LC.7");
        String rig = SERVICE.bean(Rigs.class)
                .demonstration("Demonstration in a test")
                .id();
        CaptureStatus ended = technician.act(technician.begin(rig, 0.1), "take", "all", "true");
        assertThat(ended.outcome()).isEqualTo(Outcome.HANDED_OVER);
        Document page = technician.browser().get(technician.page()).ok().html();
        assertThat(page.select("#capture-ask").text()).isEqualTo("Safe to return");
        assertThat(page.select("#capture-limits").text()).contains("not a real object");
        assertThat(entry("LC.7").status()).isNotEqualTo(Status.TO_SCAN);
    }

    @Test
    void anObjectTooLargeForTheRigIsRefusedBeforeItIsTouched() {
        var technician = new Technician(SERVICE, "LC.8");
        String rig = technician.addRig();
        assertThat(technician
                        .browser()
                        .post(technician.page(), "rig", rig, "widthMm", "")
                        .problem())
                .contains("width and height");
        assertThat(technician
                        .browser()
                        .post(technician.page(), "rig", rig, "widthMm", "900", "heightMm", "900")
                        .problem())
                .contains("stand clear", "500 mm");
    }

    private static Entry entry(String number) {
        return SERVICE.bean(Directory.class).find(number).orElseThrow();
    }
}
