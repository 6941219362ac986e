package vantage.engine.cloud;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import vantage.engine.math.Vec3;
import vantage.engine.scan.Pebble;
import vantage.engine.work.Workers;

class KdTreeTest {
    enum Shape {
        SCATTERED(random -> Pebble.direction(random).times(random.nextDouble())),
        COINCIDENT(random -> Vec3.X),
        COLLINEAR(random -> new Vec3(1, 2, 3).times(random.nextDouble())),
        PLANAR(random -> new Vec3(random.nextDouble(), 0, random.nextDouble())),
        LATTICE(random -> new Vec3(random.nextInt(4), random.nextInt(4), random.nextInt(4))),
        FAR(random -> Pebble.direction(random).plus(new Vec3(5e5, 4.5e6, 0)));

        private final Function<SplittableRandom, Vec3> draw;

        Shape(Function<SplittableRandom, Vec3> draw) {
            this.draw = draw;
        }
    }

    @ParameterizedTest
    @EnumSource
    void agreesWithExhaustiveSearch(Shape shape) {
        var random = new SplittableRandom(1);
        for (int size : new int[] {0, 1, 7, 16, 17, 31, 32, 33, 255, 256, 257, 511, 1000}) {
            PointCloud cloud = Pebble.cloudOf(
                    Stream.generate(() -> shape.draw.apply(random)).limit(size).toList());
            var tree = new KdTree(cloud);
            for (int trial = 0; trial < 30; trial++) {
                PointCloud probe = Pebble.cloudOf(Stream.of(shape.draw
                                .apply(random)
                                .plus(Pebble.direction(random).times(0.2)))
                        .toList());
                int wanted = 1 + random.nextInt(12);
                float reach = random.nextBoolean() ? Float.POSITIVE_INFINITY : 0.5f;
                var found = new Neighbours(wanted);
                tree.nearest(probe.x(0), probe.y(0), probe.z(0), reach, found);

                double[] expected = IntStream.range(0, size)
                        .mapToDouble(point -> distanceSquared(cloud, point, probe))
                        .filter(distance -> distance < reach * reach)
                        .sorted()
                        .limit(wanted)
                        .toArray();
                assertThat(IntStream.range(0, found.size())
                                .mapToDouble(rank -> distanceSquared(cloud, found.point(rank), probe))
                                .toArray())
                        .containsExactly(expected);
                assertThat(IntStream.range(0, found.size()).map(found::point).toArray())
                        .doesNotHaveDuplicates();
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void allPointsAtOnceGetWhatEachWouldAlone(Shape shape) {
        var random = new SplittableRandom(2);
        for (int size : new int[] {0, 1, 20, 33, 700, shape == Shape.PLANAR ? 9000 : 2100}) {
            PointCloud cloud = Pebble.cloudOf(Stream.generate(
                            () -> shape.draw.apply(random).plus(Vec3.Y.times(random.nextInt(100) == 0 ? 50 : 0)))
                    .limit(size)
                    .toList());
            var tree = new KdTree(cloud);
            for (float reach : new float[] {Float.POSITIVE_INFINITY, 0.1f}) {
                int most = 1 + random.nextInt(30);
                double[][] found = new double[size][];
                try (var workers = new Workers(2)) {
                    AllNearest.forEachPoint(
                            cloud,
                            most,
                            reach,
                            workers,
                            () -> (point, near) -> found[point] = distances(cloud, point, near));
                }

                var alone = new Neighbours(most);
                double[][] expected = new double[size][];
                for (int point = 0; point < size; point++) {
                    tree.nearest(cloud.x(point), cloud.y(point), cloud.z(point), reach, alone);
                    expected[point] = distances(cloud, point, alone);
                }
                assertThat(found).isDeepEqualTo(expected);
            }
        }
    }

    private static double[] distances(PointCloud cloud, int point, Neighbours near) {
        PointCloud probe = cloud.select(new int[] {point});
        return IntStream.range(0, near.size())
                .mapToDouble(rank -> distanceSquared(cloud, near.point(rank), probe))
                .toArray();
    }

    private static float distanceSquared(PointCloud cloud, int point, PointCloud probe) {
        float dx = cloud.x(point) - probe.x(0);
        float dy = cloud.y(point) - probe.y(0);
        float dz = cloud.z(point) - probe.z(0);
        return dx * dx + dy * dy + dz * dz;
    }
}
