package vantage.engine.retrieve.sets;

import java.util.Arrays;

/**
 * The signature quadratic form distance (Beecks, Uysal and Seidl, 2010). A set's signature is the centres of its own
 * clusters, weighted by their sizes, so no vocabulary is shared. With a Gaussian similarity the distance is a metric, and
 * a {@link PivotTable} can index it.
 *
 * <p>A summary is the centres, followed by a row of their weights that ends with the signature's similarity to itself.
 *
 * @param sharpness α in the similarity exp(-α d²) of two centres
 */
public record QuadraticForm(int clusters, double sharpness) implements Comparison {
    @Override
    public float[][] summary(Features set) {
        Vocabulary centres = Vocabulary.learn(set.descriptors(), clusters);
        int count = centres.size();
        float[][] signature = new float[count + 1][];
        for (int centre = 0; centre < count; centre++) {
            signature[centre] = centres.word(centre);
        }
        signature[count] = Arrays.copyOf(BagOfWords.hard(centres, set.descriptors()), count + 1);
        signature[count][count] = similarity(signature, signature);
        return signature;
    }

    /** (w, -v) A (w, -v)ᵀ, multiplied out. */
    @Override
    public double between(float[][] a, float[][] b) {
        return Math.sqrt(Math.max(0, (double) own(a) + own(b) - 2.0 * similarity(a, b)));
    }

    private static float own(float[][] signature) {
        return signature[signature.length - 1][signature.length - 1];
    }

    private float similarity(float[][] a, float[][] b) {
        double sum = 0;
        for (int i = 0; i < a.length - 1; i++) {
            for (int j = 0; j < b.length - 1; j++) {
                double distance = VectorDistance.L2.between(a[i], b[j]);
                sum += a[a.length - 1][i] * b[b.length - 1][j] * StrictMath.exp(-sharpness * distance * distance);
            }
        }
        return (float) sum;
    }
}
