package vantage.engine.change;

import java.util.Arrays;

/**
 * Where most of the heights between two surfaces gather, and how closely. It is found from the densest part of them, so
 * it holds even when more than half of the surface has changed, as long as that did not change evenly.
 *
 * @param spread the standard deviation of the heights of unchanged surface
 */
record Agreement(double centre, double spread) {
    private static final double CORE = 0.25;

    /** The width of the middle quarter of a normal distribution, in standard deviations. */
    private static final double WIDTH_OF_CORE = 0.637;

    private static final double CLIP = 3;
    private static final int ROUNDS = 10;

    /** Heights that are NaN are passed over. With none left, the spread is 0. */
    static Agreement of(double[] heights) {
        double[] sorted =
                Arrays.stream(heights).filter(Double::isFinite).sorted().toArray();
        if (sorted.length == 0) {
            return new Agreement(0, 0);
        }
        int span = (int) (CORE * sorted.length);
        int densest = 0;
        for (int first = 0; first + span < sorted.length; first++) {
            if (sorted[first + span] - sorted[first] < sorted[densest + span] - sorted[densest]) {
                densest = first;
            }
        }
        var found =
                new Agreement(sorted[densest + span / 2], (sorted[densest + span] - sorted[densest]) / WIDTH_OF_CORE);
        for (int round = 0; round < ROUNDS; round++) {
            found = found.refined(sorted);
        }
        return found;
    }

    /** The spread of just those heights that this agreement explains. */
    private Agreement refined(double[] heights) {
        double squares = Arrays.stream(heights)
                .map(height -> Math.abs(height - centre))
                .filter(off -> off <= CLIP * spread)
                .map(off -> off * off)
                .average()
                .orElse(0);
        return new Agreement(centre, Math.sqrt(squares));
    }
}
