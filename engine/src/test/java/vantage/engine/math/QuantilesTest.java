package vantage.engine.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class QuantilesTest {
    @Test
    void selectionAgreesWithSorting() {
        var random = new SplittableRandom(1);
        for (int trial = 0; trial < 2000; trial++) {
            double[] values = random.ints(1 + random.nextInt(60), 0, 1 + random.nextInt(40))
                    .mapToDouble(value -> value == 7 ? Double.NaN : value)
                    .toArray();
            double share = random.nextInt(11) / 10.0;
            double[] sorted = DoubleStream.of(values).sorted().toArray();
            assertThat((Double) Quantiles.of(values, share))
                    .isEqualTo((Double) sorted[Math.min(sorted.length - 1, (int) (share * sorted.length))]);
        }
    }
}
