package vantage.engine.retrieve;

import static org.assertj.core.api.Assertions.assertThat;

import boofcv.concurrency.BoofConcurrency;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.Shapes;
import vantage.engine.retrieve.curves.Sections;
import vantage.engine.retrieve.recognise.LocalMethods;
import vantage.engine.retrieve.registry.Methods;
import vantage.engine.retrieve.sherd.SherdSignatures;
import vantage.engine.retrieve.views.Pots;
import vantage.engine.retrieve.views.Shadow;
import vantage.engine.work.Workers;

/** What the methods that describe a shape as a whole all promise. */
class GlobalMethodsTest {
    private static final Workers WORKERS = new Workers(2);

    @AfterAll
    static void stop() {
        WORKERS.close();
    }

    /** Every method but those that have tests of their own, so a new one is tried unasked. */
    static Stream<Named<Method>> methods() {
        List<String> others = Stream.concat(
                        Stream.of(Methods.standard(), new DepthViews(), new SherdSignatures()),
                        LocalMethods.all().stream())
                .map(Method::name)
                .toList();
        return Methods.all().stream()
                .filter(method -> !others.contains(method.name()))
                .map(method -> Named.of(method.name(), method));
    }

    @ParameterizedTest
    @MethodSource("methods")
    void findsAModelAtAnyPoseAndScaleAmongAwkwardOnes(Method method) {
        Map<String, Mesh> models = new TreeMap<>(Pots.all());
        models.put(
                "one triangle",
                new Mesh(new PointCloud(Vec3.ZERO, new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0}), new int[] {0, 1, 2}));
        models.put("needle", Pots.thrown(z -> 1e-4));
        Index index = method.open(Entries.of(method, models, WORKERS));

        for (Kind kind : method.kinds()) {
            for (String name : List.of("bottle", "mug")) {
                List<Match> found = index.search(query(kind, models.get(name)), 10, WORKERS);

                assertThat(found).hasSameSizeAs(models.keySet());
                assertThat(found.get(0).name()).as("by its %s", kind).isEqualTo(name);
                assertThat(found.get(0).score()).isGreaterThan(found.get(1).score());
            }
        }
    }

    @ParameterizedTest
    @MethodSource("methods")
    void describesATangleAlikeOnAnyNumberOfThreads(Method method) {
        Mesh tangle = Shapes.tangle(40, 3);
        try (var one = new Workers(1)) {
            byte[] alone = method.describe(tangle, one);

            assertThat(WORKERS.map(2, twice -> method.describe(tangle, WORKERS)))
                    .containsExactly(alone, alone);
            assertThat(BoofConcurrency.getThreadPool().getPoolSize())
                    .as("threads that BoofCV started")
                    .isZero();
        }
    }

    static Stream<Named<Method>> learners() {
        return methods().filter(method -> method.getPayload() instanceof Method.Learning);
    }

    @ParameterizedTest
    @MethodSource("learners")
    void findsNothingInAnEmptyLibrary(Method method) {
        Index index = method.open(Entries.of(method, Map.of(), WORKERS));

        assertThat(index.search(query(method.kinds().iterator().next(), Pots.beaker()), 3, WORKERS))
                .isEmpty();
    }

    private static Query query(Kind kind, Mesh upright) {
        Mesh moved = Shapes.unwelded(Shapes.bent(upright, Pots::elsewhere)).insideOut();
        return switch (kind) {
            case DRAWING -> Query.of(Shadow.of(Sitter.of(moved, WORKERS), new Vec3(-1, 0.1, 0)));
            case WIREFRAME ->
                Query.of(new Wireframe(Sections.of(upright, 4, 5).curves().stream()
                        .map(curve -> curve.stream().map(Pots::elsewhere).toList())
                        .toList()));
            case MODEL -> Query.ofModel(moved, WORKERS);
            default -> {
                Lens lens = Lens.aimed(Pots.elsewhere(new Vec3(5, 0.5, 0.5)), Pots.elsewhere(Vec3.ZERO), 0.35, 90);
                yield Query.readingsOf(
                                DepthImage.of(moved, Placing.IN_PLACE, lens).points(), WORKERS)
                        .get(0);
            }
        };
    }
}
