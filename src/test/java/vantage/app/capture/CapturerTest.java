package vantage.app.capture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.capture.account.CaptureAccount;
import vantage.app.capture.account.View;
import vantage.app.delivery.OutFolder;
import vantage.app.intake.Description;
import vantage.app.intake.Key;
import vantage.app.intake.SubmittedScan;
import vantage.app.pipeline.Digitiser;
import vantage.app.pipeline.Outcome;
import vantage.app.pipeline.Unwatched;
import vantage.app.pipeline.bench.Results;
import vantage.app.storage.DataFolder;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.view.Rig;
import vantage.engine.view.Stop;
import vantage.engine.work.Workers;
import vantage.ontology.account.Decision;
import vantage.rules.capture.Limits;
import vantage.rules.capture.Move;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.rig.Arm;
import vantage.sensor.rig.Greeting;
import vantage.sensor.rig.Reply;
import vantage.sensor.rig.RigDriver;
import vantage.sensor.rig.RigException;
import vantage.sensor.simulate.Form;
import vantage.sensor.simulate.Optics;
import vantage.sensor.simulate.RangeScanner;
import vantage.sensor.simulate.ScannerProfile;
import vantage.sensor.simulate.SimulatedRig;
import vantage.sensor.write.PlyWriter;

class CapturerTest {
    private static final Workers WORKERS = new Workers(2);
    private static final AnnotationConfigApplicationContext APPLICATION = new AnnotationConfigApplicationContext();
    private static final RigDriver BEAKER = simulator(Form.BEAKER.generate(1));

    @TempDir
    static Path folder;

    /** The beaker's rig, with other answers to the requests that have these numbers. */
    private record Scripted(Map<Integer, IntFunction<Reply>> detours, List<Integer> asked) implements RigDriver {
        Scripted(Map<Integer, IntFunction<Reply>> detours) {
            this(detours, new ArrayList<>());
        }

        @Override
        public String name() {
            return BEAKER.name();
        }

        @Override
        public Greeting greeting() {
            return BEAKER.greeting();
        }

        @Override
        public Reply take(int stop) {
            asked.add(stop);
            return detours.getOrDefault(asked.size(), BEAKER::take).apply(stop);
        }
    }

    @BeforeAll
    static void start() {
        APPLICATION.registerBean(DataFolder.class, () -> DataFolder.open(folder.resolve("data"), DataFolder.Use.WORK));
        APPLICATION.register(Capturing.class);
        APPLICATION.refresh();
    }

    @AfterAll
    static void stop() {
        APPLICATION.close();
        WORKERS.close();
    }

    @Test
    void aFailedViewIsNotRetriedUntilAskedAndNoScanIsLost() throws IOException {
        var failing = new Scripted(Map.of(2, stop -> new Reply.Blocked("a cable"), 4, CapturerTest::fail));
        assertThatThrownBy(() -> capture(failing, "resumed", 4, false)).hasMessageContainingAll("lamp", "same command");
        assertThat(failing.asked()).hasSize(4);

        var mended = new Scripted(Map.of());
        CaptureAccount account = capture(mended, "resumed", 4, false).account();
        assertThat(mended.asked())
                .hasSize(2)
                .doesNotContainAnyElementsOf(failing.asked().subList(0, 3));
        assertThat(account.views()).extracting(View::accepted).containsExactly(true, false, true, true, true);
        assertThat(account.views().get(1).ruling())
                .extracting(Decision::confidential)
                .isEqualTo("a cable");
        assertThat(account.views().get(3).choice().decision().rule()).contains("After a break");
        assertThat(account.views())
                .allMatch(view -> view.choice().libraryState().length() == 64);
        assertThat(account.targetMet()).isFalse();
    }

