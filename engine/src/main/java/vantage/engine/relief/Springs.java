package vantage.engine.relief;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The matrix of a {@link Membrane}: springs between neighbouring nodes of a grid, and from each node to a fixed height.
 * A coarser grid lumps two by two nodes into one and adds up their springs, so it follows any outline by itself.
 */
final class Springs {
    /** Lumped nodes make the coarse grid twice too stiff; just under twice the correction keeps the cycle definite. */
    private static final double OVER_CORRECTION = 1.8;

    private final int width;
    private final int height;
    private final float[] right;
    private final float[] down;
    private final double[] diagonal;
    private final double[] load;
    private final double[] answer;
    private final @Nullable Springs coarser;

    /** Takes for each node the stiffness towards the next on its right, the next below and its fixed height. */
    Springs(int width, int height, float[] right, float[] down, float[] anchor) {
        this.width = width;
        this.height = height;
        this.right = right;
        this.down = down;
        diagonal = new double[right.length];
        load = new double[right.length];
        answer = new double[right.length];
        for (int node = 0; node < diagonal.length; node++) {
            diagonal[node] = (double) anchor[node]
                    + right[node]
                    + down[node]
                    + (node > 0 ? right[node - 1] : 0)
                    + (node >= width ? down[node - width] : 0);
        }
        coarser = diagonal.length > 4 ? lumped(anchor) : null;
    }

    /** The force that holds a node where these heights put it. */
    double force(double[] heights, int node) {
        return diagonal[node] * heights[node] - pull(heights, node);
    }

    /** Rough heights under these forces, from one symmetric multigrid cycle. They last until the next call. */
    double[] roughlySolved(double[] forces) {
        System.arraycopy(forces, 0, load, 0, load.length);
        cycle();
        return answer;
    }

    private void cycle() {
        Arrays.fill(answer, 0);
        relax(0);
        relax(1);
        if (coarser != null) {
            correctFrom(coarser);
        }
        relax(1);
        relax(0);
    }

    private void correctFrom(Springs coarse) {
        Arrays.fill(coarse.load, 0);
        for (int row = 0; row < height; row++) {
            // The nodes of the other colour have just been put in balance.
            for (int column = row % 2; column < width; column += 2) {
                int node = row * width + column;
                coarse.load[row / 2 * coarse.width + column / 2] += load[node] - force(answer, node);
            }
        }
        coarse.cycle();
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                answer[row * width + column] += OVER_CORRECTION * coarse.answer[row / 2 * coarse.width + column / 2];
            }
        }
    }

    /** Puts the nodes of one colour of a chessboard in balance. */
    private void relax(int colour) {
        for (int row = 0; row < height; row++) {
            for (int node = row * width + (row + colour) % 2; node < (row + 1) * width; node += 2) {
                answer[node] = diagonal[node] > 0 ? (load[node] + pull(answer, node)) / diagonal[node] : 0;
            }
        }
    }

    private double pull(double[] heights, int node) {
        return (node > 0 ? right[node - 1] * heights[node - 1] : 0)
                + (node + 1 < heights.length ? right[node] * heights[node + 1] : 0)
                + (node >= width ? down[node - width] * heights[node - width] : 0)
                + (node + width < heights.length ? down[node] * heights[node + width] : 0);
    }

    private Springs lumped(float[] anchor) {
        int across = (width + 1) / 2;
        int rows = (height + 1) / 2;
        float[] rights = new float[across * rows];
        float[] downs = new float[rights.length];
        float[] anchors = new float[rights.length];
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                int node = row * width + column;
                int lump = row / 2 * across + column / 2;
                rights[lump] += column % 2 * right[node];
                downs[lump] += row % 2 * down[node];
                anchors[lump] += anchor[node];
            }
        }
        return new Springs(across, rows, rights, downs, anchors);
    }
}
