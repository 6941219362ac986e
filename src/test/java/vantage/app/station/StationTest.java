package vantage.app.station;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.contentOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import vantage.app.BadInputException;
import vantage.app.capture.live.CaptureStatus;
import vantage.app.capture.live.CaptureStatus.Result;
import vantage.app.capture.live.CaptureStatus.Taken;
import vantage.app.capture.live.Phase;
import vantage.app.capture.live.Session.Outcome;
import vantage.app.capture.web.Technician;
import vantage.app.service.RunningService;
import vantage.app.web.Role;
import vantage.sensor.rig.Greeting;
import vantage.sensor.rig.Reply;
import vantage.sensor.rig.RigDriver;
import vantage.sensor.rig.RigException;

class StationTest {
    private static final Duration MOMENT = Duration.ofMillis(100);
    private static final AtomicInteger OBJECTS = new AtomicInteger();
    private static RunningService service;
    private static String token;

    private final String number = "S." + OBJECTS.incrementAndGet();
    private final List<String> said = new CopyOnWriteArrayList<>();
    private final List<Integer> taken = new CopyOnWriteArrayList<>();
    /** What happens while the rig takes the view with this number, from 1. */
    private final Map<Integer, Runnable> mishaps = new ConcurrentHashMap<>();

    private Technician technician;
    private String rig;
    private Cable cable;
    private Thread station;

    @TempDir
    Path folder;

    private final class Beaker implements RigDriver {
        @Override
        public String name() {
            return "a test's rig";
        }

        @Override
        public Greeting greeting() {
            return Technician.BY_HAND;
        }

        @Override
        public Reply take(int stop) {
            taken.add(stop);
            mishaps.getOrDefault(taken.size(), () -> {}).run();
            byte[] scan = Technician.scanOf(stop);
            return new Reply.Scanned(
                    "scan.ply",
                    out -> out.write(scan),
                    greeting().rig().stops().get(stop).rigFromCamera());
        }
    }

    /** Ends the station's thread with nothing more written, as a power cut would. */
    private static final class PowerCut extends RuntimeException {}

    @BeforeAll
    static void startService(@TempDir Path data) {
        service = new RunningService(data);
        token = service.token(Role.TECHNICIAN);
        Technician.approve(service, "15 cm", "S.1", "S.2", "S.3", "S.4", "S.5", "S.6", "S.7", "S.8", "S.9");
    }

    @AfterAll
    static void stopService() {
        service.close();
    }

    @BeforeEach
    void addRig() throws IOException {
        technician = new Technician(service, number);
        rig = technician.addRig("Rig of " + number);
        cable = new Cable(service.address());
    }

    @AfterEach
    void unplug() throws Exception {
        stopStation();
        cable.close();
    }

    @Test
    void noScanIsLostOrTakenTwiceWhenTheNetworkTheStationOrTheServiceFails() throws Exception {
        mishaps.put(1, () -> cable.set(Cable.State.DEAF));
        mishaps.put(2, () -> cable.set(Cable.State.CUT));
        startStation(new DrivenRig(Beaker::new, false));
        technician.tryTo(technician.begin(rig, 0.95), "take").ok();
        CaptureStatus second = technician.once(capture -> capture.placed() == 1 && capture.phase() == Phase.VIEW);
        RunningService.await("the station has sent its scan again", () -> cable.breaks() > 2);
        cable.set(Cable.State.SOUND);
        RunningService.await("the station knows that it arrived", () -> said.contains("    Sent scan.ply"));

        technician.tryTo(second, "take").ok();
        RunningService.await("the scan is stranded", () -> taken.size() == 2 && cable.breaks() > 2);
        stopStation();
        service.restart(() -> cable.set(Cable.State.SOUND));
        assertThat(technician.status().phase()).isEqualTo(Phase.TAKING);
        assertThat(technician.status().rig().station().connected()).isFalse();
        startStation(new DrivenRig(Beaker::new, false));

        CaptureStatus third = technician.settled();
        assertThat(third.views()).extracting(Taken::result).containsExactly(Result.PLACED, Result.PLACED);
        assertThat(third.rig().station().connected()).isTrue();
        assertThat(taken).hasSize(2).doesNotHaveDuplicates();
    }

