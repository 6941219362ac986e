package vantage.engine.image;

/** Blurs a grid with the weights 1, 2, 1 each way. Each pass adds half a square cell to the variance of the blur. */
public final class Binomial {
    private Binomial() {}

    /** Works in place, on rows of so many cells with so many numbers each. Beyond the edge lies the nearest cell. */
    public static void blur(float[] values, int columns, int channels, int passes) {
        int row = columns * channels;
        float[] across = new float[values.length];
        for (int pass = 0; pass < passes; pass++) {
            blurAlong(channels, row, values, across);
            blurAlong(row, values.length, across, values);
        }
    }

    private static void blurAlong(int stride, int span, float[] from, float[] to) {
        for (int start = 0; start < from.length; start += span) {
            for (int at = start; at < start + span; at++) {
                float before = from[at - stride < start ? at : at - stride];
                float after = from[at + stride >= start + span ? at : at + stride];
                to[at] = (before + after + 2 * from[at]) / 4;
            }
        }
    }
}
