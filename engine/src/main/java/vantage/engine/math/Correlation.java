package vantage.engine.math;

/** How closely two values rise and fall together, summed one pair at a time. */
public final class Correlation {
    private double weights;
    private double sumA;
    private double sumB;
    private double sumAA;
    private double sumBB;
    private double sumAB;

    public void add(double a, double b, double weight) {
        weights += weight;
        sumA += weight * a;
        sumB += weight * b;
        sumAA += weight * a * a;
        sumBB += weight * b * b;
        sumAB += weight * a * b;
    }

    /**
     * Pearson's coefficient, from −1 to 1; NaN if either value never varies and there is no allowance.
     *
     * @param allowance a variance that the two are taken to share, so that values which vary far less come near 1
     */
    public double coefficient(double allowance) {
        double varianceA = (sumAA - sumA * sumA / weights) / weights + allowance;
        double varianceB = (sumBB - sumB * sumB / weights) / weights + allowance;
        double product = varianceA * varianceB;
        double rounding = 1e-12 * sumAA * sumBB / (weights * weights);
        return product > rounding
                ? ((sumAB - sumA * sumB / weights) / weights + allowance) / Math.sqrt(product)
                : Double.NaN;
    }
}
