package vantage.engine.stereo;

import org.jspecify.annotations.Nullable;
import vantage.engine.work.Workers;

/**
 * Measures the planes that a search found to a fraction of a pixel, and keeps only the depths that the texture proves.
 * Where the texture is too faint or too one-sided for so small a window, the measurement of a coarser plate stands;
 * where there is none at all, nothing does.
 */
final class Sounding {
    /** Correlations of 0.65 and 0.85, in the plate that matches best. */
    private static final float WORST_COST = 0.35f;

    private static final float SURE_COST = 0.15f;

    /** The cost is tried this many pixels to either side. */
    private static final float STEP = 0.7f;

    /**
     * There it must have risen by so much, and by this share of itself. Otherwise the window holds only a gradient, or an
     * edge along which it can slide.
     */
    private static final float LEAST_RISE = 0.002f;

    private static final float LEAST_RISE_SHARE = 0.04f;

    /** In grey levels. A window with more contrast that matches nothing is hidden or shiny, not faint. */
    private static final float FAINT = 6;

    private final PatchMatch match;
    private final Window window;
    private float lowest;

    private Sounding(PatchMatch match) {
        this.match = match;
        window = new Window(match.own, match.others, Window.FULL);
    }

    static DepthMap of(PatchMatch match, @Nullable DepthMap coarser, Workers workers) {
        Grid grid = match.grid;
        float[] nearness = new float[grid.size()];
        workers.forEachChunk(grid.size(), (from, to) -> {
            var sounding = new Sounding(match);
            for (int cell = from; cell < to; cell++) {
                double rough = coarser == null
                        ? 0
                        : coarser.nearnessTowards(
                                grid.slopeX(cell % grid.width()), grid.slopeY(cell / grid.width()), 1);
                nearness[cell] = sounding.at(cell, (float) rough);
            }
        });
        return new DepthMap(grid, nearness, match.pixel);
    }

    private float at(int cell, float rough) {
        int width = match.grid.width();
        float[] planes = match.planes;
        if (!window.moveTo(cell % width * match.stride, cell / width * match.stride)) {
            return 0;
        }
        if (planes[3 * cell + 2] == 0) {
            return rough;
        }
        float fine = measure(planes[3 * cell], planes[3 * cell + 1], planes[3 * cell + 2]);
        boolean faint = window.contrast() < FAINT;
        if (fine == 0) {
            return faint || lowest <= WORST_COST ? rough : 0;
        }
        return faint && lowest > SURE_COST && rough > 0 ? rough : fine;
    }

    /** The nearness at the foot of the parabola through three costs; 0 if the match is poor or has no clear foot. */
    private float measure(float a, float b, float c) {
        float cost = window.cost(a, b, c);
        lowest = window.lowest();
        if (lowest > WORST_COST) {
            return 0;
        }
        float step = STEP * match.pixel;
        float nearer = window.cost(a, b, c + step);
        float further = window.cost(a, b, c - step);
        float rise = (nearer + further) / 2 - cost;
        float shift = (further - nearer) / (4 * rise);
        boolean clear = rise > Math.max(LEAST_RISE, LEAST_RISE_SHARE * lowest) && Math.abs(shift) < 1;
        return clear ? Math.max(0, a * window.slopeX() + b * window.slopeY() + c + shift * step) : 0;
    }
}
