package vantage.engine.stereo;

import vantage.engine.work.Workers;

/** Measures the planes that a search found to a fraction of a pixel, and keeps only the depths that the texture proves. */
final class Sounding {
    /** A correlation of 0.65, in the plate that matches best. */
    private static final float WORST_COST = 0.35f;

    /** The cost is tried this many pixels to either side. */
    private static final float STEP = 0.7f;

    /**
     * There it must have risen by so much, and by this share of itself. Otherwise the window holds only a gradient, or an
     * edge along which it can slide.
     */
    private static final float LEAST_RISE = 0.002f;

    private static final float LEAST_RISE_SHARE = 0.04f;

    private Sounding() {}

    static DepthMap of(PatchMatch match, Workers workers) {
        Grid grid = match.grid;
        float[] nearness = new float[grid.size()];
        workers.forEachChunk(grid.size(), (from, to) -> {
            var window = new Window(match.own, match.others, Window.FULL);
            for (int cell = from; cell < to; cell++) {
                float a = match.planes[3 * cell];
                float b = match.planes[3 * cell + 1];
                float c = match.planes[3 * cell + 2];
                if (c != 0 && window.moveTo(cell % grid.width() * match.stride, cell / grid.width() * match.stride)) {
                    nearness[cell] = measure(window, a, b, c, STEP * match.pixel);
                }
            }
        });
        return new DepthMap(grid, nearness, match.pixel);
    }

    /** The nearness at the foot of the parabola through three costs; 0 if the match is poor or has no clear foot. */
    private static float measure(Window window, float a, float b, float c, float step) {
        float cost = window.cost(a, b, c);
        float lowest = window.lowest();
        if (lowest > WORST_COST) {
            return 0;
        }
        float nearer = window.cost(a, b, c + step);
        float further = window.cost(a, b, c - step);
        float rise = (nearer + further) / 2 - cost;
        float shift = (further - nearer) / (4 * rise);
        boolean clear = rise > Math.max(LEAST_RISE, LEAST_RISE_SHARE * lowest) && Math.abs(shift) < 1;
        return clear ? Math.max(0, a * window.slopeX() + b * window.slopeY() + c + shift * step) : 0;
    }
}
