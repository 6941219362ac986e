package vantage.engine.retrieve.sets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static vantage.engine.retrieve.sets.VectorDistance.L1;
import static vantage.engine.retrieve.sets.VectorDistance.L2;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SetDistancesTest {
    private static final QuadraticForm SQFD = new QuadraticForm(4, 3);

    private final SplittableRandom random = new SplittableRandom(1);

    @ParameterizedTest
    @CsvSource({"D1, 5", "D3, 8", "D4, 4", "D5, 3.16228", "D6, 8.24264", "D7, 3.78799", "D8, 4"})
    void givesWhatItsFormulaSays(SetDistance distance, double expected) {
        float[][] a = {{0, 0}, {2, 0}};
        float[][] b = {{2, 1}, {2, 5}};

        assertThat(between(distance, a, b)).isCloseTo(expected, within(1e-4));
    }

    static Stream<Comparison> metrics() {
        return Stream.of(SetDistance.D1, SetDistance.D3, SetDistance.D4, SetDistance.D5, SetDistance.D6, SQFD);
    }

    @ParameterizedTest
    @MethodSource("metrics")
    void keepsTheLawsOfAMetric(Comparison metric) {
        for (int trial = 0; trial < 50; trial++) {
            float[][] a = anySet();
            float[][] b = anySet();
            float[][] c = anySet();

            assertThat(between(metric, a, a)).isZero();
            assertThat(between(metric, a, b)).isPositive().isCloseTo(between(metric, b, a), within(1e-5));
            assertThat(between(metric, a, c)).isLessThanOrEqualTo(between(metric, a, b) + between(metric, b, c) + 1e-5);
        }
    }

    @Test
    void theQuickD1AndD8AgreeWithVisitingEveryPair() {
        for (int trial = 0; trial < 50; trial++) {
            float[][] a = anySet();
            float[][] b = trial % 5 == 0 ? a : anySet();
            double mean = Arrays.stream(a)
                    .flatMapToDouble(x -> Arrays.stream(b).mapToDouble(y -> L1.between(x, y)))
                    .average()
                    .orElseThrow();

            assertThat(between(SetDistance.D1, a, b)).isEqualTo(Math.max(furthest(a, b), furthest(b, a)));
            assertThat(between(SetDistance.D8, a, b)).isCloseTo(mean, within(1e-5));
        }
    }

    @Test
    void thePyramidMatchFallsFromOneAsASetMovesAway() {
        float[][] set = anySet();
        double[] distances = Stream.of(0f, 0.1f, 1f, 100f)
                .mapToDouble(shift -> between(SetDistance.D2, set, shifted(set, shift)))
                .toArray();

        assertThat(distances).startsWith(0).endsWith(1).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void theQuadraticFormOfTwoSinglePointsIsKnown() {
        float[][] a = {{0, 0}};
        float[][] b = {{0.3f, 0.4f}};

        assertThat(between(SQFD, a, b))
                .isCloseTo(Math.sqrt(2 - 2 * Math.exp(-3 * Math.pow(L2.between(a[0], b[0]), 2))), within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 5, 200})
    void thePivotTableGivesExactlyWhatAFullScanDoes(int top) {
        List<List<float[][]>> groups = groups();
        var table = new PivotTable<>(groups, SQFD::between, 8);
        for (int trial = 0; trial < 20; trial++) {
            float[][] query = trial % 2 == 0 ? groups.get(trial).get(0) : summary(SQFD, anySet());
            List<PivotTable.Found> scanned = IntStream.range(0, groups.size())
                    .mapToObj(group -> new PivotTable.Found(
                            group,
                            groups.get(group).stream()
                                    .mapToDouble(item -> SQFD.between(query, item))
                                    .min()
                                    .orElseThrow()))
                    .sorted(Comparator.comparingDouble(PivotTable.Found::distance))
                    .limit(top)
                    .toList();

            assertThat(table.nearest(query, top)).isEqualTo(scanned);
        }
    }

    @Test
    void thePivotTableMeasuresFewOfItsItems() {
        List<List<float[][]>> groups = groups();
        var measured = new AtomicInteger();
        var table = new PivotTable<>(
                groups,
                (a, b) -> {
                    measured.incrementAndGet();
                    return SQFD.between(a, b);
                },
                8);
        measured.set(0);

        table.nearest(summary(SQFD, anySet()), 1);

        assertThat(measured.get())
                .isLessThan(groups.stream().mapToInt(List::size).sum() / 2);
    }

    /** The last groups repeat the first, so that there are ties. */
    private List<List<float[][]>> groups() {
        List<List<float[][]>> distinct = Stream.generate(() ->
                        Stream.generate(() -> summary(SQFD, anySet())).limit(3).toList())
                .limit(100)
                .toList();
        return Stream.concat(distinct.stream(), distinct.stream().limit(10)).toList();
    }

    private float[][] anySet() {
        float[][] set = new float[1 + random.nextInt(12)][3];
        double[] centre = random.doubles(3, 0, 0.7).toArray();
        for (float[] descriptor : set) {
            for (int at = 0; at < descriptor.length; at++) {
                descriptor[at] = (float) (centre[at] + 0.3 * random.nextDouble());
            }
        }
        return set;
    }

    private static float[][] shifted(float[][] set, float shift) {
        return Arrays.stream(set)
                .map(row -> new float[] {row[0] + shift, row[1] + shift, row[2]})
                .toArray(float[][]::new);
    }

    private static double furthest(float[][] from, float[][] to) {
        return Arrays.stream(from)
                .mapToDouble(x -> Arrays.stream(to)
                        .mapToDouble(y -> L1.between(x, y))
                        .min()
                        .orElseThrow())
                .max()
                .orElseThrow();
    }

    private static float[][] summary(Comparison comparison, float[][] set) {
        return comparison.summary(new Features(set, (x, y) -> 1));
    }

    private static double between(Comparison comparison, float[][] a, float[][] b) {
        return comparison.between(summary(comparison, a), summary(comparison, b));
    }
}
