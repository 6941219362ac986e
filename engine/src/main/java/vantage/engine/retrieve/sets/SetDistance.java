package vantage.engine.retrieve.sets;

import static vantage.engine.retrieve.sets.VectorDistance.CHI_SQUARED;
import static vantage.engine.retrieve.sets.VectorDistance.L1;
import static vantage.engine.retrieve.sets.VectorDistance.L2;

import java.util.Arrays;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;

/** The eight distances between sets of Alexandre (2013), which need no training. */
public enum SetDistance implements Comparison {
    /** Hausdorff's: the furthest that any descriptor is from the nearest of the other set. */
    D1(set -> set, (a, b) -> furthest(b, a, furthest(a, b, 0))),
    /** One less the pyramid match kernel. */
    D2(PyramidMatch::pyramid, (a, b) -> 1 - PyramidMatch.kernel(a, b)),
    /** Between the least values in each dimension, and between the greatest. */
    D3(SetDistance::extremes, (a, b) -> sum(L1, a, b)),
    /** Between the centroids, by city block. */
    D4(set -> new float[][] {centroid(set)}, (a, b) -> sum(L1, a, b)),
    /** Between the centroids, as the crow flies. */
    D5(set -> new float[][] {centroid(set)}, (a, b) -> sum(L2, a, b)),
    /** Between the centroids and between the standard deviations, by city block. */
    D6(SetDistance::moments, (a, b) -> sum(L1, a, b)),
    /** The same by χ². */
    D7(SetDistance::moments, (a, b) -> sum(CHI_SQUARED, a, b)),
    /** The mean distance between a descriptor of one set and a descriptor of the other. It is not 0 from a set to itself. */
    D8(SetDistance::sortedDimensions, SetDistance::meanOfAllPairs);

    @SuppressWarnings("ImmutableEnumChecker") // holds no state
    private final Function<float[][], float[][]> summary;

    @SuppressWarnings("ImmutableEnumChecker") // holds no state
    private final ToDoubleBiFunction<float[][], float[][]> distance;

    SetDistance(Function<float[][], float[][]> summary, ToDoubleBiFunction<float[][], float[][]> distance) {
        this.summary = summary;
        this.distance = distance;
    }

    @Override
    public float[][] summary(Features set) {
        return summary.apply(set.descriptors());
    }

    @Override
    public double between(float[][] a, float[][] b) {
        return distance.applyAsDouble(a, b);
    }

    private static double sum(VectorDistance distance, float[][] a, float[][] b) {
        double sum = 0;
        for (int row = 0; row < a.length; row++) {
            sum += distance.between(a[row], b[row]);
        }
        return sum;
    }

    /** A descriptor is dropped as soon as it is seen to be no further than the furthest so far (Taha and Hanbury, 2015). */
    private static double furthest(float[][] from, float[][] to, double soFar) {
        double furthest = soFar;
        for (float[] descriptor : from) {
            double nearest = Double.POSITIVE_INFINITY;
            for (int other = 0; other < to.length && nearest > furthest; other++) {
                nearest = Math.min(nearest, L1.between(descriptor, to[other]));
            }
            furthest = Math.max(furthest, nearest);
        }
        return furthest;
    }

    private static float[][] extremes(float[][] set) {
        float[] least = set[0].clone();
        float[] greatest = set[0].clone();
        for (float[] descriptor : set) {
            for (int at = 0; at < descriptor.length; at++) {
                least[at] = Math.min(least[at], descriptor[at]);
                greatest[at] = Math.max(greatest[at], descriptor[at]);
            }
        }
        return new float[][] {least, greatest};
    }

    private static float[] centroid(float[][] set) {
        float[] centroid = new float[set[0].length];
        for (float[] descriptor : set) {
            Rows.add(centroid, descriptor, 1f / set.length);
        }
        return centroid;
    }

    private static float[][] moments(float[][] set) {
        float[] centroid = centroid(set);
        float[] deviations = new float[centroid.length];
        for (float[] descriptor : set) {
            for (int at = 0; at < centroid.length; at++) {
                deviations[at] += (descriptor[at] - centroid[at]) * (descriptor[at] - centroid[at]);
            }
        }
        for (int at = 0; at < centroid.length; at++) {
            deviations[at] = (float) Math.sqrt(deviations[at] / Math.max(1, set.length - 1));
        }
        return new float[][] {centroid, deviations};
    }

    private static float[][] sortedDimensions(float[][] set) {
        float[][] dimensions = new float[set[0].length][set.length];
        for (int at = 0; at < dimensions.length; at++) {
            for (int descriptor = 0; descriptor < set.length; descriptor++) {
                dimensions[at][descriptor] = set[descriptor][at];
            }
            Arrays.sort(dimensions[at]);
        }
        return dimensions;
    }

    /**
     * L1 is a sum over the dimensions, and in each of them a value is added once for each smaller one of the other set
     * and subtracted once for each greater. So merging sorted values takes the place of visiting every pair.
     */
    private static double meanOfAllPairs(float[][] a, float[][] b) {
        double sum = 0;
        for (int at = 0; at < a.length; at++) {
            float[] xs = a[at];
            float[] ys = b[at];
            for (int i = 0, j = 0; i < xs.length || j < ys.length; ) {
                boolean first = j == ys.length || (i < xs.length && xs[i] <= ys[j]);
                sum += first ? xs[i++] * (2.0 * j - ys.length) : ys[j++] * (2.0 * i - xs.length);
            }
        }
        return sum / a[0].length / b[0].length;
    }
}