    @Test
    void anotherObjectIsNoticedAfterABreak() throws IOException {
        assertThatThrownBy(() -> capture(new Scripted(Map.of(3, CapturerTest::fail)), "swapped", 3, false))
                .isInstanceOf(RigException.class);
        RigDriver flask = simulator(Form.FLASK.generate(1));
        assertThatThrownBy(() -> capture(new Scripted(Map.of(1, flask::take)), "swapped", 3, false))
                .hasMessageContaining("--afresh");

        Captured putBack = capture(new Scripted(Map.of()), "swapped", 3, false);
        assertThat(putBack.submission().scans())
                .extracting(SubmittedScan::name)
                .containsExactly("view-001.ply", "view-002.ply", "view-004.ply");
        assertThat(capture(new Scripted(Map.of()), "swapped", 3, true).account().views())
                .hasSize(3);
    }

    @Test
    void emptyScansEndTheCaptureAndCostNoStop() throws IOException {
        IntFunction<Reply> speck =
                stop -> new Reply.Scanned("a.xyz", out -> out.write("1 2 3\n".getBytes(StandardCharsets.UTF_8)), null);
        var covered = new Scripted(Map.of(1, speck, 2, speck, 3, speck, 4, speck));
        assertThatThrownBy(() -> capture(covered, "empty", 5, false)).hasMessageContaining("next to nothing");
        var silent = new Scripted(Map.of(1, stop -> new Reply.Scanned("b.ply", out -> {}, null)));
        assertThatThrownBy(() -> capture(silent, "empty", 5, false))
                .isInstanceOf(RigException.class)
                .hasMessageContaining("b.ply");

        var mended = new Scripted(Map.of());
        assertThat(capture(mended, "empty", 5, false).account().placed()).hasSize(5);
        assertThat(mended.asked().get(0)).isEqualTo(covered.asked().get(0));
    }

    @Test
    void aPersonWhoWillNotTurnTheObjectOverIsAskedOnlyOnce() throws IOException {
        Rig whole = BEAKER.greeting().rig();
        List<Stop> stops = Stream.concat(
                        whole.stops().stream().limit(1),
                        whole.stops().stream().filter(stop -> Arm.INVERTED.equals(stop.mount())))
                .toList();
        var careful = new RigDriver() {
            @Override
            public String name() {
                return "a careful person";
            }

            @Override
            public Greeting greeting() {
                return new Greeting("mm", new Rig(whole.sensor(), whole.volume(), stops, whole.turntable()));
            }

            @Override
            public boolean isByHand() {
                return true;
            }

            @Override
            public Reply take(int stop) {
                return stop == 0 ? BEAKER.take(0) : new Reply.Blocked("The rim is cracked.");
            }
        };
        var order = new CaptureOrder(Description.NONE, Limits.STANDARD, false);

        Captured captured = APPLICATION.getBean(Capturer.class).capture(careful, order, WORKERS, Onlooker.NOBODY);

        assertThat(captured.account().views())
                .extracting(view -> view.choice().move().kind())
                .containsExactly(Move.Kind.VIEW, Move.Kind.TURN_OVER);
    }

    @Test
    void aRehearsalIsMeasuredOnTheTrueSurface() throws IOException {
        var order = new CaptureOrder(Description.NONE, new Limits(0.95, 1, true), false);
        Rehearsal rehearsal =
                Rehearsal.of(APPLICATION.getBean(Capturer.class), Form.BOWL, 2, order, WORKERS, Onlooker.NOBODY);
        assertThat(rehearsal.truth().reached()).isBetween(0.05, 0.5);
        assertThat(rehearsal.evenSpreadViews())
                .as("both begin at the same stop")
                .isEqualTo(rehearsal.views());
    }

