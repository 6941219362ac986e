package vantage.engine.focus;

import java.util.Arrays;
import vantage.engine.relief.Field;
import vantage.engine.relief.Mask;
import vantage.engine.relief.Membrane;

/** Keeps the peaks of focus that can be trusted, and spans the gaps between them. */
final class Depths {
    /** How far, in cells, the pooling of detail spreads a sharp edge over a blank neighbour. */
    static final int SPREAD = 4;

    /** How much of that is left among the cells with detail of their own. */
    private static final int RIM = 3;

    /** A cell with less than this share of the detail nearby has none of its own: it sees its neighbour's blur. */
    private static final double OWN_DETAIL = 0.18;

    /** In slices: a depth further than this from the median around it is a stray. */
    private static final double STRAY = 1.5;

    private static final double SMOOTHING = 0.5;

    private Depths() {}

    static Mask withOwnDetail(Peaks peaks) {
        Field nearby = peaks.detail().blurred(2 * SPREAD * SPREAD);
        return peaks.textured().where(cell -> peaks.detail().get(cell) >= OWN_DETAIL * nearby.get(cell));
    }

    /** Without the rim that pooling adds around a textured patch, but with the pinholes in it. */
    static Mask withoutRim(Mask detailed) {
        return detailed.shrunk(1).grown(1 + SPREAD / 2).shrunk(SPREAD / 2 + RIM);
    }

    /** Those of the candidates that come into focus once, and where their neighbours do. */
    static Mask trusted(Peaks peaks, Mask candidates) {
        Mask own = candidates.where(peaks.single()::has);
        float[] around = new float[25];
        return own.where(cell ->
                        Math.abs(peaks.slice().get(cell) - medianAround(peaks.slice(), own, cell, around)) <= STRAY)
                .shrunk(1)
                .grown(1);
    }

    /** The slices of the known cells, lightly smoothed, with a taut skin over the rest of the surface. */
    static Field spanned(Field slices, Mask known, Mask surface) {
        int width = slices.width();
        var membrane = new Membrane(width, slices.height());
        known.pixels().forEach(cell -> membrane.hold(cell, slices.get(cell), 1));
        surface.pixels().forEach(cell -> {
            if (surface.has(cell % width + 1, cell / width)) {
                membrane.join(cell, false, 0, stiffness(slices, known, cell, cell + 1));
            }
            if (surface.has(cell + width)) {
                membrane.join(cell, true, 0, stiffness(slices, known, cell, cell + width));
            }
        });
        return membrane.solved();
    }

    /** Slack across a step, as from a leg to the body behind it, so that the step stays one. */
    private static double stiffness(Field slices, Mask known, int cell, int other) {
        double step = known.has(cell) && known.has(other) ? slices.get(cell) - slices.get(other) : 0;
        return SMOOTHING / (1 + step * step);
    }

    /** Of every other cell within the spread. */
    private static float medianAround(Field slices, Mask among, int cell, float[] scratch) {
        int count = 0;
        for (int at = 0; at < scratch.length; at++) {
            int column = cell % slices.width() + (at % 5 - 2) * SPREAD / 2;
            int row = cell / slices.width() + (at / 5 - 2) * SPREAD / 2;
            if (among.has(column, row)) {
                scratch[count++] = slices.get(column, row);
            }
        }
        Arrays.sort(scratch, 0, count);
        return scratch[count / 2];
    }
}
