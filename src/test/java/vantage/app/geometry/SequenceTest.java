package vantage.app.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vantage.app.geometry.Film.Setting;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.track.DepthFrame;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;

class SequenceTest {
    private static final Workers WORKERS = new Workers(2);

    @AfterAll
    static void stopWorkers() {
        WORKERS.close();
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAIN_TABLE", "OBJECT_TURNS"})
    void aFigureIsFoundAgainAfterAJump(Setting setting) {
        var film = new Film(Film::figure, setting, Film.walk(8, 9, 50), 0);

        assertThat(placedRightly(film, of(film).track(Map.of()))).hasSize(8);
    }

    /** The last view shows little but body and head, which could turn about their axis. It may be left out. */
    @Test
    void aFigureWithoutATableIsFollowed() {
        var film = new Film(Film::figure, Setting.NO_TABLE, Film.walk(6, 9, 0), 0);

        assertThat(placedRightly(film, of(film).track(Map.of()))).startsWith(0, 1, 2, 3, 4);
    }

    @Test
    void theTablesMarksPlaceARoundPotWhoseColourWasSavedBesideItsDepth() {
        var film = new Film(Film::pot, Setting.MARKED_TABLE, Film.walk(6, 25, 40), 25);
        Sequence sequence = of(film);

        assertThat(placedRightly(film, sequence.track(Map.of()))).hasSize(6);
        PointCloud object = sequence.objectIn(0).moved(film.objectFromCamera(0));
        assertThat(object.filter(point -> object.colour(point) != Film.OBJECT).size())
                .isLessThan(object.size() / 20);
        assertThat(object.filter(point -> Math.abs(Film.pot(object.position(point))) > 3)
                        .size())
                .isLessThan(object.size() / 100);
    }

    @Test
    void aFigureOnATurntableIsFollowedAndCleaningTakesTheTurntable() {
        ToDoubleFunction<Vec3> disc = at -> Math.max(Math.hypot(at.x(), at.y()) - 90, at.z() - 15);
        var film = new Film(
                at -> Math.min(
                        disc.applyAsDouble(at),
                        0.7 * Film.figure(at.minus(Vec3.Z.times(15)).times(1 / 0.7))),
                Setting.OBJECT_TURNS,
                Film.walk(5, 9, 0),
                0);
        Sequence sequence = of(film);

        assertThat(placedRightly(film, sequence.track(Map.of()))).hasSize(5);
        PointCloud left = ClearedScan.of(sequence.objectIn(0), 1).points().moved(film.objectFromCamera(0));
        assertThat(left.bounds().min().z()).isGreaterThan(14);
        assertThat(left.bounds().size().y()).isBetween(60.0, 90.0);
    }

    @Test
    void aRoundPotOnAPlainTableIsNotGuessed() {
        var film = new Film(Film::pot, Setting.PLAIN_TABLE, Film.walk(4, 25, 0), 0);

        List<ScanPose> poses = of(film).track(Map.of());

        assertThat(placedRightly(film, poses)).hasSize(1);
        assertThat(poses)
                .filteredOn(pose -> pose.decision().reason().contains("turned another way"))
                .hasSize(3);
    }

    @Test
    void aWrongPoseIsOverruledAndAFrameOfSomethingElseLeftOut() {
        var film = new Film(Film::figure, Setting.MARKED_TABLE, Film.walk(7, 30, 0), 0);
        var other = new Film(Film::pot, Setting.PLAIN_TABLE, film.degrees(), 0);
        Map<Integer, Pose> stated = new TreeMap<>();
        IntStream.range(0, 7).forEach(frame -> stated.put(frame, film.objectFromCamera(frame == 2 ? 5 : frame)));

        List<ScanPose> poses =
                of(7, frame -> (frame == 4 ? other : film).frame(frame)).track(stated);

        assertThat(placedRightly(film, poses)).containsExactly(0, 1, 2, 3, 5, 6);
    }

    @Test
    void theViewsChosenFromALongSequenceIncludeItsRareOnes() {
        List<Double> lingering = IntStream.range(0, 60)
                .mapToObj(frame -> frame < 56 ? 0.1 * frame : 70.0 * (frame - 55))
                .toList();
        Sequence sequence = of(new Film(Film::figure, Setting.MARKED_TABLE, lingering, 0));

        assertThat(sequence.choose(sequence.track(Map.of()))).hasSize(24).contains(56, 57, 58, 59);
    }

    private static Sequence of(Film film) {
        return of(film.degrees().size(), film::frame);
    }

    private static Sequence of(int count, IntFunction<DepthFrame> frames) {
        return new Sequence(count, WORKERS.map(count, frames)::get, 1, WORKERS, Progress.UNHEARD);
    }

    /** The frames that were placed. Fails if any of them is out of true with the first. */
    private static List<Integer> placedRightly(Film film, List<ScanPose> poses) {
        List<Integer> placed = IntStream.range(0, poses.size())
                .filter(frame -> poses.get(frame).modelFromScan() != null)
                .boxed()
                .toList();
        IntFunction<Pose> modelFromObject = frame -> poses.get(frame)
                .modelFromScan()
                .times(film.objectFromCamera(frame).inverse());
        for (int frame : placed) {
            Pose error = modelFromObject.apply(placed.get(0)).inverse().times(modelFromObject.apply(frame));
            assertThat(Math.toDegrees(error.radians())).as("frame " + frame).isLessThan(2);
            assertThat(error.shift().length()).as("frame " + frame).isLessThan(2);
        }
        return placed;
    }
}
