package vantage.engine.track;

import java.util.ArrayList;
import java.util.List;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.register.NormalEquations;

/**
 * The stains, grain and marks of the table round the object, seen from above. They tell which way a round pot faces when
 * its own shape does not. Only local contrast is kept, since lighting and exposure differ from frame to frame.
 */
final class Cloth {
    /** In sizes of the object, from its middle. */
    static final double RADIUS = 2;

    private static final int SIDE = 96;
    private static final int SURROUNDINGS = 5;
    private static final int FEWEST_SHARED = 300;

    /** In natural logarithms of brightness: contrast saturates at about the first, and is noise below the second. */
    private static final double STRONG = 0.25;

    private static final double FAINT = 0.02;

    private final double cell;
    private final float[] sums = new float[SIDE * SIDE];
    private final float[] counts = new float[SIDE * SIDE];

    /** The contrast at a place on the table. */
    record Mark(float x, float y, float contrast) {}

    Cloth(double size) {
        cell = 2 * RADIUS * size / SIDE;
    }

    /** Takes points of the table in a frame where it is z = 0, about the origin zero. */
    static List<Mark> marksOf(PointCloud table, double size) {
        var light = new Cloth(size);
        for (int point = 0; point < table.size() && table.hasColours(); point++) {
            int colour = table.colour(point);
            int brightness = (colour >> 16 & 255) + (colour >> 8 & 255) + (colour & 255);
            light.add(table.x(point), table.y(point), StrictMath.log(30 + brightness));
        }
        List<Mark> marks = new ArrayList<>();
        for (int at = 0; at < SIDE * SIDE; at++) {
            if (light.counts[at] > 0) {
                double contrast = light.meanAbout(at, 1) - light.meanAbout(at, SURROUNDINGS);
                marks.add(new Mark(light.middleOf(at % SIDE), light.middleOf(at / SIDE), (float)
                        (contrast / (1 + Math.abs(contrast) / STRONG))));
            }
        }
        return marks;
    }

    void add(List<Mark> marks, Pose clothFromOwn) {
        marks.forEach(mark -> add(clothFromOwn.x(mark.x, mark.y, 0), clothFromOwn.y(mark.x, mark.y, 0), mark.contrast));
    }

    /** The correlation of the marks with those here: near 0 if either is plain, or if they share little. */
    double agreement(List<Mark> marks, Pose clothFromOwn) {
        double product = 0;
        double own = 0;
        double known = 0;
        int shared = 0;
        for (Mark mark : marks) {
            double here = at(clothFromOwn.x(mark.x, mark.y, 0), clothFromOwn.y(mark.x, mark.y, 0));
            if (!Double.isNaN(here)) {
                product += here * mark.contrast;
                own += mark.contrast * mark.contrast + FAINT * FAINT;
                known += here * here + FAINT * FAINT;
                shared++;
            }
        }
        return shared < FEWEST_SHARED ? 0 : product / Math.sqrt(own * known);
    }

    /** Adds the pull of each mark towards the place with its contrast. All together have at most this weight. */
    void pull(List<Mark> marks, Pose clothFromOwn, double weight, NormalEquations equations) {
        for (int k = 0; k < marks.size(); k += 3) {
            Mark mark = marks.get(k);
            double x = clothFromOwn.x(mark.x, mark.y, 0);
            double y = clothFromOwn.y(mark.x, mark.y, 0);
            double east = at(x + cell, y) - at(x - cell, y);
            double north = at(x, y + cell) - at(x, y - cell);
            double rise = Math.sqrt(east * east + north * north);
            double excess = at(x, y) - mark.contrast;
            if (rise > FAINT && !Double.isNaN(excess)) {
                double share = 3 * Math.min(1, rise * rise / (STRONG * STRONG)) / marks.size();
                equations.add(x, y, 0, east / rise, north / rise, 0, 2 * cell * excess / rise, weight * share);
            }
        }
    }

    private void add(double x, double y, double value) {
        int column = (int) Math.floor(x / cell) + SIDE / 2;
        int row = (int) Math.floor(y / cell) + SIDE / 2;
        if (column >= 0 && column < SIDE && row >= 0 && row < SIDE) {
            sums[row * SIDE + column] += (float) value;
            counts[row * SIDE + column]++;
        }
    }

    /** Interpolated between cells; not a number where the table was not seen. */
    private double at(double x, double y) {
        double across = x / cell + (SIDE - 1) / 2.0;
        double down = y / cell + (SIDE - 1) / 2.0;
        if (!(across >= 0 && across < SIDE - 1 && down >= 0 && down < SIDE - 1)) {
            return Double.NaN;
        }
        double sum = 0;
        double count = 0;
        for (int corner = 0; corner < 4; corner++) {
            int column = (int) across + corner % 2;
            int row = (int) down + corner / 2;
            double share = (1 - Math.abs(across - column)) * (1 - Math.abs(down - row));
            sum += share * sums[row * SIDE + column];
            count += share * counts[row * SIDE + column];
        }
        return sum / count;
    }

    private double meanAbout(int at, int cells) {
        double sum = 0;
        double count = 0;
        for (int row = Math.max(0, at / SIDE - cells); row <= Math.min(SIDE - 1, at / SIDE + cells); row++) {
            for (int x = Math.max(0, at % SIDE - cells); x <= Math.min(SIDE - 1, at % SIDE + cells); x++) {
                sum += sums[row * SIDE + x];
                count += counts[row * SIDE + x];
            }
        }
        return sum / count;
    }

    private float middleOf(int line) {
        return (float) ((line - (SIDE - 1) / 2.0) * cell);
    }
}
