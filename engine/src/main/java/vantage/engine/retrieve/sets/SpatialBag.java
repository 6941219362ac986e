package vantage.engine.retrieve.sets;

import java.util.Arrays;

/**
 * The spatially sensitive bag of words (Bronstein, Bronstein, Guibas and Ovsjanikov, 2011): how often each pair of words
 * occurs close together, F = Σx Σy θ(x) θ(y)ᵀ K(x, y). F is symmetric, so a bag is its lower triangle, with the entries
 * off the diagonal doubled. It sums to 1, unless it is empty. Its length grows as the square of the vocabulary's.
 */
public final class SpatialBag {
    /** How close two points are, by the numbers of their descriptors. It is the same either way round. */
    @FunctionalInterface
    public interface Kernel {
        double between(int x, int y);
    }

    private SpatialBag() {}

    /** Takes time in proportion to the square of the number of descriptors. */
    public static float[] of(Vocabulary vocabulary, float[][] descriptors, Kernel kernel) {
        float[][] shares = shares(vocabulary, descriptors);
        float[] bag = empty(vocabulary);
        for (int x = 0; x < shares.length; x++) {
            float[] about = new float[vocabulary.size()];
            for (int y = 0; y < shares.length; y++) {
                Rows.add(about, shares[y], (float) kernel.between(x, y));
            }
            addProduct(bag, shares[x], about);
        }
        return Rows.toUnitSum(bag);
    }

    /**
     * The same in linear time, for a kernel that is a sum of products: K(x, y) = Σl factors[l][x] factors[l][y]. For the
     * heat kernel, a factor is an eigenfunction times exp(-λt / 2), times the area of each point.
     */
    public static float[] ofFactors(Vocabulary vocabulary, float[][] descriptors, float[][] factors) {
        float[][] shares = shares(vocabulary, descriptors);
        float[] bag = empty(vocabulary);
        for (float[] factor : factors) {
            float[] sum = new float[vocabulary.size()];
            for (int x = 0; x < shares.length; x++) {
                Rows.add(sum, shares[x], factor[x]);
            }
            addProduct(bag, sum, sum);
        }
        return Rows.toUnitSum(bag);
    }

    private static float[][] shares(Vocabulary vocabulary, float[][] descriptors) {
        return Arrays.stream(descriptors).map(vocabulary::shares).toArray(float[][]::new);
    }

    private static float[] empty(Vocabulary vocabulary) {
        return new float[vocabulary.size() * (vocabulary.size() + 1) / 2];
    }

    private static void addProduct(float[] triangle, float[] a, float[] b) {
        int at = 0;
        for (int row = 0; row < a.length; row++) {
            for (int column = 0; column < row; column++) {
                triangle[at++] += a[row] * b[column] + a[column] * b[row];
            }
            triangle[at++] += a[row] * b[row];
        }
    }
}
