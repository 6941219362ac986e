package vantage.engine.cloud;

import vantage.engine.work.Workers;

/** The nearest other points of every point in a cloud, nearest first: one search that many measures can share. */
public final class Neighbourhoods {
    private final PointCloud cloud;
    private final int size;
    private final int[] neighbours;

    /** Each point gets {@code wanted} neighbours, or all the others in a cloud too small for that. */
    public Neighbourhoods(PointCloud cloud, int wanted, Workers workers) {
        this.cloud = cloud;
        size = Math.max(0, Math.min(wanted, cloud.size() - 1));
        neighbours = new int[Math.multiplyExact(size, cloud.size())];
        AllNearest.forEachPoint(cloud, size + 1, Float.POSITIVE_INFINITY, workers, () -> this::keep);
    }

    /** How many neighbours each point has. */
    public int size() {
        return size;
    }

    public int neighbour(int point, int rank) {
        return neighbours[point * size + rank];
    }

    public double distance(int point, int rank) {
        int other = neighbour(point, rank);
        double dx = cloud.x(other) - cloud.x(point);
        double dy = cloud.y(other) - cloud.y(point);
        double dz = cloud.z(other) - cloud.z(point);
        return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }

    private void keep(int point, Neighbours near) {
        for (int rank = 0, kept = 0; kept < size; rank++) {
            if (near.point(rank) != point) {
                neighbours[point * size + kept++] = near.point(rank);
            }
        }
    }
}
