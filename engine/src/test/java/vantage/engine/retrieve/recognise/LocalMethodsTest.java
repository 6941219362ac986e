package vantage.engine.retrieve.recognise;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.Shapes;
import vantage.engine.retrieve.DepthImage;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Lens;
import vantage.engine.retrieve.Match;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.Query;
import vantage.engine.retrieve.piece.Pebbles;
import vantage.engine.retrieve.views.Pots;
import vantage.engine.work.Workers;

class LocalMethodsTest {
    private static final Workers WORKERS = new Workers(2);
    private static final Method FIRST = LocalMethods.all().get(0);

    private static final Mesh STRIPED = painted(place -> Math.sin(8 * place.z()) > 0 ? 0xB06030 : 0x102050);

    private static final SortedMap<String, ByteBuffer> SHAPES = described(Map.of(
            "beaker", Pots.beaker(),
            "bottle", Pots.bottle(),
            "needle", Pots.thrown(z -> 1e-4),
            "ring", Pots.torus(0.3)));

    private static final SortedMap<String, ByteBuffer> PAINTS = described(Map.of(
            "bare", Pots.bottle(),
            "plain", painted(place -> 0xB06030),
            "striped", STRIPED));

    /** Each is turned, scaled and wound inside out. */
    private static final Map<Kind, Query> BOTTLES = Map.of(
            Kind.MODEL,
                    Query.ofModel(Shapes.bent(Pots.bottle(), Pots::elsewhere).insideOut(), WORKERS),
            Kind.SCAN, scanOf(Pots.bottle()),
            Kind.COLOURED_SCAN, scanOf(STRIPED).as(Kind.COLOURED_SCAN));

    @AfterAll
    static void stop() {
        WORKERS.close();
    }

    static Stream<Named<Method>> methods() {
        return LocalMethods.all().stream().map(method -> Named.of(method.name(), method));
    }

    @ParameterizedTest
    @MethodSource("methods")
    void findsABottleByItsShapeOrAmongItsLikesByItsPaint(Method method) {
        boolean byPaint = method.kinds().contains(Kind.COLOURED_SCAN);
        SortedMap<String, ByteBuffer> library = byPaint ? PAINTS : SHAPES;
        Index index = method.open(Entries.taught(method, library, WORKERS));

        for (Kind kind : method.kinds()) {
            List<Match> found = index.search(BOTTLES.get(kind), 10, WORKERS);

            assertThat(found).hasSameSizeAs(library.keySet());
            assertThat(found.get(0).name()).as("by a %s", kind).isEqualTo(byPaint ? "striped" : "bottle");
            assertThat(found.get(0).score()).isGreaterThan(found.get(1).score());
        }
    }

    @ParameterizedTest
    @MethodSource("methods")
    void findsNothingInAnEmptyLibrary(Method method) {
        Index index = method.open(Entries.of(method, Map.of(), WORKERS));

        assertThat(index.search(BOTTLES.get(method.kinds().iterator().next()), 3, WORKERS))
                .isEmpty();
    }

    @Test
    void aModelTooDetailedToBeStoredWholeKeepsItsColours() {
        Mesh detailed = Shapes.ball(20);
        Mesh red = detailed.withVertices(Pebbles.painted(detailed.vertices(), place -> 0xC02010));

        assertThat(Pieces.read(ByteBuffer.wrap(FIRST.describe(red, WORKERS))))
                .hasSize(21)
                .allMatch(piece -> piece.points().colour(0) == 0xC02010);
    }

    private static Mesh painted(ToIntFunction<Vec3> colour) {
        return Pots.bottle().withVertices(Pebbles.painted(Pots.bottle().vertices(), colour));
    }

    private static SortedMap<String, ByteBuffer> described(Map<String, Mesh> models) {
        SortedMap<String, ByteBuffer> described = new TreeMap<>();
        models.forEach((name, model) -> described.put(name, ByteBuffer.wrap(FIRST.describe(model, WORKERS))));
        return described;
    }

    private static Query scanOf(Mesh model) {
        Lens lens = Lens.aimed(
                Pebbles.ELSEWHERE.apply(new Vec3(4, 0.5, 0.8)), Pebbles.ELSEWHERE.apply(Vec3.ZERO), 0.35, 90);
        return Query.readingsOf(
                        DepthImage.of(model.insideOut(), Pebbles.ELSEWHERE, lens)
                                .points(),
                        WORKERS)
                .get(0);
    }
}
