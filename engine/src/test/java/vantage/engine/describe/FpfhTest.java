package vantage.engine.describe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import vantage.engine.cloud.PointCloud;
import vantage.engine.scan.Pebble;
import vantage.engine.work.Workers;

class FpfhTest {
    @Test
    void aPointKeepsItsDescriptorHoweverTheCloudIsTurned() {
        PointCloud cloud = surface(1);
        Descriptors before = describe(cloud);
        Descriptors after = describe(cloud.moved(Pebble.anyPose(new SplittableRandom(2))));
        assertThat(before.nearest(after))
                .containsExactly(IntStream.range(0, cloud.size()).toArray());
    }

    @Test
    void matchingAgreesWithAPlainLoop() {
        Descriptors known = describe(surface(1));
        Descriptors queries = describe(surface(2)).select(PointCloud.spread(1500, 50));
        int[] nearest = known.nearest(queries);
        for (int query = 0; query < queries.size(); query++) {
            int asked = query;
            int expected = IntStream.range(0, known.size())
                    .boxed()
                    .min(Comparator.comparingDouble(point -> distance(known, point, queries, asked)))
                    .orElseThrow();
            assertThat(distance(known, nearest[query], queries, query))
                    .isCloseTo(distance(known, expected, queries, query), within(1e-6));
        }
    }

    private static double distance(Descriptors some, int one, Descriptors others, int other) {
        return IntStream.range(0, some.length())
                .mapToDouble(k -> Math.pow(some.row(one)[k] - others.row(other)[k], 2))
                .sum();
    }

    private static Descriptors describe(PointCloud cloud) {
        try (var workers = new Workers(2)) {
            return Fpfh.describe(cloud, 15, workers);
        }
    }

    private static PointCloud surface(long seed) {
        Pebble pebble = Pebble.lumpy(seed);
        var random = new SplittableRandom(seed);
        PointCloud cloud = Pebble.cloudOf(Stream.generate(() -> Pebble.direction(random))
                .limit(1500)
                .map(way -> way.times(pebble.radius().applyAsDouble(way)))
                .toList());
        float[] normals = new float[3 * cloud.size()];
        IntStream.range(0, cloud.size())
                .forEach(point -> pebble.normal(cloud.position(point)).writeTo(normals, point));
        return cloud.withNormals(normals);
    }
}