    @Test
    void aViewThatFailedOrWasBrokenOffWaitsUntilAPersonAsksAgain() throws Exception {
        mishaps.put(1, () -> {
            throw new RigException("The lamp failed.");
        });
        mishaps.put(2, () -> {
            throw new PowerCut();
        });
        startStation(new DrivenRig(Beaker::new, false));
        CaptureStatus failed = technician.act(technician.begin(rig, 0.95), "take", "all", "true");
        assertThat(failed.message()).isEqualTo("The lamp failed.");
        assertThat(taken).hasSize(1);

        technician.tryTo(failed, "take", "all", "true").ok();
        station.join();
        startStation(new DrivenRig(Beaker::new, false));
        CaptureStatus brokenOff = technician.settled();
        assertThat(brokenOff.message()).contains("stopped while the rig was taking this view");
        assertThat(taken).hasSize(2);

        assertThat(technician.act(brokenOff, "take").placed()).isOne();
        assertThat(taken).hasSize(3).containsOnly(failed.next().stop());
    }

    @Test
    void aScanThatIsNoLongerWantedStaysOnTheStation() throws Exception {
        mishaps.put(
                1, () -> technician.tryTo(technician.status(), "give-up-view").ok());
        startStation(new DrivenRig(Beaker::new, false));
        CaptureStatus first = technician.begin(rig, 0.95);
        technician.tryTo(first, "take").ok();
        RunningService.await(
                "the scan is turned down", () -> said.stream().anyMatch(line -> line.contains("is kept as")));

        assertThat(technician.settled().views()).isEmpty();
        try (Stream<Path> kept = Files.walk(folder.resolve("spool/unsent")).filter(Files::isRegularFile)) {
            assertThat(Files.readAllBytes(kept.findFirst().orElseThrow()))
                    .isEqualTo(Technician.scanOf(first.next().stop()));
        }
    }

    @Test
    void aFileSavedWhileTheStationIsDownIsSentAndAnOldOneNever() throws Exception {
        Path scans = Files.createDirectory(folder.resolve("saved scans"));
        Files.write(scans.resolve("yesterday.ply"), Technician.scanOf(3));
        startStation(new WatchedFolder(scans, MOMENT));
        CaptureStatus first = technician.begin(rig, 0.95);
        RunningService.await("the station waits", () -> said.stream().anyMatch(line -> line.contains("new name")));
        stopStation();
        Files.write(scans.resolve("1.ply"), Technician.scanOf(first.next().stop()));
        startStation(new WatchedFolder(scans, MOMENT));
        CaptureStatus second = technician.once(capture -> capture.placed() == 1 && capture.phase() == Phase.VIEW);

        Files.copy(scans.resolve("1.ply"), scans.resolve("copy.ply"));
        assertThat(technician.once(capture -> capture.message() != null).message())
                .contains("copy.ply", "view 1 again");
        Files.write(scans.resolve("2.ply"), Technician.scanOf(second.next().stop()));
        assertThat(technician.once(capture -> capture.placed() == 2).views()).hasSize(2);
    }

    @Test
    void aScanOfSomethingElseFromBeforeTheCaptureIsNamedAndNotSentAndALostFolderIsWaitedFor() throws Exception {
        Path scans = Files.createDirectory(folder.resolve("scans"));
        startStation(new WatchedFolder(scans, MOMENT));
        Path notes = folder.resolve("spool/station.json");
        RunningService.await(
                "the station has seen the folder",
                () -> contentOf(notes.toFile()).contains("names"));
        stopStation();
        Path other = Files.write(scans.resolve("another pot.ply"), Technician.scanOf(3));
        Files.setLastModifiedTime(other, FileTime.from(Instant.now().minusSeconds(60)));
        CaptureStatus first = technician.begin(rig, 0.95);
        startStation(new WatchedFolder(scans, MOMENT));
        CaptureStatus told = technician.once(capture ->
                !capture.views().isEmpty() || capture.rig().station().note().contains("Not sent: another pot.ply"));
        assertThat(told.views()).isEmpty();

        Path away = Files.move(scans, folder.resolve("away"));
        RunningService.await(
                "the folder is missed", () -> said.stream().anyMatch(line -> line.contains("cannot read")));
        Files.write(away.resolve("1.ply"), Technician.scanOf(first.next().stop()));
        Files.move(away, scans);
        RunningService.await("the scan is sent", () -> said.contains("    Sent 1.ply"));
        assertThat(technician.settled().views()).hasSize(1);
    }

