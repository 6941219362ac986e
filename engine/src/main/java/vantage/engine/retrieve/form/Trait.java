package vantage.engine.retrieve.form;

import java.util.Arrays;

/**
 * The traits by which vessels are told apart. Each gives a few numbers, and its weight is what a mean difference of 1 in
 * those adds to the distance between two forms. The weights were fitted to the classes of a collection of pottery.
 */
enum Trait {
    SLENDERNESS(3.7),
    /** The greatest radius at each end, and the least near it: foot and stem, rim and neck. */
    ENDS(3.1),
    /** The height at which the body is widest. */
    BELLY(2.6),
    HOLLOWS(7.6),
    /** The wall's slope at each height, with the body brought to a usual slenderness. */
    OUTLINE(4.4),
    /** The slopes in each half, in order of size, so that it matters little where a shoulder sits. */
    SLOPES(7.4),
    /** The slopes at each end in fine. */
    LIPS(2.1),
    /** How much the wall turns at each height. */
    MOULDINGS(15),
    HANDLES(8.2),
    PAIRED_HANDLES(8),
    SINGLE_HANDLES(8),
    /** How far from round it is at each height. */
    IRREGULARITY(5.6);

    private static final int LEVELS = Measures.LEVELS;
    private static final double USUAL_SLENDERNESS = 1.6;

    /** Keeps the logarithm of a thin stem from counting for too much. */
    private static final double THIN = 0.05;

    private final double weight;

    Trait(double weight) {
        this.weight = weight;
    }

    double[] weighted(Measures vessel) {
        double[] values = of(vessel);
        return Series.map(values, value -> weight * value / values.length);
    }

    double[] of(Measures vessel) {
        return switch (this) {
            case SLENDERNESS -> new double[] {StrictMath.log(vessel.slenderness())};
            case ENDS -> ends(vessel.body());
            case BELLY -> belly(vessel.body());
            case HOLLOWS -> roots(Series.joined(vessel.fromTop(), vessel.fromBottom()));
            case OUTLINE -> Series.reduced(vessel.slopes(USUAL_SLENDERNESS), 32, 1);
            case SLOPES -> slopes(vessel.slopes(vessel.slenderness()));
            case LIPS -> lips(vessel.slopes(vessel.slenderness()));
            case MOULDINGS -> mouldings(vessel.slopes(vessel.slenderness()));
            case HANDLES -> roots(Handles.reaches(vessel));
            case PAIRED_HANDLES -> Series.reduced(Handles.paired(vessel), 8, 1.2);
            case SINGLE_HANDLES -> Series.reduced(Handles.single(vessel), 8, 1.2);
            case IRREGULARITY -> roots(Series.reduced(Handles.breadth(vessel), 16, 1.5));
        };
    }

    private static double[] ends(double[] body) {
        int end = LEVELS / 20;
        int third = LEVELS / 3;
        double[] radii = {
            Series.sorted(body, 0, end)[end - 1],
            Series.sorted(body, LEVELS - end, LEVELS)[end - 1],
            Series.sorted(body, 0, third)[1],
            Series.sorted(body, LEVELS - third, LEVELS)[1]
        };
        return Series.map(radii, radius -> StrictMath.log(radius + THIN));
    }

    private static double[] belly(double[] body) {
        double moment = 0;
        double weights = Double.MIN_NORMAL;
        for (int level = 0; level < LEVELS; level++) {
            double weight = StrictMath.pow(body[level], 8);
            moment += weight * ((level + 0.5) / LEVELS - 0.5);
            weights += weight;
        }
        return new double[] {moment / weights};
    }

    private static double[] slopes(double[] slopes) {
        int half = slopes.length / 2;
        return Series.joined(
                Series.reduced(Series.sorted(slopes, 0, half), 8, 0.6),
                Series.reduced(Series.sorted(slopes, slopes.length - half, slopes.length), 8, 0.6));
    }

    private static double[] lips(double[] slopes) {
        int end = LEVELS / 10;
        return Series.joined(
                Arrays.copyOf(slopes, end), Arrays.copyOfRange(slopes, slopes.length - end, slopes.length));
    }

    private static double[] mouldings(double[] slopes) {
        return roots(Series.reduced(Series.of(slopes.length - 1, k -> Math.abs(slopes[k + 1] - slopes[k])), 8, 1));
    }

    /** A root tells nothing from a little better than it tells much from more. */
    private static double[] roots(double[] values) {
        return Series.map(values, Math::sqrt);
    }
}
