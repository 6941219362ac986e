package vantage.engine.retrieve.curves;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import vantage.engine.cloud.KdTree;
import vantage.engine.cloud.Neighbours;
import vantage.engine.cloud.OrientedPoints;
import vantage.engine.cloud.PointCloud;
import vantage.engine.cloud.VoxelGrid;
import vantage.engine.math.Bounds;
import vantage.engine.math.Vec3;
import vantage.engine.retrieve.Wireframe;

/**
 * A wireframe as a graph of short steps, about the origin and within the ball of radius 1. Curves that pass close by each
 * other are joined there, whether or not their author made them meet.
 */
final class Wire {
    /** The side of the cells in which curves are joined. */
    private static final double CELL = 0.07;

    /** Steps are half a cell long, unless the wire is so long that there would be more than this many. */
    private static final int MOST_STEPS = 50_000;

    private static final int MOST_TANGENTS = 400;

    /** Evenly along the wire. In the place of a normal, each has the wire's direction. */
    final PointCloud tangents;

    final PointCloud nodes;
    private final Graph<Integer, DefaultWeightedEdge> graph = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);

    /** The wireframe must have some length. */
    Wire(Wireframe wireframe) {
        List<List<Vec3>> curves = normalised(wireframe.curves());
        double length = curves.stream().mapToDouble(Wire::length).sum();
        double step = Math.max(CELL / 2, length / MOST_STEPS);
        var steps = new OrientedPoints();
        var starts = new BitSet();
        int count = 0;
        for (List<Vec3> curve : curves) {
            starts.set(count);
            List<Vec3> even = evenly(curve, 2 + (int) (length(curve) / step));
            for (int k = 0; k < even.size(); k++, count++) {
                Vec3 ahead = even.get(Math.min(even.size() - 1, k + 1)).minus(even.get(Math.max(0, k - 1)));
                steps.add(even.get(k), ahead.unit());
            }
        }
        PointCloud all = steps.cloud().about(Vec3.ZERO);
        tangents = all.sample(MOST_TANGENTS);
        var cells = new VoxelGrid(all.withNormals(null), CELL);
        nodes = cells.thinned();
        IntStream.range(0, nodes.size()).forEach(graph::addVertex);
        IntStream.range(0, count).filter(k -> !starts.get(k)).forEach(k -> link(cells.cellOf(k - 1), cells.cellOf(k)));
        linkNeighbours();
    }

    /** So many places, evenly along the shortest path between two nodes. Where there is none, they are its two ends. */
    List<Vec3> path(int from, int to, int places) {
        var path = DijkstraShortestPath.findPathBetween(graph, from, to);
        return path == null || from == to
                ? List.of(nodes.offset(from), nodes.offset(to))
                : evenly(path.getVertexList().stream().map(nodes::offset).toList(), places);
    }

    /** Two curves may cross on the border between two cells. */
    private void linkNeighbours() {
        var tree = new KdTree(nodes);
        var near = new Neighbours(4);
        for (int node = 0; node < nodes.size(); node++) {
            tree.nearest(nodes.x(node), nodes.y(node), nodes.z(node), (float) CELL, near);
            for (int rank = 0; rank < near.size(); rank++) {
                link(node, near.point(rank));
            }
        }
    }

    private void link(int a, int b) {
        if (a != b && !graph.containsEdge(a, b)) {
            Graphs.addEdge(graph, a, b, nodes.offset(a).distanceTo(nodes.offset(b)));
        }
    }

    private static List<List<Vec3>> normalised(List<List<Vec3>> curves) {
        Bounds bounds = curves.stream()
                .flatMap(List::stream)
                .map(corner -> new Bounds(corner, corner))
                .reduce(Bounds::union)
                .orElseThrow();
        double radius = curves.stream()
                .flatMap(List::stream)
                .mapToDouble(bounds.centre()::distanceTo)
                .max()
                .orElseThrow();
        return curves.stream()
                .filter(curve -> length(curve) > 0)
                .map(curve -> curve.stream()
                        .map(corner -> corner.minus(bounds.centre()).times(1 / radius))
                        .toList())
                .toList();
    }

    static double length(List<Vec3> curve) {
        return IntStream.range(1, curve.size())
                .mapToDouble(k -> curve.get(k).distanceTo(curve.get(k - 1)))
                .sum();
    }

    /** Two or more places at equal distances along a curve, from one end to the other. */
    private static List<Vec3> evenly(List<Vec3> curve, int places) {
        double step = length(curve) / (places - 1);
        List<Vec3> even = new ArrayList<>();
        double passed = 0;
        for (int k = 1; k < curve.size(); k++) {
            Vec3 edge = curve.get(k).minus(curve.get(k - 1));
            while (even.size() < places - 1 && even.size() * step < passed + edge.length()) {
                even.add(curve.get(k - 1).plus(edge.unit().times(even.size() * step - passed)));
            }
            passed += edge.length();
        }
        even.add(curve.get(curve.size() - 1));
        return even;
    }
}
