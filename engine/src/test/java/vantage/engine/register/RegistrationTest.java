package vantage.engine.register;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.engine.clean.CleanSettings;
import vantage.engine.clean.Cleaner;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.scan.Pebble;
import vantage.engine.scan.Scan;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

class RegistrationTest {
    private static final Workers WORKERS = new Workers(3);
    private static final RegistrationSettings SETTINGS = new RegistrationSettings(2.5);
    /** The product's judge is its rules; these tests need only one that is easy to read. */
    private static final Judge PLAIN = evidence -> evidence.fit().overlap() > 0.2
            && evidence.fit().misfit() < 2
            && evidence.fit().conflict() < 0.05;

    private static final List<Pose> VIEWS = Stream.of(0, 180, 60, 240, 300, 120)
            .map(azimuth -> Pebble.view(azimuth, 25))
            .toList();
    private static final List<Scan> RING =
            VIEWS.stream().map(view -> clean(Pebble.lumpy(1).scan(view))).toList();

    @AfterAll
    static void stop() {
        WORKERS.close();
    }

    @Test
    void knownPosesAreSettledInTheirOwnFrame() {
        var random = new SplittableRandom(3);
        List<Pose> rough = IntStream.range(0, VIEWS.size())
                .mapToObj(view -> Pose.rotation(Pebble.direction(random), view == 0 ? 0 : 0.01)
                        .times(VIEWS.get(view)))
                .toList();
        List<Pose> settled = KnownPoses.refine(RING, rough, SETTINGS, WORKERS);
        for (int view = 0; view < VIEWS.size(); view++) {
            assertThat(settled.get(view).inverse().times(VIEWS.get(view)).radians())
                    .isLessThan(0.002);
        }
    }