    @Test
    void anOrderThatWasClaimedAndThenLapsedIsHandedBack() throws Exception {
        startStation(new DrivenRig(Beaker::new, false));
        CaptureStatus first = technician.begin(rig, 0.95);
        stopStation();
        technician.tryTo(first, "take").ok();
        try (Spool spool = Spool.open(folder.resolve("spool"))) {
            var line = new Line(cable.address(), token);
            line.claim(line.order(rig, spool.stationId(), "").orElseThrow(), spool.stationId());
        }
        service.bean(JdbcClient.class)
                .sql("update capture_session set turned_at = ? where capture_id = ?")
                .params(OffsetDateTime.now(ZoneOffset.UTC).minusMinutes(2), first.id())
                .update();
        startStation(new DrivenRig(Beaker::new, false));
        assertThat(technician.settled().message()).contains("Ask for it again");
        assertThat(taken).isEmpty();
    }

    @Test
    void aStationThatReplacesOneThatDiedInAViewLeavesItToAPerson() throws Exception {
        mishaps.put(1, () -> {
            throw new PowerCut();
        });
        startStation(new DrivenRig(Beaker::new, false));
        technician.tryTo(technician.begin(rig, 0.95), "take").ok();
        station.join();
        technician.browser().delete("/api/rigs/" + rig + "/station").ok();
        station = run(new DrivenRig(Beaker::new, false), "a new computer", token);
        assertThat(technician.settled().message()).contains("Another station began");
        assertThat(taken).hasSize(1);
    }

    @Test
    void aSimulatorNeverAnswersForACaptureOfARealObject() throws Exception {
        startStation(new DrivenRig(Beaker::new, false));
        CaptureStatus real = technician.begin(rig, 0.95);
        stopStation();
        startStation(new DrivenRig(Beaker::new, true));
        assertThat(technician.tryTo(real, "take").problem()).contains("another rig");

        technician.act(real, "abandon");
        CaptureStatus practice = technician.act(technician.begin(rig, 0.95), "take");
        assertThat(technician.act(practice, "finish").outcome()).isEqualTo(Outcome.PRACTISED);
    }

    @Test
    void aSecondStationAndAWrongTokenAreTurnedAway() throws Exception {
        startStation(new DrivenRig(Beaker::new, false));
        run(new DrivenRig(Beaker::new, false), "another spool", token).join();
        run(new DrivenRig(Beaker::new, false), "another spool", "wrong").join();
        assertThat(said)
                .anyMatch(line -> line.contains("Another station is connected"))
                .anyMatch(line -> line.contains("does not accept the token"));
    }

    private void startStation(Duty duty) {
        said.clear();
        station = run(duty, "spool", token);
        RunningService.await("the station serves", () -> said.stream().anyMatch(line -> line.startsWith("Serving")));
    }

    private Thread run(Duty duty, String spoolName, String secret) {
        var thread = new Thread(() -> {
            try (duty;
                    Spool spool = Spool.open(folder.resolve(spoolName))) {
                new Station(new Line(cable.address(), secret), spool, duty, said::add, MOMENT)
                        .serve("rig of " + number);
            } catch (IOException | InterruptedException | PowerCut | BadInputException stopped) {
                said.add(String.valueOf(stopped.getMessage()));
            }
        });
        thread.start();
        return thread;
    }

    private void stopStation() throws InterruptedException {
        station.interrupt();
        station.join();
    }
}
