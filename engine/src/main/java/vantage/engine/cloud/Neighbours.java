package vantage.engine.cloud;

/** Room for the answer to a neighbour search, nearest first. Make one for each chunk of work, and reuse it. */
public final class Neighbours {
    private final int[] points;
    private final float[] distancesSquared;
    private int size;
    private float limitSquared;

    public Neighbours(int capacity) {
        points = new int[capacity];
        distancesSquared = new float[capacity];
    }

    public int size() {
        return size;
    }

    public int point(int rank) {
        return points[rank];
    }

    public float distanceSquared(int rank) {
        return distancesSquared[rank];
    }

    int capacity() {
        return points.length;
    }

    void clear(float reachSquared) {
        size = 0;
        limitSquared = reachSquared;
    }

    /** A point must be nearer than this to be worth adding. */
    float limitSquared() {
        return limitSquared;
    }

    void add(int point, float distanceSquared) {
        int rank = size < points.length ? size++ : size - 1;
        for (; rank > 0 && distancesSquared[rank - 1] > distanceSquared; rank--) {
            points[rank] = points[rank - 1];
            distancesSquared[rank] = distancesSquared[rank - 1];
        }
        points[rank] = point;
        distancesSquared[rank] = distanceSquared;
        if (size == points.length) {
            limitSquared = distancesSquared[size - 1];
        }
    }
}
