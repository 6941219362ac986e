package vantage.engine.retrieve.spectral;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.connectivity.ConnectivityInspector;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.AreaSample;
import vantage.engine.mesh.Mesh;

/**
 * A small, even and connected stand-in for a surface: nodes, each linked to those near it. It is made from points on the
 * triangles, so it is the same for a soup, a mesh in pieces and a mesh that is badly wound. The two faces of a thin wall
 * become one sheet. Its area is 1, so it is also the same at any scale.
 */
public final class Net {
    private static final int NODES = 500;
    private static final int SAMPLES = 6000;

    /** The standard deviation of the Gaussian that joins nodes, in least distances between them. */
    private static final double BLUR = 0.9;

    /** In standard deviations. */
    private static final double LONGEST_LINK = 3;

    private final Graph<Integer, DefaultWeightedEdge> links = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
    private final double[] areas = new double[NODES];
    private final double blur;

    /** The mesh must have some area. */
    public Net(Mesh mesh) {
        Cells cells = Cells.of(AreaSample.of(mesh, SAMPLES).places(), NODES);
        double sigma = BLUR * cells.radius();
        // Numbering from end to end keeps linked nodes close in number, and so keeps a Cholesky factor sparse.
        List<Vec3> nodes = cells.centres().stream()
                .sorted(Comparator.comparingDouble(Vec3::z))
                .toList();
        IntStream.range(0, NODES).forEach(links::addVertex);
        for (int a = 0; a < NODES; a++) {
            double crowd = 0;
            for (int b = 0; b < NODES; b++) {
                double length = nodes.get(a).distanceTo(nodes.get(b));
                if (length < LONGEST_LINK * sigma) {
                    crowd += gaussian(length / sigma);
                    if (b < a) {
                        Graphs.addEdge(links, a, b, length);
                    }
                }
            }
            areas[a] = 2 * Math.PI * sigma * sigma / crowd;
        }
        bridge(nodes, 2 * sigma);
        double area = Arrays.stream(areas).sum();
        double size = Math.sqrt(area);
        Arrays.setAll(areas, node -> areas[node] / area);
        links.edgeSet().forEach(link -> links.setEdgeWeight(link, links.getEdgeWeight(link) / size));
        blur = sigma / size;
    }

    public int size() {
        return NODES;
    }

    /** The share of the surface that a node stands for. */
    public double area(int node) {
        return areas[node];
    }

    /** Weighted by their lengths. Not to be changed. */
    public Graph<Integer, DefaultWeightedEdge> links() {
        return links;
    }

    /** How well a link carries heat, but for a factor that all share (Belkin, Sun and Wang, 2009). */
    double conductance(DefaultWeightedEdge link) {
        return areas[links.getEdgeSource(link)]
                * areas[links.getEdgeTarget(link)]
                * gaussian(links.getEdgeWeight(link) / blur);
    }

    /** Joins the pieces where they are nearest, by links of that length, as if they touched there. */
    private void bridge(List<Vec3> nodes, double length) {
        Set<Integer> joined = new ConnectivityInspector<>(links).connectedSetOf(0);
        while (joined.size() < NODES) {
            int[] inside = IntStream.range(0, NODES).filter(joined::contains).toArray();
            int from = 0;
            int to = 0;
            double least = Double.POSITIVE_INFINITY;
            for (int outside = 0; outside < NODES; outside++) {
                for (int node : joined.contains(outside) ? new int[0] : inside) {
                    double gap = nodes.get(node).distanceTo(nodes.get(outside));
                    if (gap < least) {
                        least = gap;
                        from = node;
                        to = outside;
                    }
                }
            }
            Graphs.addEdge(links, from, to, length);
            joined = new ConnectivityInspector<>(links).connectedSetOf(0);
        }
    }

    private static double gaussian(double deviations) {
        return StrictMath.exp(-deviations * deviations / 2);
    }
}
