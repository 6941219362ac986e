package vantage.engine.retrieve.views;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Where some pixels of a picture lie.
 *
 * @param x with {@code y}, their centre, as a column and a row
 * @param radius their root mean square distance from it
 * @param angle of their long axis, from the rows towards the columns
 */
record Spread(double x, double y, double radius, double angle) {
    /** Takes pixels by their numbers, row by row. */
    static Spread of(int width, int height, IntPredicate covered) {
        int[] pixels = IntStream.range(0, width * height).filter(covered).toArray();
        double x = IntStream.of(pixels).map(pixel -> pixel % width).average().orElse(0);
        double y = IntStream.of(pixels).map(pixel -> pixel / width).average().orElse(0);
        double xx = 0;
        double xy = 0;
        double yy = 0;
        for (int pixel : pixels) {
            int row = pixel / width;
            double across = pixel % width - x;
            double down = row - y;
            xx += across * across;
            xy += across * down;
            yy += down * down;
        }
        return new Spread(
                x, y, Math.sqrt((xx + yy) / Math.max(1, pixels.length)), StrictMath.atan2(2 * xy, xx - yy) / 2);
    }
}
