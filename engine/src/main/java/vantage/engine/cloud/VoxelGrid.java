package vantage.engine.cloud;

import vantage.engine.math.Vec3;

/** Thins a cloud to the mean of its points in each cell of a grid. */
public final class VoxelGrid {
    private final PointCloud cloud;
    private final int[] cellOf;
    private final int[] counts;

    public VoxelGrid(PointCloud cloud, double cell) {
        if (!(cell > 0)) {
            throw new IllegalArgumentException("a cell must have a positive size, got " + cell);
        }
        this.cloud = cloud;
        cellOf = new int[cloud.size()];
        var table = new CellTable(cloud.size() / 8);
        int[] firstPoints = new int[cloud.size()];
        for (int point = 0; point < cloud.size(); point++) {
            long key = CellTable.key(
                    (long) Math.floor(cloud.x(point) / cell), (long) Math.floor(cloud.y(point) / cell), (long)
                            Math.floor(cloud.z(point) / cell));
            int known = table.size();
            int number = table.add(key);
            if (number == known) {
                firstPoints[number] = point;
            } else if (cloud.hasNormals() && cloud.cosine(point, firstPoints[number]) < 0) {
                number = table.add(~key);
            }
            cellOf[point] = number;
        }
        counts = new int[table.size()];
        for (int number : cellOf) {
            counts[number]++;
        }
    }

    /** Averages positions, normals and colours. A cell that holds both faces of a wall gives a point for each. */
    public static PointCloud thin(PointCloud cloud, double cell) {
        return new VoxelGrid(cloud, cell).thinned();
    }

    public PointCloud thinned() {
        return new PointCloud(cloud.origin(), means(cloud.offsets()))
                .withNormals(cloud.hasNormals() ? normals() : null)
                .withColours(cloud.hasColours() ? colours() : null);
    }

    /** The point of the thinned cloud that stands for this point of the whole one. */
    public int cellOf(int point) {
        return cellOf[point];
    }

    /** How many points a point of the thinned cloud stands for. */
    public int count(int cell) {
        return counts[cell];
    }

    private float[] normals() {
        float[] normals = means(cloud.normals());
        for (int at = 0; at < normals.length; at += 3) {
            new Vec3(normals[at], normals[at + 1], normals[at + 2]).unit().writeTo(normals, at / 3);
        }
        return normals;
    }

    private int[] colours() {
        long[] sums = new long[3 * counts.length];
        for (int point = 0; point < cellOf.length; point++) {
            for (int channel = 0; channel < 3; channel++) {
                sums[3 * cellOf[point] + channel] += (cloud.colour(point) >> (8 * channel)) & 255;
            }
        }
        int[] colours = new int[counts.length];
        for (int at = 0; at < sums.length; at++) {
            colours[at / 3] |= Math.round((float) ((double) sums[at] / counts[at / 3])) << (8 * (at % 3));
        }
        return colours;
    }

    private float[] means(float[] triples) {
        double[] sums = new double[3 * counts.length];
        for (int point = 0; point < cellOf.length; point++) {
            int at = 3 * cellOf[point];
            sums[at] += triples[3 * point];
            sums[at + 1] += triples[3 * point + 1];
            sums[at + 2] += triples[3 * point + 2];
        }
        float[] means = new float[sums.length];
        for (int at = 0; at < means.length; at++) {
            means[at] = (float) (sums[at] / counts[at / 3]);
        }
        return means;
    }
}
