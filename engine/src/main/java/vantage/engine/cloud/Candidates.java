package vantage.engine.cloud;

import java.util.Arrays;

/**
 * The points within reach of a small group, laid out so that each of the group can pick its neighbours quickly. Whether a
 * point is near is a toss-up that a processor cannot predict, so these loops count by sign bits and do not branch.
 */
final class Candidates {
    /** On a surface, squared distances are spread evenly, so this many buckets nearly sort them. */
    private static final int BUCKETS = 64;

    private final float[] least = new float[3];
    private final float[] most = new float[3];
    private final int[] points;
    private final float[] xs;
    private final float[] ys;
    private final float[] zs;
    private final float[] distancesSquared;
    private final int[] inReach;
    private final int[] sorted;
    private final int[] starts = new int[BUCKETS + 2];
    private int size;
    private float reachSquared;

    Candidates(int capacity) {
        points = new int[capacity];
        xs = new float[capacity];
        ys = new float[capacity];
        zs = new float[capacity];
        distancesSquared = new float[capacity];
        inReach = new int[capacity];
        sorted = new int[capacity];
    }

    /** Takes all points within reach of these slots of a tree. False if they are too many, or the reach is of no use. */
    boolean gather(KdTree tree, int from, int to, float reach) {
        for (int axis = 0; axis < 3; axis++) {
            float low = tree.coordinate(from, axis);
            float high = low;
            for (int slot = from + 1; slot < to; slot++) {
                low = Math.min(low, tree.coordinate(slot, axis));
                high = Math.max(high, tree.coordinate(slot, axis));
            }
            least[axis] = Math.nextDown(low - reach);
            most[axis] = Math.nextUp(high + reach);
        }
        size = 0;
        reachSquared = reach * reach;
        return Float.isFinite(reachSquared) && Float.isFinite(BUCKETS / reachSquared) && tree.gather(this);
    }

    float least(int axis) {
        return least[axis];
    }

    float most(int axis) {
        return most[axis];
    }

    /** Keeps those of a leaf's points that lie in the box. False if there may be no room for them. */
    boolean offer(int[] leafPoints, float[] xyz, int from, int to) {
        if (size + to - from > points.length) {
            return false;
        }
        int count = size;
        for (int slot = from; slot < to; slot++) {
            points[count] = leafPoints[slot];
            xs[count] = xyz[3 * slot];
            ys[count] = xyz[3 * slot + 1];
            zs[count] = xyz[3 * slot + 2];
            count += isInside(xs[count], 0) & isInside(ys[count], 1) & isInside(zs[count], 2);
        }
        size = count;
        return true;
    }

    /** Fills {@code found} with the nearest that are within reach of a point of the group. */
    void nearest(float x, float y, float z, Neighbours found) {
        for (int k = 0; k < size; k++) {
            float dx = xs[k] - x;
            float dy = ys[k] - y;
            float dz = zs[k] - z;
            distancesSquared[k] = dx * dx + dy * dy + dz * dz;
        }
        int count = 0;
        for (int k = 0; k < size; k++) {
            inReach[count] = k;
            count += isNegative(distancesSquared[k] - reachSquared);
        }
        sortRoughly(count);
        found.clear(reachSquared);
        for (int rank = 0; rank < count; rank++) {
            if (distancesSquared[sorted[rank]] < found.limitSquared()) {
                found.add(points[sorted[rank]], distancesSquared[sorted[rank]]);
            }
        }
    }

    private void sortRoughly(int count) {
        float scale = BUCKETS / reachSquared;
        Arrays.fill(starts, 0);
        for (int k = 0; k < count; k++) {
            starts[1 + (int) (distancesSquared[inReach[k]] * scale)]++;
        }
        for (int bucket = 1, sum = 0; bucket <= BUCKETS; bucket++) {
            sum += starts[bucket];
            starts[bucket] = sum;
        }
        for (int k = 0; k < count; k++) {
            sorted[starts[(int) (distancesSquared[inReach[k]] * scale)]++] = inReach[k];
        }
    }

    private int isInside(float coordinate, int axis) {
        return isNegative(least[axis] - coordinate) & isNegative(coordinate - most[axis]);
    }

    private static int isNegative(float value) {
        return Float.floatToRawIntBits(value) >>> 31;
    }
}
