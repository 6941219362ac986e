package vantage.engine.paint;

import java.util.Arrays;
import vantage.engine.work.Workers;

/**
 * Finds the small, smooth shifts that lay a photograph over what is painted already. They make up for errors in both
 * the camera and the mesh. Method: Lucas and Kanade's, from coarse to fine.
 */
final class Warp {
    /** Each level doubles the shift that can be found, which is about two cells at the finest. */
    private static final int LEVELS = 3;

    private static final int ROUNDS = 2;
    /** A shift is found for each block of so many cells each way, from it and the blocks about it. */
    private static final int BLOCK = 8;

    private static final int BLOCK_BLUR = 2;
    /** The squared slope of tone, summed over a block, that has as much say as the coarser level has. */
    private static final double STIFFNESS = 4e-3;
    /** A difference of tone beyond this is something else in the picture, not a shift. */
    private static final double OUTLIER = 0.08;
    /** A level moves nothing by more cells than this. */
    private static final double REACH = 2;

    private static final int TERMS = 9;

    private final Field own;
    private final Field painted;
    private final Field start;

    private Warp(Field own, Field painted, Field start) {
        this.own = own;
        this.painted = painted;
        this.start = start;
    }

    /**
     * The shift, across and down in pixels, from where a place projects to where the photograph shows it.
     *
     * @param own the photograph's tone
     * @param painted on the same cells, the tone so far times its weight, and that weight, which is about 1 at most
     */
    static Field between(Field own, Field painted, Workers workers) {
        return between(own, painted, LEVELS, workers);
    }

    private static Field between(Field own, Field painted, int levels, Workers workers) {
        Field shifts = levels > 1 ? between(own.halved(), painted.halved(), levels - 1, workers) : own.blank(BLOCK, 2);
        var warp = new Warp(own, painted, shifts);
        for (int round = 0; round < ROUNDS; round++) {
            shifts = warp.improve(shifts, workers);
        }
        return shifts;
    }

    private Field improve(Field shifts, Workers workers) {
        Field sums = own.blank(BLOCK, TERMS);
        workers.forEach(sums.rows, row -> sumBlocks(row, shifts, sums));
        sums.blur(BLOCK_BLUR);
        Field better = own.blank(BLOCK, 2);
        float[] sum = new float[TERMS];
        float[] prior = new float[2];
        for (int row = 0; row < sums.rows; row++) {
            for (int column = 0; column < sums.columns; column++) {
                sums.read(sums.x(column), sums.y(row), sum);
                start.read(sums.x(column), sums.y(row), prior);
                solve(sum, prior);
                better.set(column, row, 0, prior[0]);
                better.set(column, row, 1, prior[1]);
            }
        }
        return better;
    }

    /** Moves a shift to the one that fits best. Means are taken out first, so a difference in brightness is none. */
    private void solve(float[] sum, float[] shift) {
        double weight = sum[0] + 1e-9;
        double xx = sum[4] - sum[1] * sum[1] / weight;
        double xy = sum[5] - sum[1] * sum[2] / weight;
        double yy = sum[6] - sum[2] * sum[2] / weight;
        double pullX = sum[7] - sum[1] * sum[3] / weight - (xx * shift[0] + xy * shift[1]) / own.step;
        double pullY = sum[8] - sum[2] * sum[3] / weight - (xy * shift[0] + yy * shift[1]) / own.step;
        xx += STIFFNESS;
        yy += STIFFNESS;
        double x = (yy * pullX - xy * pullY) / (xx * yy - xy * xy);
        double y = (xx * pullY - xy * pullX) / (xx * yy - xy * xy);
        double scale = own.step / Math.max(1, Math.sqrt(x * x + y * y) / REACH);
        shift[0] += (float) (scale * x);
        shift[1] += (float) (scale * y);
    }

    private void sumBlocks(int blockRow, Field shifts, Field sums) {
        double[] sum = new double[TERMS];
        float[] scratch = new float[2];
        for (int block = 0; block < sums.columns; block++) {
            Arrays.fill(sum, 0);
            for (int row = blockRow * BLOCK; row < Math.min(own.rows, (blockRow + 1) * BLOCK); row++) {
                for (int column = block * BLOCK; column < Math.min(own.columns, (block + 1) * BLOCK); column++) {
                    if (painted.get(column, row, 1) > 0) {
                        addCell(column, row, shifts, sum, scratch);
                    }
                }
            }
            for (int term = 0; term < TERMS; term++) {
                sums.set(block, blockRow, term, sum[term]);
            }
        }
    }

    private void addCell(int column, int row, Field shifts, double[] sum, float[] scratch) {
        shifts.read(own.x(column), own.y(row), scratch);
        double shiftX = scratch[0];
        double shiftY = scratch[1];
        double x = own.x(column) + shiftX;
        double y = own.y(row) + shiftY;
        double half = own.step / 2;
        double left = tone(x - half, y, scratch);
        double right = tone(x + half, y, scratch);
        double above = tone(x, y - half, scratch);
        double below = tone(x, y + half, scratch);
        double slopeX = right - left;
        double slopeY = below - above;
        double gap = painted.get(column, row, 0) / painted.get(column, row, 1) - (left + right + above + below) / 4;
        double weight = Math.min(1, painted.get(column, row, 1)) / (1 + gap * gap / (OUTLIER * OUTLIER));
        // What the gap would be with no shift at all, so that a block solves for its whole shift.
        double whole = gap + (slopeX * shiftX + slopeY * shiftY) / own.step;
        sum[0] += weight;
        sum[1] += weight * slopeX;
        sum[2] += weight * slopeY;
        sum[3] += weight * whole;
        sum[4] += weight * slopeX * slopeX;
        sum[5] += weight * slopeX * slopeY;
        sum[6] += weight * slopeY * slopeY;
        sum[7] += weight * slopeX * whole;
        sum[8] += weight * slopeY * whole;
    }

    private double tone(double x, double y, float[] scratch) {
        own.read(x, y, scratch);
        return scratch[0];
    }
}
