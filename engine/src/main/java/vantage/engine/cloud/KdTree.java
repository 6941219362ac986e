package vantage.engine.cloud;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vantage.engine.work.Workers;

/**
 * Finds the points of a cloud that lie nearest to a place, given as an offset from the cloud's origin. Any number of
 * threads may search at once.
 *
 * <p>Every node halves its points, so the tree needs no links: node n has the children 2n and 2n + 1. Coordinates are
 * copied into leaf order, so that a leaf is one run of memory.
 */
public final class KdTree {
    private static final int LEAF_SIZE = 16;
    private static final int AXIS_SAMPLE = 64;
    private static final int WORTH_SHARING = 8192;

    private final int[] points;
    private final float[] xyz;
    private final byte[] axes;
    private final float[] splits;

    public KdTree(PointCloud cloud) {
        this(cloud, null);
    }

    /** With workers, the halves of a large cloud are sorted at once. The tree is the same. */
    public KdTree(PointCloud cloud, @Nullable Workers workers) {
        int size = cloud.size();
        points = IntStream.range(0, size).toArray();
        xyz = cloud.offsets().clone();
        int nodes = 2 * Integer.highestOneBit(size / LEAF_SIZE + 1);
        axes = new byte[nodes];
        splits = new float[nodes];
        build(1, 0, size, workers);
    }

    /** Fills {@code found} with as many of the nearest points as it holds. */
    public void nearest(float x, float y, float z, Neighbours found) {
        nearest(x, y, z, Float.POSITIVE_INFINITY, found);
    }

    /** Fills {@code found} with the nearest points that are less than {@code reach} away. */
    public void nearest(float x, float y, float z, float reach, Neighbours found) {
        found.clear(reach * reach);
        search(1, 0, points.length, x, y, z, found);
    }

    /** The point in a slot. Halving the slots again and again gives runs of points that lie together. */
    int pointIn(int slot) {
        return points[slot];
    }

    float coordinate(int slot, int axis) {
        return xyz[3 * slot + axis];
    }

    /** Offers every point that may lie in the box of the candidates. False as soon as they are too many. */
    boolean gather(Candidates candidates) {
        return gather(1, 0, points.length, candidates);
    }

    private boolean gather(int node, int from, int to, Candidates candidates) {
        if (to - from <= LEAF_SIZE) {
            return candidates.offer(points, xyz, from, to);
        }
        int middle = (from + to) >>> 1;
        return (candidates.least(axes[node]) > splits[node] || gather(2 * node, from, middle, candidates))
                && (candidates.most(axes[node]) < splits[node] || gather(2 * node + 1, middle, to, candidates));
    }

    private void search(int node, int from, int to, float x, float y, float z, Neighbours found) {
        if (to - from <= LEAF_SIZE) {
            for (int slot = from; slot < to; slot++) {
                float dx = xyz[3 * slot] - x;
                float dy = xyz[3 * slot + 1] - y;
                float dz = xyz[3 * slot + 2] - z;
                float distanceSquared = dx * dx + dy * dy + dz * dz;
                if (distanceSquared < found.limitSquared()) {
                    found.add(points[slot], distanceSquared);
                }
            }
            return;
        }
        int middle = (from + to) >>> 1;
        int axis = axes[node];
        float beyond = (axis == 0 ? x : axis == 1 ? y : z) - splits[node];
        boolean low = beyond < 0;
        search(low ? 2 * node : 2 * node + 1, low ? from : middle, low ? middle : to, x, y, z, found);
        if (beyond * beyond < found.limitSquared()) {
            search(low ? 2 * node + 1 : 2 * node, low ? middle : from, low ? to : middle, x, y, z, found);
        }
    }

    private void build(int node, int from, int to, @Nullable Workers workers) {
        if (to - from <= LEAF_SIZE) {
            return;
        }
        int middle = (from + to) >>> 1;
        int axis = widestAxis(from, to);
        select(from, to - 1, middle, axis);
        axes[node] = (byte) axis;
        splits[node] = xyz[3 * middle + axis];
        if (workers != null && to - from > WORTH_SHARING) {
            workers.forEach(
                    2, half -> build(2 * node + half, half == 0 ? from : middle, half == 0 ? middle : to, workers));
        } else {
            build(2 * node, from, middle, null);
            build(2 * node + 1, middle, to, null);
        }
    }

    private int widestAxis(int from, int to) {
        int step = 1 + (to - from) / AXIS_SAMPLE;
        int widest = 0;
        float widestSpan = -1;
        for (int axis = 0; axis < 3; axis++) {
            float min = Float.POSITIVE_INFINITY;
            float max = Float.NEGATIVE_INFINITY;
            for (int slot = from; slot < to; slot += step) {
                min = Math.min(min, xyz[3 * slot + axis]);
                max = Math.max(max, xyz[3 * slot + axis]);
            }
            if (max - min > widestSpan) {
                widest = axis;
                widestSpan = max - min;
            }
        }
        return widest;
    }

    /** Hoare's selection, which stays quick when many coordinates are equal. */
    private void select(int first, int last, int wanted, int axis) {
        while (first < last) {
            float pivot = xyz[3 * wanted + axis];
            int low = first;
            int high = last;
            while (low <= high) {
                while (xyz[3 * low + axis] < pivot) {
                    low++;
                }
                while (xyz[3 * high + axis] > pivot) {
                    high--;
                }
                if (low <= high) {
                    swap(low++, high--);
                }
            }
            first = high < wanted ? low : first;
            last = wanted < low ? high : last;
        }
    }

    private void swap(int a, int b) {
        int point = points[a];
        points[a] = points[b];
        points[b] = point;
        for (int axis = 0; axis < 3; axis++) {
            float value = xyz[3 * a + axis];
            xyz[3 * a + axis] = xyz[3 * b + axis];
            xyz[3 * b + axis] = value;
        }
    }
}
