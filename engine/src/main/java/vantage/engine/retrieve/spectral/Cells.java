package vantage.engine.retrieve.spectral;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;

/**
 * Points shared among cells of about one size, whatever their pose. Each seed is the point furthest from the seeds before it
 * (González, 1985), and a cell holds the points that are nearest to its seed.
 *
 * @param centres the mean of each cell's points
 * @param radius no point is further from its seed, and no two seeds are nearer
 */
record Cells(List<Vec3> centres, double radius) {
    static Cells of(PointCloud points, int count) {
        float[] squares = new float[points.size()];
        Arrays.fill(squares, Float.POSITIVE_INFINITY);
        int[] cells = new int[points.size()];
        int seed = 0;
        for (int cell = 0; cell < count; cell++) {
            seed = claim(points, seed, cell, cells, squares);
        }
        Vec3[] sums = new Vec3[count];
        Arrays.fill(sums, Vec3.ZERO);
        int[] sizes = new int[count];
        for (int point = 0; point < cells.length; point++) {
            sums[cells[point]] = sums[cells[point]].plus(points.offset(point));
            sizes[cells[point]]++;
        }
        return new Cells(
                IntStream.range(0, count)
                        .mapToObj(cell -> sums[cell].times(1.0 / Math.max(1, sizes[cell])))
                        .toList(),
                Math.sqrt(squares[seed]));
    }

    /** Gives a new cell the points that are nearest to its seed, and names the next seed. */
    private static int claim(PointCloud points, int seed, int cell, int[] cells, float[] squares) {
        int furthest = 0;
        for (int point = 0; point < cells.length; point++) {
            float x = points.x(point) - points.x(seed);
            float y = points.y(point) - points.y(seed);
            float z = points.z(point) - points.z(seed);
            float square = x * x + y * y + z * z;
            if (square < squares[point]) {
                squares[point] = square;
                cells[point] = cell;
            }
            if (squares[point] > squares[furthest]) {
                furthest = point;
            }
        }
        return furthest;
    }
}
