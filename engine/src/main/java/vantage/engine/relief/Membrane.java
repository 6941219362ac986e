package vantage.engine.relief;

import java.util.Arrays;

/**
 * The heights of a grid that best meet, by weighted least squares, what is asked of single nodes and of the rise between
 * neighbours. It is solved by conjugate gradients with a multigrid cycle, so time grows with the number of nodes.
 */
public final class Membrane {
    private static final double TOLERANCE = 1e-6;
    private static final int MOST_STEPS = 200;

    /** Draws every joined node towards 0, so that a piece which is held nowhere has one answer. */
    private static final float FAINT_ANCHOR = 1e-10f;

    private final int width;
    private final int height;
    private final float[] right;
    private final float[] down;
    private final float[] anchor;
    private final double[] load;

    public Membrane(int width, int height) {
        this.width = width;
        this.height = height;
        right = new float[width * height];
        down = new float[right.length];
        anchor = new float[right.length];
        load = new double[right.length];
    }

    /** Asks that the node on the right of this one, or the one below it, be higher by so much. */
    public void join(int node, boolean below, double rise, double weight) {
        int other = below ? node + width : node + 1;
        float stiffness = (float) weight;
        (below ? down : right)[node] += stiffness;
        anchor[node] += FAINT_ANCHOR * stiffness;
        load[node] -= stiffness * rise;
        load[other] += stiffness * rise;
    }

    /** Asks that a node have this height. */
    public void hold(int node, double level, double weight) {
        anchor[node] += (float) weight;
        load[node] += weight * level;
    }

    /** A node of which nothing was asked is at 0. */
    public Field solved() {
        var springs = new Springs(width, height, right, down, anchor);
        double[] heights = new double[load.length];
        double[] unbalanced = load.clone();
        double[] direction = springs.roughlySolved(unbalanced).clone();
        double[] forces = new double[load.length];
        double energy = dot(unbalanced, direction);
        double enough = TOLERANCE * TOLERANCE * energy;
        for (int step = 0; step < MOST_STEPS && energy > enough; step++) {
            Arrays.setAll(forces, node -> springs.force(direction, node));
            double length = energy / dot(direction, forces);
            for (int node = 0; node < heights.length; node++) {
                heights[node] += length * direction[node];
                unbalanced[node] -= length * forces[node];
            }
            double[] rough = springs.roughlySolved(unbalanced);
            double before = energy;
            energy = dot(unbalanced, rough);
            double kept = energy / before;
            Arrays.setAll(direction, node -> rough[node] + kept * direction[node]);
        }
        return Field.of(width, height, node -> heights[node]);
    }

    private static double dot(double[] a, double[] b) {
        double sum = 0;
        for (int at = 0; at < a.length; at++) {
            sum += a[at] * b[at];
        }
        return sum;
    }
}
