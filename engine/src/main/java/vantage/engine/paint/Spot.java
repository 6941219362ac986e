package vantage.engine.paint;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import vantage.engine.image.RgbImage;
import vantage.engine.paint.ColourCard.Corner;

/** A compact area of one colour in a picture, such as a patch of a card. Its area is in pixels. */
record Spot(Corner centre, int area) {
    /** The difference in levels, summed over the channels and both ways, across a pixel that is not on an edge. */
    private static final int FLAT = 42;

    private static final int LEAST_AREA = 20;
    /** Any parallelogram has an area of 12 times the root of the determinant of its covariance; a ragged shape less. */
    private static final double LEAST_FULLNESS = 10.5;

    static List<Spot> in(RgbImage picture) {
        int width = picture.width();
        var flat = new BitSet();
        for (int row = 1; row < picture.height() - 1; row++) {
            for (int column = 1; column < width - 1; column++) {
                int change = difference(picture.pixel(column - 1, row), picture.pixel(column + 1, row))
                        + difference(picture.pixel(column, row - 1), picture.pixel(column, row + 1));
                flat.set(row * width + column, change < FLAT);
            }
        }
        List<Spot> spots = new ArrayList<>();
        int[] members = new int[flat.cardinality()];
        int[] steps = {1, -1, width, -width};
        for (int seed = flat.nextSetBit(0); seed >= 0; seed = flat.nextSetBit(seed)) {
            flat.clear(seed);
            members[0] = seed;
            int count = 1;
            for (int next = 0; next < count; next++) {
                for (int step : steps) {
                    if (flat.get(members[next] + step)) {
                        flat.clear(members[next] + step);
                        members[count++] = members[next] + step;
                    }
                }
            }
            if (count >= LEAST_AREA) {
                addIfCompact(members, count, width, spots);
            }
        }
        return spots;
    }

    private static void addIfCompact(int[] members, int count, int width, List<Spot> spots) {
        double x = 0;
        double y = 0;
        double xx = 0;
        double xy = 0;
        double yy = 0;
        for (int at = 0; at < count; at++) {
            double column = members[at] % width + 0.5;
            double row = Math.floorDiv(members[at], width) + 0.5;
            x += column / count;
            y += row / count;
            xx += column * column / count;
            xy += column * row / count;
            yy += row * row / count;
        }
        double determinant = (xx - x * x) * (yy - y * y) - (xy - x * y) * (xy - x * y);
        if (count >= LEAST_FULLNESS * Math.sqrt(determinant)) {
            spots.add(new Spot(new Corner(x, y), count));
        }
    }

    private static int difference(int a, int b) {
        return Math.abs((a >> 16) - (b >> 16))
                + Math.abs(((a >> 8) & 255) - ((b >> 8) & 255))
                + Math.abs((a & 255) - (b & 255));
    }
}
