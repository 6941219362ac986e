package vantage.app.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.FormAndViews;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Match;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.Query;
import vantage.engine.work.Workers;
import vantage.sensor.simulate.Specimen;

class FormAndViewsTest {
    private static final Workers WORKERS = new Workers(2);
    private static final Method METHOD = new FormAndViews();
    private static final Entries POTS =
            Entries.of(METHOD, Map.of("0", Potter.pot(0), "1", Potter.pot(1), "2", Potter.pot(2)), WORKERS);

    @AfterAll
    static void stop() {
        WORKERS.close();
    }

    @Test
    void aModelFindsItselfWithAPoseAndTheRestInOrder() {
        List<Match> matches =
                METHOD.open(POTS).search(Query.ofModel(new Specimen(Potter.pot(1), 5).whole(), WORKERS), 9, WORKERS);

        assertThat(matches).hasSize(3).allMatch(match -> match.overlay() != null);
        assertThat(matches)
                .isSortedAccordingTo(Comparator.comparingDouble(Match::score).reversed());
        assertThat(matches.get(0).name()).isEqualTo("1");
        assertThat(matches.get(0).score()).isGreaterThan(0.9);
        assertThat(matches.get(1).score()).isLessThan(0.9);
    }

    @Test
    void aScanFindsItsPotAmongMoreThanAreComparedAtEveryAngle() {
        SortedMap<String, ByteBuffer> crowd =
                new TreeMap<>(Map.of("sought", POTS.byName().get("2")));
        IntStream.range(0, 700)
                .forEach(k -> crowd.put("other " + k, POTS.byName().get(Integer.toString(k % 2))));

        assertThat(best(METHOD.open(new Entries(crowd)), Potter.pot(2), Kind.SCAN))
                .isEqualTo("sought");
    }

    @Test
    void paintTellsApartPotsFromOneMould() {
        Map<String, Mesh> painted =
                Map.of("a", Specimen.painted(Potter.pot(2), 11), "b", Specimen.painted(Potter.pot(2), 9_000_000));
        Index index = METHOD.open(Entries.of(METHOD, painted, WORKERS));

        painted.forEach(
                (name, pot) -> assertThat(best(index, pot, Kind.COLOURED_SCAN)).isEqualTo(name));
    }

    private static String best(Index index, Mesh pot, Kind kind) {
        List<Query> readings = Query.readingsOf(new Specimen(pot, 3).scan(WORKERS), WORKERS).stream()
                .map(reading -> reading.as(kind))
                .toList();
        return index.search(readings, 1, WORKERS).get(0).name();
    }
}
