package vantage.engine.paint;

import java.util.ArrayList;
import java.util.List;
import vantage.engine.image.Lab;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Correlation;
import vantage.engine.math.Vec3;

/**
 * The 24 patches of a colour card as a picture shows them, row by row from dark skin to black.
 *
 * @param lights linear; each is the mean over the middle of its patch
 * @param unevenness how much the root of light varies within a patch, on average. It is high on a grid that is out of
 *     place
 */
record Patches(List<Vec3> lights, double unevenness) {
    static final int ACROSS = 6;
    static final int DOWN = 4;

    /** X-Rite's figures for the ColorChecker Classic as it has been made since November 2014. */
    static final List<Lab> TRUE_COLOURS = List.of(
            new Lab(37.54, 14.37, 14.92),
            new Lab(64.66, 19.27, 17.50),
            new Lab(49.32, -3.82, -22.54),
            new Lab(43.46, -12.74, 22.72),
            new Lab(54.94, 9.61, -24.79),
            new Lab(70.48, -32.26, -0.37),
            new Lab(62.73, 35.83, 56.50),
            new Lab(39.43, 10.75, -45.17),
            new Lab(50.57, 48.64, 16.67),
            new Lab(30.10, 22.54, -20.87),
            new Lab(71.77, -24.13, 58.19),
            new Lab(71.51, 18.24, 67.37),
            new Lab(28.37, 15.42, -49.80),
            new Lab(54.38, -39.72, 32.27),
            new Lab(42.43, 51.05, 28.62),
            new Lab(81.80, 2.67, 80.41),
            new Lab(50.63, 51.28, -14.12),
            new Lab(49.57, -29.71, -28.32),
            new Lab(95.19, -1.03, 2.93),
            new Lab(81.29, -0.57, 0.44),
            new Lab(66.89, -0.75, -0.06),
            new Lab(50.76, -0.13, 0.14),
            new Lab(35.63, -0.46, -0.48),
            new Lab(20.64, 0.07, -0.46));

    /** The nearest that sRGB comes to each. */
    static final List<Vec3> TRUE_LIGHTS =
            TRUE_COLOURS.stream().map(colour -> shown(colour.light())).toList();

    /** How far from its centre a patch is read, in steps of the grid. It reaches to about 0.43. */
    private static final double MIDDLE = 0.25;

    private static final double LEAST_LIKENESS = 0.9;
    /** Of unevenness, beside likeness, in choosing between grids. */
    private static final double COST_OF_UNEVENNESS = 3;

    /** Reads so many places each way in each patch. */
    static Patches of(RgbImage image, CardGrid grid, int places) {
        List<Vec3> lights = new ArrayList<>();
        float[] light = new float[3];
        double unevenness = 0;
        for (int patch = 0; patch < ACROSS * DOWN; patch++) {
            int row = patch / ACROSS;
            Vec3 sum = Vec3.ZERO;
            double roots = 0;
            for (int place = 0; place < places * places; place++) {
                int line = place / places;
                ColourCard.Corner at = grid.at(
                        patch % ACROSS + MIDDLE * (2.0 * (place % places) / (places - 1) - 1),
                        row + MIDDLE * (2.0 * line / (places - 1) - 1));
                image.lightAt(at.column(), at.row(), light);
                sum = sum.plus(new Vec3(light[0], light[1], light[2]));
                roots += Math.sqrt(light[0] + light[1] + light[2]) / (places * places);
            }
            Vec3 mean = sum.times(1.0 / (places * places));
            lights.add(mean);
            unevenness += Math.sqrt(Math.abs(mean.x() + mean.y() + mean.z() - roots * roots) / 3) / (ACROSS * DOWN);
        }
        return new Patches(lights, unevenness);
    }

    /** Light as a file in sRGB can hold it. */
    static Vec3 shown(Vec3 light) {
        return new Vec3(clipped(light.x()), clipped(light.y()), clipped(light.z()));
    }

    /** Whether these are a card's colours in a card's order, under whatever light. */
    boolean isCard() {
        return likeness() >= LEAST_LIKENESS;
    }

    double merit() {
        return likeness() - COST_OF_UNEVENNESS * unevenness;
    }

    /** The mean correlation with the true colours, channel by channel, in the root of light. */
    private double likeness() {
        double sum = 0;
        for (Vec3 channel : List.of(Vec3.X, Vec3.Y, Vec3.Z)) {
            var pairs = new Correlation();
            for (int patch = 0; patch < lights.size(); patch++) {
                pairs.add(
                        Math.sqrt(lights.get(patch).dot(channel)),
                        Math.sqrt(TRUE_LIGHTS.get(patch).dot(channel)),
                        1);
            }
            sum += pairs.coefficient(0);
        }
        return Double.isNaN(sum) ? 0 : sum / 3;
    }

    private static double clipped(double light) {
        return Math.max(0, Math.min(1, light));
    }
}
