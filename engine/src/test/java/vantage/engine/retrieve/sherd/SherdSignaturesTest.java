package vantage.engine.retrieve.sherd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.OrientedPoints;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.AreaSample;
import vantage.engine.mesh.Shapes;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Match;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.Query;
import vantage.engine.retrieve.piece.Pebbles;
import vantage.engine.retrieve.views.Pots;
import vantage.engine.scan.Scan;
import vantage.engine.work.Workers;

class SherdSignaturesTest {
    private static final Workers WORKERS = new Workers(2);
    private static final Method METHOD = new SherdSignatures();
    private static final Index INDEX = METHOD.open(Entries.of(
            METHOD,
            Map.of(
                    "0", Pebbles.lumpy(0),
                    "1", Pebbles.lumpy(1).insideOut(),
                    "2", Pebbles.lumpy(2),
                    "needle", Pots.thrown(z -> 1e-4)),
            WORKERS));

    @AfterAll
    static void stop() {
        WORKERS.close();
    }

    @ParameterizedTest
    @CsvSource({"0, 22", "1, 28", "2, 36"})
    void aSherdOfAnySizeFindsItsVesselAndItsPlaceOnIt(int seed, double reach) {
        List<Match> found = search(sherd(seed, reach, 0), WORKERS);

        assertThat(found).hasSize(4);
        assertThat(found.get(0).name()).isEqualTo(String.valueOf(seed));
        assertThat(found.get(0).score()).isGreaterThan(found.get(1).score() + 0.05);
        Pose queryFromModel =
                Pose.ofRows(Objects.requireNonNull(found.get(0).overlay()).queryFromModel());
        assertThat(Shapes.points(Pebbles.lumpy(seed)).stream()
                                .mapToDouble(
                                        place -> queryFromModel.apply(place).distanceTo(Pebbles.ELSEWHERE.apply(place)))
                                .max()
                                .orElseThrow()
                        / Pebbles.SCALE)
                .as("the error on the far side")
                .isLessThan(2);
    }

    @Test
    void aSherdThatWasScannedOnBothFacesIsFoundByItsOuterOne() {
        List<Match> found = search(sherd(2, 30, 4), WORKERS);

        assertThat(found.get(0).name()).isEqualTo("2");
        assertThat(found.get(0).score()).isGreaterThan(0.8);
    }

    @Test
    void aSherdThatIsLikeNothingScoresLow() {
        PointCloud crumpled = AreaSample.of(Shapes.sheet(30, (x, y) -> 0.2 * Math.sin(7 * x) * Math.sin(9 * y)), 2000)
                .places();

        assertThat(search(crumpled, WORKERS)).isNotEmpty().allMatch(match -> match.score() >= 0 && match.score() < 0.6);
    }

    @Test
    void theScoresAreTheSameOnOneThread() {
        try (var one = new Workers(1)) {
            assertThat(search(sherd(0, 25, 0), one).stream().map(Match::score))
                    .isEqualTo(search(sherd(0, 25, 0), WORKERS).stream()
                            .map(Match::score)
                            .toList());
        }
    }

    private static List<Match> search(PointCloud sherd, Workers workers) {
        var scan = new Scan(sherd, null, true, Survey.of(sherd).spacing(), 0);
        return INDEX.search(Query.ofScans(List.of(scan)).as(Kind.SHERD), 10, workers);
    }

    /** With an inner face too, if it has a thickness. */
    private static PointCloud sherd(int seed, double reach, double thickness) {
        PointCloud all = AreaSample.of(Pebbles.lumpy(seed), 20_000).places();
        Vec3 middle = all.position(3000);
        var sherd = new OrientedPoints();
        IntStream.range(0, all.size())
                .filter(point -> all.position(point).distanceTo(middle) < reach)
                .forEach(point -> {
                    Vec3 normal = Pebbles.TURN.rotate(all.normal(point));
                    sherd.add(Pebbles.ELSEWHERE.apply(all.position(point)), normal);
                    if (thickness > 0) {
                        sherd.add(
                                Pebbles.ELSEWHERE.apply(all.position(point).times(1 - thickness / 45)),
                                normal.times(-1));
                    }
                });
        return sherd.cloud();
    }
}
