package vantage.engine.describe;

import java.util.Arrays;
import java.util.List;

/**
 * One descriptor for each point of a cloud. They are stored dimension by dimension, which lets the compiler vectorise
 * the comparison of one descriptor with them all; trees prune poorly in so many dimensions.
 */
public final class Descriptors {
    private final float[][] dimensions;

    Descriptors(float[][] dimensions) {
        this.dimensions = dimensions;
    }

    /** Takes at least one descriptor, each as a row. */
    public static Descriptors ofRows(float[][] rows) {
        float[][] dimensions = new float[rows[0].length][rows.length];
        for (int point = 0; point < rows.length; point++) {
            for (int dimension = 0; dimension < dimensions.length; dimension++) {
                dimensions[dimension][point] = rows[point][dimension];
            }
        }
        return new Descriptors(dimensions);
    }

    /** The descriptors of several clouds, one cloud after another. */
    public static Descriptors joined(List<Descriptors> parts) {
        float[][] all = new float[parts.get(0).length()]
                [parts.stream().mapToInt(Descriptors::size).sum()];
        int start = 0;
        for (Descriptors part : parts) {
            for (int dimension = 0; dimension < all.length; dimension++) {
                System.arraycopy(part.dimensions[dimension], 0, all[dimension], start, part.size());
            }
            start += part.size();
        }
        return new Descriptors(all);
    }

    public int size() {
        return dimensions[0].length;
    }

    public int length() {
        return dimensions.length;
    }

    /** A copy of one point's descriptor. */
    public float[] row(int point) {
        float[] row = new float[length()];
        for (int dimension = 0; dimension < row.length; dimension++) {
            row[dimension] = dimensions[dimension][point];
        }
        return row;
    }

    /** The descriptors of the listed points, in that order. */
    public Descriptors select(int[] points) {
        float[][] chosen = new float[length()][points.length];
        for (int dimension = 0; dimension < length(); dimension++) {
            for (int k = 0; k < points.length; k++) {
                chosen[dimension][k] = dimensions[dimension][points[k]];
            }
        }
        return new Descriptors(chosen);
    }

    /** For each query, the point here whose descriptor is nearest. There must be at least one point here. */
    public int[] nearest(Descriptors queries) {
        int[] nearest = new int[queries.size()];
        float[] distances = new float[size()];
        for (int query = 0; query < queries.size(); query++) {
            squaredDistances(queries.row(query), distances);
            nearest[query] = indexOfLeast(distances);
        }
        return nearest;
    }

    /** Fills {@code distances}, which has a place for each point, with their squared distances from a descriptor. */
    public void squaredDistances(float[] descriptor, float[] distances) {
        Arrays.fill(distances, 0);
        for (int dimension = 0; dimension < length(); dimension++) {
            addSquaredGaps(dimensions[dimension], descriptor[dimension], distances);
        }
    }

    private static void addSquaredGaps(float[] values, float target, float[] sums) {
        for (int point = 0; point < sums.length; point++) {
            float gap = values[point] - target;
            sums[point] += gap * gap;
        }
    }

    private static int indexOfLeast(float[] values) {
        int index = 0;
        float least = values[0];
        for (int k = 1; k < values.length; k++) {
            if (values[k] < least) {
                least = values[k];
                index = k;
            }
        }
        return index;
    }
}
