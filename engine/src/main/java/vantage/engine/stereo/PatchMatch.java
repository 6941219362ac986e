package vantage.engine.stereo;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import vantage.engine.work.Workers;

/**
 * Finds for each cell of a grid the plane on which its plate looks most like the others (PatchMatch Stereo: Bleyer,
 * Rhemann and Rother, 2011). Good planes spread along rows and along columns in turn, and are jiggled as they go. No
 * line reads another during a sweep, so the result does not depend on the number of threads.
 */
final class PatchMatch {
    /** So many lines are swept side by side, to keep a sweep down the columns within the processor's cache. */
    private static final int BAND = 16;

    /** The cosine of 80°: a plane nearer to edge-on shows too little to match. */
    private static final float GRAZING = 0.17f;

    /** The tangent of the steepest slant that is guessed at random. */
    private static final float STEEPEST_GUESS = 1.5f;

    /** A cell that costs less than this has found its surface, and makes no more wild guesses. */
    private static final float SETTLED = 0.15f;

    final Plate own;
    final List<Plate> others;
    final int stride;
    final Grid grid;

    /** Three numbers for each cell, as {@link Window} takes them; all 0 where none has been found. */
    final float[] planes;

    /** The change of nearness that moves a point by about one pixel in the other plates. */
    final float pixel;

    private final float[] costs;
    private final float nearest;

    /** Looks at every {@code stride}th pixel, for surface between {@code nearestDepth} and infinity. */
    PatchMatch(Plate own, List<Plate> others, int stride, double nearestDepth) {
        this.own = own;
        this.others = others;
        this.stride = stride;
        grid = own.grid().every(stride);
        planes = new float[3 * grid.size()];
        costs = new float[grid.size()];
        Arrays.fill(costs, Window.UNLIKE);
        nearest = (float) (1 / nearestDepth);
        pixel = (float) (others.size()
                / others.stream()
                        .mapToDouble(other ->
                                other.grid().focal() * other.grid().eye().distanceTo(grid.eye()))
                        .sum());
    }

    /** Searches with no knowledge but the planes that were {@linkplain #suggest suggested}. */
    void search(int sweeps, Workers workers) {
        for (int sweep = 0; sweep < sweeps; sweep++) {
            sweep(sweep, true, workers);
        }
    }

    /** Starts from the planes of plates half the size, and sweeps once in each direction. */
    void refine(PatchMatch coarser, Workers workers) {
        for (int cell = 0; cell < grid.size(); cell++) {
            int parent = cell / grid.width() / 2 * coarser.grid.width() + cell % grid.width() / 2;
            System.arraycopy(coarser.planes, 3 * parent, planes, 3 * cell, 3);
        }
        for (int sweep = 0; sweep < 4; sweep++) {
            sweep(sweep, false, workers);
        }
    }

    /** Has the search start from a plane that faces the camera at this depth. */
    void suggest(int cell, double depth) {
        planes[3 * cell + 2] = (float) (1 / depth);
    }

    /** Rightwards, downwards, leftwards and upwards, by the sweep's number. */
    private void sweep(int sweep, boolean wild, Workers workers) {
        boolean alongRows = sweep % 2 == 0;
        boolean backwards = sweep % 4 >= 2;
        int lines = alongRows ? grid.height() : grid.width();
        int length = alongRows ? grid.width() : grid.height();
        int step = (alongRows ? 1 : grid.width()) * (backwards ? -1 : 1);
        workers.forEach((lines + BAND - 1) / BAND, band -> {
            var visitor = new Visitor(new SplittableRandom(((long) sweep << 32) + band), sweep, wild);
            for (int k = 0; k < length; k++) {
                int along = backwards ? length - 1 - k : k;
                for (int line = band * BAND; line < Math.min(lines, (band + 1) * BAND); line++) {
                    visitor.visit(alongRows ? along : line, alongRows ? line : along, k == 0 ? 0 : step);
                }
            }
        });
    }

    /** One band's share of one sweep. */
    private final class Visitor {
        private final Window window = new Window(own, others, Window.SPARSE);
        private final SplittableRandom random;
        private final boolean first;
        private final boolean wild;

        /** How far a plane is jiggled, as a share of a pixel and of a slant of 45°. */
        private final float vigour;

        private int cell;

        Visitor(SplittableRandom random, int sweep, boolean wild) {
            this.random = random;
            this.wild = wild;
            first = sweep == 0;
            vigour = (wild ? 2f : 1f) / (1 + sweep / 2f);
        }

        void visit(int column, int row, int step) {
            cell = row * grid.width() + column;
            if (!window.moveTo(column * stride, row * stride)) {
                return;
            }
            if (first) {
                tryPlaneOf(cell);
            }
            if (!Arrays.equals(planes, 3 * cell, 3 * cell + 3, planes, 3 * (cell - step), 3 * (cell - step) + 3)) {
                tryPlaneOf(cell - step);
            }
            if (wild && costs[cell] > SETTLED) {
                float nearness = nearest * random.nextFloat();
                tryAt(nearness, STEEPEST_GUESS * nearness * either(), STEEPEST_GUESS * nearness * either());
            }
            if (costs[cell] < Window.UNLIKE) {
                jiggle();
            }
        }

        private void jiggle() {
            float a = planes[3 * cell];
            float b = planes[3 * cell + 1];
            float nearness = a * window.slopeX() + b * window.slopeY() + planes[3 * cell + 2];
            float reach = vigour * random.nextFloat();
            tryAt(
                    nearness + reach * pixel * either(),
                    a + reach * nearness * either(),
                    b + reach * nearness * either());
        }

        private void tryPlaneOf(int other) {
            tryPlane(planes[3 * other], planes[3 * other + 1], planes[3 * other + 2]);
        }

        private void tryAt(float nearness, float a, float b) {
            tryPlane(a, b, nearness - a * window.slopeX() - b * window.slopeY());
        }

        private void tryPlane(float a, float b, float c) {
            float x = window.slopeX();
            float y = window.slopeY();
            float nearness = a * x + b * y + c;
            if (nearness <= 0
                    || nearness > nearest
                    || nearness * nearness < GRAZING * GRAZING * (a * a + b * b + c * c) * (x * x + y * y + 1)) {
                return;
            }
            float cost = window.cost(a, b, c);
            if (cost < costs[cell]) {
                costs[cell] = cost;
                planes[3 * cell] = a;
                planes[3 * cell + 1] = b;
                planes[3 * cell + 2] = c;
            }
        }

        private float either() {
            return 2 * random.nextFloat() - 1;
        }
    }
}
