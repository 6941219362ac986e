package vantage.engine.retrieve.parts;

import java.util.Map;
import java.util.TreeMap;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleGraph;
import vantage.engine.math.DisjointSets;
import vantage.engine.retrieve.spectral.Net;

/**
 * The Reeb graph of a function on a surface, at one resolution. The function's values, from 0 to 1, are cut into equal
 * ranges. Each connected part of the surface within one range is a vertex, and parts that touch are joined.
 *
 * <p>A node of the net stands for a patch, whose values reach half way to its neighbours'. The patch is cut into a slice
 * for each range that it reaches, as the paper cuts triangles.
 */
final class ReebGraph {
    private final int ranges;
    private final DisjointSets slices;
    private final Map<Integer, Part> parts = new TreeMap<>();
    private final Graph<Part, DefaultEdge> graph = new SimpleGraph<>(DefaultEdge.class);

    /** A vertex of the graph. */
    static final class Part {
        final int range;

        /** One of the nodes that it has a slice of. */
        final int node;

        double area;
        private double low = 1;
        private double high;

        private Part(int range, int node) {
            this.range = range;
            this.node = node;
        }

        /** The span of the function's values on it. */
        double length() {
            return high - low;
        }
    }

    /** The values of the function on each node's patch. */
    @SuppressWarnings("ArrayRecordComponent") // never changed
    record Spans(double[] lows, double[] highs) {
        /** Takes a value from 0 to 1 for each node. */
        static Spans of(Net net, double[] values) {
            var spans = new Spans(values.clone(), values.clone());
            for (int node = 0; node < values.length; node++) {
                for (int other : Graphs.neighborListOf(net.links(), node)) {
                    spans.lows[node] = Math.min(spans.lows[node], (values[node] + values[other]) / 2);
                    spans.highs[node] = Math.max(spans.highs[node], (values[node] + values[other]) / 2);
                }
            }
            return spans;
        }
    }

    ReebGraph(Net net, Spans spans, int ranges) {
        this.ranges = ranges;
        slices = new DisjointSets(net.size() * ranges);
        for (DefaultWeightedEdge link : net.links().edgeSet()) {
            int a = net.links().getEdgeSource(link);
            int b = net.links().getEdgeTarget(link);
            int last = rangeOf(Math.min(spans.highs[a], spans.highs[b]));
            for (int range = rangeOf(Math.max(spans.lows[a], spans.lows[b])); range <= last; range++) {
                slices.join(a * ranges + range, b * ranges + range);
            }
        }
        for (int node = 0; node < net.size(); node++) {
            slice(node, net.area(node), spans.lows[node], spans.highs[node]);
        }
    }

    Graph<Part, DefaultEdge> graph() {
        return graph;
    }

    /** The part that holds the slice of a node in a range, which the node must reach. */
    Part partOf(int node, int range) {
        return parts.computeIfAbsent(slices.root(node * ranges + range), root -> new Part(range, node));
    }

    private void slice(int node, double area, double low, double high) {
        for (int range = rangeOf(low); range <= rangeOf(high); range++) {
            Part part = partOf(node, range);
            double from = Math.max(low, (double) range / ranges);
            double to = Math.min(high, (range + 1.0) / ranges);
            part.area += high > low ? area * (to - from) / (high - low) : area;
            part.low = Math.min(part.low, from);
            part.high = Math.max(part.high, to);
            graph.addVertex(part);
            if (range > rangeOf(low)) {
                graph.addEdge(partOf(node, range - 1), part);
            }
        }
    }

    private int rangeOf(double value) {
        return Math.min(ranges - 1, (int) (value * ranges));
    }
}
