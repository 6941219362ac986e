package vantage.app.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.register.Hints;
import vantage.sensor.read.StatedPose;

/** Objects whose shape fits in more than one way are placed by what else there is, or are said to be undetermined. */
class SymmetryTest {
    private static final List<Pose> PAIR = Solid.views(15, 0, 60);
    private static final List<Pose> RING = Solid.views(15, 0, 60, 120, 180, 240, 300);
    private static final List<PointCloud> PLAIN_PAIR = Solid.VASE.scans(PAIR);

    /** Eight millimetres wide and one and a half high. */
    private static final Solid BOSSED = Solid.VASE.and(Solid.ball(Solid.turn(30).apply(new Vec3(36.7, 0, -20)), 6));

    /** Uneven all over, but the same after half a turn. */
    private static final Solid TWO_SIDED = Solid.pebble(1).and(Solid.pebble(1).moved(Solid.turn(180)));

    @Test
    void fault7AVaseWithOneSmallBossIsNotTurnedAboutItsAxis() {
        Trial trial = Trial.of(BOSSED, PAIR);
        trial.assertTally("RR");
        assertThat(trial.error(1)).isLessThan(0.3);
        assertThat(trial.reasons().get(1)).contains("fine relief matches");
    }

    @Test
    void aPlainSurfaceOfRevolutionIsUndeterminedEvenOnAnEvenRound() {
        Trial trial = Trial.of(Solid.VASE, Solid.views(15, 0, 90, 180, 270));
        assertThat(trial.tally()).containsOnlyOnce("R").doesNotContain("W");
        assertThat(trial.reasons())
                .as(trial::toString)
                .filteredOn(reason -> reason.contains("undetermined"))
                .hasSize(3);
    }

    @Test
    void paintPlacesAPlainVaseWhateverTheExposure() {
        Trial trial = Trial.of(
                painted(place -> Math.sin(place.x() / 3 + place.z() / 7) + Math.sin(place.y() / 4 - place.z() / 5) > 1),
                PAIR,
                Hints.NONE);
        trial.assertTally("RR");
        assertThat(trial.reasons().get(1)).contains("colours match");
    }

    @Test
    void bandsShadingAndShineSayNothing() {
        Trial.of(painted(place -> Math.sin(place.z() / 3) > 0), PAIR, Hints.NONE)
                .assertTally("R\\.|\\.R");
    }

    @Test
    void aPatternThatRepeatsRoundTheVaseSaysNothing() {
        Trial.of(painted(place -> Math.sin(9 * Math.atan2(place.y(), place.x())) > 0), PAIR, Hints.NONE)
                .assertTally("R\\.|\\.R");
    }

    @Test
    void theBackOfAnObjectWithTwoLikeSidesIsNotLaidOnItsFront() {
        Trial trial = Trial.of(TWO_SIDED, Solid.views(15, 0, 185, 50, 290, 115, 240));
        assertThat(trial.tally()).as(trial::toString).doesNotContain("W");
        assertThat(trial.reasons()).anyMatch(reason -> reason.contains("sides that are alike"));
    }

    @Test
    void theOrderOfAnEvenRoundTellsTwoLikeSidesApart() {
        Trial trial = Trial.of(TWO_SIDED, RING);
        trial.assertTally("R{6}");
        assertThat(trial.reasons()).allMatch(reason -> reason.contains("turns of the turntable"));
    }

    @Test
    void aLogOfAnglesCarriesTheAxisFromTheBossToThePlainSide() {
        List<Pose> views = Solid.views(15, 0, 55, 125, 180);
        List<StatedPose> log = Stream.of(10.0, 315.0, 245.0, 190.0)
                .map(degrees -> new StatedPose(null, degrees))
                .toList();
        Trial.of(BOSSED.scans(views), views, Starts.of(log)).assertTally("RRRR");
    }

    @Test
    void aStatedPoseSettlesAPlainVaseAndTheResultSaysSo() {
        Pose rough = Pose.translation(new Vec3(0, 0, 2)).times(PAIR.get(1));
        Trial trial = Trial.of(PLAIN_PAIR, PAIR, stated(List.of(PAIR.get(0), rough)));
        trial.assertTally("RR");
        assertThat(trial.reasons().get(1)).contains("pose recorded with it", "cannot confirm");
    }

    @Test
    void aBossOverrulesAStatedPose() {
        Trial trial = Trial.of(BOSSED.scans(PAIR), PAIR, stated(Solid.views(15, 0, 35)));
        trial.assertTally("RR");
        assertThat(trial.reasons().get(1)).contains("does not fit, and was not used");
    }

    @Test
    void aLogThatRunsTheWrongWayIsNotBelieved() {
        Trial.of(Solid.pebble(1).scans(RING), RING, stated(Solid.views(15, 0, -60, -120, -180, -240, -300)))
                .assertTally("R{6}");
    }

    @Test
    void threeRoughPointsJoinScansThatShareTooLittleForASearch() {
        List<Pose> views = Solid.views(0, 0, 112);
        List<PointCloud> raw = Solid.pebble(1).scans(views);
        Pose slip = Pose.translation(new Vec3(1, -2, 1)).times(Pose.rotation(new Vec3(1, 2, 0), Math.toRadians(8)));
        Pose picked = views.get(0).inverse().times(slip).times(views.get(1));
        Trial.of(raw, views, Hints.NONE).assertTally("R\\.|\\.R");
        Trial.of(raw, views, Hints.NONE.withPick(1, 0, picked)).assertTally("RR");
    }

    @Test
    void aPickCannotForceInAnotherObject() {
        List<PointCloud> raw =
                List.of(Solid.pebble(1).scan(PAIR.get(0), 130), Solid.pebble(2).scan(PAIR.get(1), 130));
        Trial.of(raw, PAIR, Hints.NONE.withPick(1, 0, PAIR.get(0).inverse().times(PAIR.get(1))))
                .assertTally("R\\.|\\.R");
    }

    private static Hints stated(List<Pose> poses) {
        return Starts.of(poses.stream().map(pose -> new StatedPose(pose, null)).toList());
    }

    /** Black on buff, under a lamp on the camera that shades the vase and shines on it. The second scan is darker. */
    private static List<PointCloud> painted(Predicate<Vec3> isBlack) {
        var random = new SplittableRandom(1);
        return IntStream.range(0, PAIR.size())
                .mapToObj(scan -> {
                    PointCloud points = PLAIN_PAIR.get(scan);
                    Pose view = PAIR.get(scan);
                    return points.withColours(IntStream.range(0, points.size())
                            .map(point -> {
                                Vec3 place = view.apply(points.position(point));
                                double facing = Solid.VASE
                                        .normal(place)
                                        .dot(view.shift().minus(place).unit());
                                double light = (isBlack.test(place) ? 50 : 170) * facing + 70 * Math.pow(facing, 200);
                                return 0x010101 * (int) (light * (1 - 0.3 * scan) + 4 * random.nextDouble());
                            })
                            .toArray());
                })
                .toList();
    }
}