    @Test
    void aCaptureBecomesAModelWhoseUnseenUndersideIsMarked() throws IOException {
        Captured captured = capture(BEAKER, "model", 10, false);
        CaptureAccount account = captured.account();
        assertThat(account.placed())
                .allMatch(scan -> Arm.UPRIGHT.equals(
                        account.rig().stops().get(scan.stop()).mount()));

        Path out = folder.resolve("out");
        assertThat(digitise(captured, out).concerns()).anyMatch(concern -> concern.contains("missed its target"));
        Mesh master = ScanFiles.read(out.resolve(Results.MASTER)).mesh();
        PointCloud vertices = master.vertices();
        Vec3 size = Form.BEAKER.generate(1).vertices().bounds().size();
        assertThat(vertices.bounds().size().x()).as("no turntable in the model").isCloseTo(size.x(), within(3.0));
        assertThat(IntStream.range(0, vertices.size())
                        .filter(vertex -> vertices.normal(vertex).z() < -0.5
                                && vertices.position(vertex).length() < 25))
                .isNotEmpty()
                .allMatch(master::isFilled);
        assertThat(account.comparison(master, WORKERS).exact()).isTrue();
        var unknowing = new CaptureAccount(
                account.rig(),
                account.limits(),
                account.views(),
                account.ending(),
                account.placed(),
                account.guessed(),
                null,
                account.circumstances());
        assertThat(unknowing.comparison(master, WORKERS).reached())
                .isCloseTo(account.comparison(master, WORKERS).reached(), within(0.06));
        assertThat(out.resolve(Results.REPORT))
                .content(StandardCharsets.UTF_8)
                .contains("How the views were chosen", "true surface");
        assertThat(out.resolve("paradata.ttl"))
                .content(StandardCharsets.UTF_8)
                .contains("View 1: object upright", "Library consulted", "Completed from", "Simulated scans")
                .contains("simulated scanning of a computer model", "v:filling-predicted");
        assertThat(new Savings(APPLICATION.getBean(JdbcClient.class)).byObject())
                .containsEntry(
                        "model",
                        new Savings.Views(
                                1, 10, account.comparison(master, WORKERS).evenSpreadViews()));
    }

    @Test
    void scansFromAScannerSetByHandAreMatchedAfreshOrElseDoubted() throws IOException {
        var scanner =
                new RangeScanner(Form.JUG.generate(1), new Optics(360, 360, 560, 65, new Vec3(70, 0, 0), 0.06, 0.001));
        List<Pose> stood = new ArrayList<>();
        IntFunction<Reply> byHand = stop -> {
            stood.add(Pose.rotation(Vec3.Z, 0.08 * stood.size())
                    .times(BEAKER.greeting().rig().stops().get(stop).rigFromCamera()));
            PointCloud scan = scanner.scan(stood.get(stood.size() - 1), stop, WORKERS);
            return new Reply.Scanned("hand.ply", file -> PlyWriter.write(scan, file), null);
        };
        Path out = folder.resolve("by hand");
        Outcome outcome = digitise(capture(new Scripted(Map.of(1, byHand, 2, byHand)), "by hand", 2, false), out);

        JsonNode second =
                JsonMapper.shared().readTree(out.resolve("poses.json")).at("/scans/1/pose");
        Pose found = Pose.ofRows(JsonMapper.shared().treeToValue(second, double[][].class));
        boolean doubted = outcome.concerns().stream().anyMatch(concern -> concern.contains("doubled detail"));
        assertThat(doubted).isEqualTo(found.inverse().times(stood.get(1)).radians() > 0.002);
    }

    private static Outcome digitise(Captured captured, Path out) throws IOException {
        try (OutFolder results = OutFolder.open(out, Results.ALL)) {
            return APPLICATION
                    .getBean(Digitiser.class)
                    .digitise(captured.submission(), results, WORKERS, new Unwatched());
        }
    }

    private static Captured capture(RigDriver rig, String id, int mostViews, boolean afresh) throws IOException {
        var order = new CaptureOrder(new Description(Map.of(Key.ID, id)), new Limits(0.95, mostViews, false), afresh);
        return APPLICATION.getBean(Capturer.class).capture(rig, order, WORKERS, Onlooker.NOBODY);
    }

    private static RigDriver simulator(Mesh mesh) {
        return new SimulatedRig(mesh, "mm", ScannerProfile.DEPTH_CAMERA, SimulatedRig.Support.TURNTABLE, 1, WORKERS);
    }

    private static Reply fail(int stop) {
        throw new RigException("The lamp failed at stop " + stop + ".");
    }
}
