package vantage.engine.retrieve.form;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;

/** Small sums on rows of numbers. */
final class Series {
    private Series() {}

    static double[] of(int length, IntToDoubleFunction value) {
        double[] values = new double[length];
        Arrays.setAll(values, value);
        return values;
    }

    static double[] map(double[] values, DoubleUnaryOperator change) {
        return of(values.length, at -> change.applyAsDouble(values[at]));
    }

    static double[] joined(double[]... parts) {
        return Stream.of(parts).flatMapToDouble(Arrays::stream).toArray();
    }

    static double max(double[] values) {
        return Arrays.stream(values).max().orElseThrow();
    }

    static double[] sorted(double[] values, int from, int to) {
        return Arrays.stream(values, from, to).sorted().toArray();
    }

    /** So many means at even steps, each under a triangle whose half width is {@code reach} steps. */
    static double[] reduced(double[] values, int count, double reach) {
        double step = (double) values.length / count;
        return of(count, k -> {
            double sum = 0;
            double weights = 0;
            for (int at = 0; at < values.length; at++) {
                double weight = Math.max(0, reach - Math.abs((at + 0.5) / step - k - 0.5));
                sum += weight * values[at];
                weights += weight;
            }
            return sum / weights;
        });
    }
}
