package vantage.engine.cloud;

import java.util.function.Supplier;
import vantage.engine.work.Workers;

/**
 * Finds the neighbours of every point of a cloud, several times faster than a search for each. Points that lie together
 * share one walk of the tree, for the {@link Candidates} within a guessed reach. A point for which the guess falls short
 * gets a search of its own, so the answers are exact.
 */
public final class AllNearest {
    private static final int GROUP = 32;
    private static final int TASK = 2048;
    /** The guess, as a multiple of the reach that one point of the group needs. */
    private static final float MARGIN = 1.3f;

    private final KdTree tree;
    private final float reach;
    private final Visitor visitor;
    private final Neighbours near;
    private final Candidates candidates;

    /** Hears of a point and its neighbours, itself among them. They are valid only during the call. */
    @FunctionalInterface
    public interface Visitor {
        void visit(int point, Neighbours near);
    }

    private AllNearest(KdTree tree, int most, float reach, Visitor visitor) {
        this.tree = tree;
        this.reach = reach;
        this.visitor = visitor;
        near = new Neighbours(most);
        candidates = new Candidates(16 * (most + GROUP));
    }

    /**
     * Visits each point, in no useful order, with up to {@code most} of the nearest that are less than {@code reach} away.
     * Each chunk of work takes a visitor of its own.
     */
    public static void forEachPoint(
            PointCloud cloud, int most, float reach, Workers workers, Supplier<Visitor> visitors) {
        var tree = new KdTree(cloud, workers);
        share(
                0,
                cloud.size(),
                workers,
                (from, to) -> new AllNearest(tree, most, reach, visitors.get()).visit(from, to));
    }

    private static void share(int from, int to, Workers workers, Workers.Chunk task) {
        int middle = (from + to) >>> 1;
        if (to - from > TASK) {
            workers.forEach(2, half -> share(half == 0 ? from : middle, half == 0 ? middle : to, workers, task));
        } else if (to > from) {
            task.run(from, to);
        }
    }

    private void visit(int from, int to) {
        int middle = (from + to) >>> 1;
        if (to - from > GROUP) {
            visit(from, middle);
            visit(middle, to);
            return;
        }
        search(middle);
        float guess = isFull() ? Math.min(reach, MARGIN * (float) Math.sqrt(near.limitSquared())) : reach;
        boolean gathered = candidates.gather(tree, from, to, guess);
        for (int slot = from; slot < to; slot++) {
            if (gathered) {
                candidates.nearest(tree.coordinate(slot, 0), tree.coordinate(slot, 1), tree.coordinate(slot, 2), near);
            }
            if (!gathered || (guess < reach && !isFull())) {
                search(slot);
            }
            visitor.visit(tree.pointIn(slot), near);
        }
    }

    private boolean isFull() {
        return near.size() == near.capacity();
    }

    private void search(int slot) {
        tree.nearest(tree.coordinate(slot, 0), tree.coordinate(slot, 1), tree.coordinate(slot, 2), reach, near);
    }
}
