package vantage.engine.scene;

import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.math.DisjointSets;

/** A cloud thinned to a grid, and divided into the parts that touch. */
final class Lumps {
    /** In cells. The means of two cells that share a corner lie about this far apart. */
    private static final double REACH = 1.8;

    private static final int NEIGHBOURS = 14;

    final PointCloud cells;
    private final VoxelGrid grid;
    private final DisjointSets sets;

    Lumps(PointCloud points, double cell) {
        grid = new VoxelGrid(points.withNormals(null).withColours(null), cell);
        cells = grid.thinned();
        sets = new DisjointSets(cells.size());
        var tree = new KdTree(cells);
        var near = new Neighbours(NEIGHBOURS);
        for (int at = 0; at < cells.size(); at++) {
            tree.nearest(cells.x(at), cells.y(at), cells.z(at), (float) (REACH * cell), near);
            for (int rank = 0; rank < near.size(); rank++) {
                sets.join(at, near.point(rank));
            }
        }
    }

    /** The number of the lump that holds a point of the whole cloud. */
    int lumpOf(int point) {
        return sets.root(grid.cellOf(point));
    }

    /** The cells of each lump, by its number. */
    Map<Integer, PointCloud> byNumber() {
        Map<Integer, IntStream.Builder> members = new TreeMap<>();
        for (int at = 0; at < cells.size(); at++) {
            members.computeIfAbsent(sets.root(at), lump -> IntStream.builder()).add(at);
        }
        Map<Integer, PointCloud> lumps = new TreeMap<>();
        members.forEach((lump, its) -> lumps.put(lump, cells.select(its.build().toArray())));
        return lumps;
    }

    PointCloud largest() {
        return byNumber().values().stream()
                .max(Comparator.comparingInt(PointCloud::size))
                .orElse(cells);
    }
}