    @Test
    void knownPosesKeepTheirTurnOnAShapeThatCouldSlide() {
        List<Scan> round =
                VIEWS.stream().map(view -> clean(Pebble.turned().scan(view))).toList();
        List<Pose> settled = KnownPoses.refine(round, VIEWS, SETTINGS, WORKERS);
        for (int view = 0; view < VIEWS.size(); view++) {
            assertThat(settled.get(view).inverse().times(VIEWS.get(view)).radians())
                    .as("radians slid, against one point spacing at the radius of 45")
                    .isLessThan(Pebble.SPACING / 45);
        }
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2})
    void scansInAnyPoseAreBroughtToTheFrameOfTheFirst(long seed) {
        var random = new SplittableRandom(seed);
        List<Pose> fileFromCamera = Stream.generate(
                        () -> Pose.translation(new Vec3(5e5, 4.5e6, 0)).times(Pebble.anyPose(random)))
                .limit(6)
                .toList();
        List<Scan> scans = IntStream.range(0, 6)
                .mapToObj(k -> RING.get(k).moved(fileFromCamera.get(k)))
                .toList();

        List<Placement> placements = register(scans, PLAIN);

        assertPlaced(
                placements,
                scans,
                IntStream.range(0, 6)
                        .mapToObj(k -> VIEWS.get(k).times(fileFromCamera.get(k).inverse()))
                        .toList());
    }

    @Test
    void theResultIsTheSameAtAnyThreadCount() {
        try (var one = new Workers(1)) {
            assertThat(Registration.register(RING, Hints.NONE, SETTINGS, PLAIN, one, Progress.UNHEARD))
                    .isEqualTo(register(RING, PLAIN));
        }
    }

    @Test
    void aScanOfAnotherObjectAndASpeckAreLeftOut() {
        List<Scan> scans = new ArrayList<>(
                List.of(clean(Pebble.lumpy(2).scan(VIEWS.get(0))), clean(Pebble.cloudOf(List.of(Vec3.X)))));
        scans.addAll(RING);

        List<Placement> placements = register(scans, PLAIN);

        assertThat(placements.get(0)).isInstanceOfAny(Placement.Doubtful.class, Placement.Unmatched.class);
        assertThat(placements.get(1)).isInstanceOf(Placement.TooSmall.class);
        assertPlaced(placements.subList(2, 8), RING, VIEWS);
    }

    @Test
    void aScanWhoseSideWasGuessedWronglyIsTurnedRightSideOut() {
        List<Scan> scans = new ArrayList<>(RING);
        Scan right = RING.get(3);
        scans.set(3, new Scan(right.points(), right.eye(), false, right.spacing(), right.noise()).insideOut());

        List<Placement> placements = register(scans, PLAIN);

        assertPlaced(placements, scans, VIEWS);
        assertThat(placements)
                .map(placement -> ((Placement.Placed) placement).insideOut())
                .containsExactly(false, false, false, true, false, false);
    }

    @Test
    void nothingIsJoinedAgainstTheJudge() {
        List<Placement> placements = register(List.of(RING.get(0), RING.get(2)), evidence -> false);
        assertThat(placements)
                .containsOnlyOnce(new Placement.Placed(Pose.IDENTITY, false, null, null))
                .hasAtLeastOneElementOfType(Placement.Doubtful.class);
    }

    @Test
    void aScanRefusedAfterTheJointRefinementIsExpelled() {
        Evidence last = ((Placement.Placed) register(RING, PLAIN).get(5)).evidence();

        List<Placement> placements = register(RING, evidence -> PLAIN.accepts(evidence) && !evidence.equals(last));

        assertThat(placements.get(5)).isEqualTo(new Placement.Doubtful(last));
        assertPlaced(placements.subList(0, 5), RING.subList(0, 5), VIEWS);
    }

    @Test
    void aTurnedShapeGivesItselfAwayBySlidingAndByItsRivals() {
        List<Scan> scans = List.of(
                clean(Pebble.turned().scan(VIEWS.get(0))), clean(Pebble.turned().scan(VIEWS.get(2))));

        Evidence evidence = register(scans, any -> false).stream()
                .filter(Placement.Doubtful.class::isInstance)
                .map(placement -> ((Placement.Doubtful) placement).evidence())
                .findFirst()
                .orElseThrow();

        assertThat(evidence.fit().misfit()).isLessThan(1.25);
        assertThat(evidence.fit().stiffness()).isLessThan(0.02);
        assertThat(evidence.rivals()).anyMatch(rival -> rival.overlap() > 0.3 && rival.misfit() < 1.25);
    }

    @Test
    void aSweepFindsThePoseOnABallWithOnlyFaintDents() {
        Pebble lumpy = Pebble.lumpy(1);
        var faint = new Pebble(direction -> 45 + 0.1 * (lumpy.radius().applyAsDouble(direction) - 45));
        Pose one = Pebble.view(0, 0);
        Pose other = Pebble.view(30, 10).times(Pose.rotation(Vec3.Z, 2));
        var moving = new Piece(clean(faint.scan(one)), false, SETTINGS.voxel(), WORKERS);
        var fixed = new Piece(clean(faint.scan(other)), false, SETTINGS.voxel(), WORKERS);
        Pose truth = fixed.pieceFromScan.times(other.inverse()).times(one).times(moving.pieceFromScan.inverse());

        assertThat(Sweep.over(moving, fixed, WORKERS)).anyMatch(guess -> moving.apart(guess, truth) < SETTINGS.voxel());
    }

    @Test
    void upIsTheAxisOfTheTurntableEvenWithAScanOnItsSide() {
        List<Pose> views = new ArrayList<>(VIEWS);
        views.set(0, VIEWS.get(0).times(Pose.rotation(Vec3.Z, 1.2)));

        Pose uprightFromModel = Upright.uprightFromModel(
                IntStream.range(0, views.size())
                        .mapToObj(k -> RING.get(k).moved(views.get(k)))
                        .toList(),
                views);

        assertThat(uprightFromModel.rotate(Vec3.Z).distanceTo(Vec3.Y)).isLessThan(1e-9);
        assertThat(uprightFromModel.rotate(VIEWS.get(0).shift().unit()).z())
                .as("the first sensor is in front")
                .isGreaterThan(0.85);
    }

    @Test
    void aRigidFitRecoversThePoseOfPointsInOnePlane() {
        var random = new SplittableRandom(1);
        PointCloud flat = Pebble.cloudOf(List.of(Vec3.ZERO, Vec3.X, Vec3.Y, new Vec3(3, 2, 0)));
        for (int trial = 0; trial < 50; trial++) {
            Pose pose = Pebble.anyPose(random);
            assertThat(RigidFit.between(flat, flat.moved(pose)).apply(Vec3.Z).distanceTo(pose.apply(Vec3.Z)))
                    .isLessThan(1e-5);
        }
    }

    private static void assertPlaced(List<Placement> placements, List<Scan> scans, List<Pose> pebbleFromScan) {
        assertThat(placements).hasOnlyElementsOfType(Placement.Placed.class);
        for (int k = 0; k < scans.size(); k++) {
            Pose found = ((Placement.Placed) placements.get(k)).modelFromScan();
            Pose truth = pebbleFromScan.get(0).inverse().times(pebbleFromScan.get(k));
            PointCloud probes = scans.get(k).points().sample(20);
            for (int point = 0; point < probes.size(); point++) {
                assertThat(found.apply(probes.position(point)).distanceTo(truth.apply(probes.position(point))))
                        .isLessThan(2 * Pebble.NOISE);
            }
        }
    }

    private static List<Placement> register(List<Scan> scans, Judge judge) {
        return Registration.register(scans, Hints.NONE, SETTINGS, judge, WORKERS, Progress.UNHEARD);
    }

    private static Scan clean(PointCloud raw) {
        return Cleaner.clean(raw, new CleanSettings(0, 16), WORKERS).scan();
    }
}
