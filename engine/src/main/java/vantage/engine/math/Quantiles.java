package vantage.engine.math;

import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Order statistics, which a few wild values cannot move. */
public final class Quantiles {
    private Quantiles() {}

    public static double median(double[] values) {
        return of(values, 0.5);
    }

    /** The median of a value that each index below {@code count} has. */
    public static double median(int count, IntToDoubleFunction value) {
        return median(IntStream.range(0, count).mapToDouble(value).toArray());
    }

    /** The value that this share of the values lies below; 0 when there are none. */
    public static double of(double[] values, double share) {
        if (values.length == 0) {
            return 0;
        }
        return select(values.clone(), Math.min(values.length - 1, (int) (share * values.length)));
    }

    /** Hoare's selection, which rearranges the values only until the wanted rank is in its place. */
    private static double select(double[] values, int rank) {
        int low = 0;
        int high = values.length - 1;
        // A pivot in a fixed place would be slow on values that rise and fall, as those along a scan do.
        var random = new SplittableRandom(rank);
        while (low < high) {
            double pivot = values[random.nextInt(low, high + 1)];
            int left = low;
            int right = high;
            while (left <= right) {
                while (Double.compare(values[left], pivot) < 0) {
                    left++;
                }
                while (Double.compare(values[right], pivot) > 0) {
                    right--;
                }
                if (left <= right) {
                    double held = values[left];
                    values[left++] = values[right];
                    values[right--] = held;
                }
            }
            low = right < rank ? left : low;
            high = rank < left ? right : high;
        }
        return values[rank];
    }
}
