package vantage.engine.retrieve.form;

import java.util.stream.IntStream;
import vantage.engine.math.Quantiles;

/**
 * A vessel as calipers find it. Radii are shares of the body's greatest, and depths are shares of its height.
 *
 * @param slenderness the body's height over its width
 * @param body the median radius at each level, from the bottom
 * @param beyond for each band of levels and each spoke, how far anything sticks out from the body
 * @param fromTop for each ring round the axis, how far down one can see: deep inside a mouth, and outside a neck
 */
@SuppressWarnings("ArrayRecordComponent") // never changed
record Measures(double slenderness, double[] body, double[][] beyond, double[] fromTop, double[] fromBottom) {
    static final int LEVELS = 128;
    static final int BANDS = 32;
    static final int ROUND = 96;
    static final int RINGS = 12;

    Measures upsideDown() {
        return new Measures(
                slenderness,
                Series.of(LEVELS, level -> body[LEVELS - 1 - level]),
                IntStream.range(0, BANDS).mapToObj(k -> beyond[BANDS - 1 - k]).toArray(double[][]::new),
                fromBottom,
                fromTop);
    }

    /** How far a quarter of the surface sticks out from the body, which is more than handles take up. */
    double outOfRound() {
        return Quantiles.of(Series.joined(beyond), 0.75);
    }

    /** The angle of the wall from upright between each level and the next, if the body were as slender as this. */
    double[] slopes(double supposed) {
        return Series.of(LEVELS - 1, k -> StrictMath.atan((body[k + 1] - body[k]) * LEVELS / (2 * supposed)));
    }
}
