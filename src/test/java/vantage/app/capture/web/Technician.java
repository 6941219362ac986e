package vantage.app.capture.web;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.campaign.rounds.Campaigns;
import vantage.app.capture.live.CaptureStatus;
import vantage.app.capture.live.Phase;
import vantage.app.inventory.Inventory;
import vantage.app.inventory.ReadOptions;
import vantage.app.rig.RigSheet;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.ObjectKey;
import vantage.app.web.Role;
import vantage.engine.math.Vec3;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.sensor.rig.Greeting;
import vantage.sensor.simulate.Form;
import vantage.sensor.simulate.Optics;
import vantage.sensor.simulate.RangeScanner;
import vantage.sensor.write.PlyWriter;

/** Captures one object over HTTP. By hand, it is a generated beaker on the usual rig. */
public final class Technician {
    public static final Greeting BY_HAND = RigSheet.usual("").layout().around(130, 150);

    private static final RangeScanner SCANNER =
            new RangeScanner(Form.BEAKER.generate(1), new Optics(150, 150, 320, 60, new Vec3(80, 0, 0), 0.1, 0));
    private static final String INSTITUTION =
            "owns: [nextengine-hd]\npeople: [{name: Technician, skills: laser-triangulation}]\n";

    private final RunningService service;
    private final String number;

    public Technician(RunningService service, String number) {
        this.service = service;
        this.number = number;
    }

    /** Has a campaign approve a beaker of this height under each number. */
    public static void approve(RunningService service, String height, String... numbers) {
        try {
            Path file = Files.createTempFile("beakers", ".csv");
            Files.writeString(
                    file,
                    Stream.of(numbers)
                            .map(number -> number + ",Beaker,Terracotta,H. " + height + ",web\n")
                            .collect(Collectors.joining(
                                    "", "Accession number,Title,Material,Dimensions,Purpose\n", "")));
            Inventory inventory = Inventory.read(file, ReadOptions.NONE);
            Files.delete(file);
            String name = "Captures of " + numbers[0].replaceAll("\\W", " ");
            Campaigns campaigns = service.bean(Campaigns.class);
            campaigns.plan(name, inventory, terms -> terms.withInstitution("institution.yaml", INSTITUTION), List.of());
            campaigns.approve(name, "A manager", Progress.UNHEARD);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static byte[] scanOf(int stop) {
        try (Workers workers = new Workers(1)) {
            var file = new ByteArrayOutputStream();
            PlyWriter.write(SCANNER.scan(BY_HAND.rig().stops().get(stop).rigFromCamera(), stop, workers), file);
            return file.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Visitor browser() {
        return service.as(Role.TECHNICIAN);
    }

    /** Returns its id. */
    public String addRig(String name) {
        return browser()
                .json("POST", "/api/rigs", RigSheet.usual(name))
                .ok()
                .json()
                .path("id")
                .asString();
    }

    public String addRig() {
        return addRig("Bench " + UUID.randomUUID());
    }

    public String page() {
        return ObjectKey.ofNumber(number).path() + "/capture";
    }

    public Reply tryToBegin(String rig, double coverage) {
        return browser()
                .json(
                        "POST",
                        "/api" + page(),
                        Map.of("rig", rig, "widthMm", 130, "heightMm", 150, "coverage", coverage));
    }

    public CaptureStatus begin(String rig, double coverage) {
        tryToBegin(rig, coverage).ok();
        return settled();
    }

    public CaptureStatus status() {
        return JsonMapper.shared().readValue(browser().get("/api" + page()).ok().bytes(), CaptureStatus.class);
    }

    /** The capture once it waits for a person. */
    public CaptureStatus settled() {
        return once(capture ->
                !capture.running() && !Set.of(Phase.THINKING, Phase.TAKING).contains(capture.phase()));
    }

    public CaptureStatus once(Predicate<CaptureStatus> holds) {
        CaptureStatus[] seen = new CaptureStatus[1];
        RunningService.await("the capture of " + number + " came to rest", () -> {
            seen[0] = status();
            return holds.test(seen[0]) || seen[0].phase() == Phase.TROUBLE;
        });
        return seen[0];
    }

    /** Acts on the capture as it was seen. */
    public Reply tryTo(CaptureStatus seen, String act, String... fields) {
        return browser().post(pathOf(seen, act), fields);
    }

    public CaptureStatus act(CaptureStatus seen, String act, String... fields) {
        tryTo(seen, act, fields).ok();
        return settled();
    }

    public Reply tryToDrop(CaptureStatus seen, String name, byte[] scan) {
        return browser().upload(pathOf(seen, "scan"), name, scan);
    }

    /** Scans the view that is asked for, and hands it in. */
    public CaptureStatus scan(CaptureStatus seen) {
        tryToDrop(seen, "scan.ply", scanOf(seen.next().stop())).ok();
        return settled();
    }

    private static String pathOf(CaptureStatus seen, String act) {
        return "/api/captures/" + seen.id() + "/" + act + "?turn=" + seen.turn();
    }
}
