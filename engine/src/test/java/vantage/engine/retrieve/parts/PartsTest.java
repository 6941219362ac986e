package vantage.engine.retrieve.parts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.GraphTests;
import org.jgrapht.alg.shortestpath.DijkstraShortestPath;
import org.jgrapht.graph.DefaultEdge;
import org.junit.jupiter.api.Test;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Sitter;
import vantage.engine.retrieve.spectral.Net;
import vantage.engine.retrieve.views.Posed;
import vantage.engine.retrieve.views.Pots;
import vantage.engine.work.Workers;

class PartsTest {
    @Test
    void theReebGraphOfATorusHasOneLoopAndThatOfABottleNone() {
        Graph<ReebGraph.Part, DefaultEdge> ring = fromOneEnd(Pots.torus(0.25)).graph();
        Graph<ReebGraph.Part, DefaultEdge> bottle = fromOneEnd(Pots.bottle()).graph();

        assertThat(GraphTests.isConnected(ring)).isTrue();
        assertThat(ring.edgeSet()).hasSameSizeAs(ring.vertexSet());
        assertThat(GraphTests.isTree(bottle)).isTrue();
        assertThat(ring.vertexSet().stream().mapToDouble(part -> part.area).sum())
                .isCloseTo(1, within(1e-9));
    }

    @Test
    void theEndsOfARodAreTwiceAsRemoteAsItsMiddle() {
        double[] remoteness = ReebGraphs.remoteness(new Net(Pots.thrown(z -> 0.03)));

        assertThat(remoteness[0]).isCloseTo(0.5, within(0.04));
        assertThat(remoteness[remoteness.length / 2]).isCloseTo(0, within(0.02));
    }

    @Test
    void clustersAreAsManyAsTheCrowdsAndLeaveOutStrays() {
        List<Vec3> points = Stream.of(9.0, 0.0, 3.0, 0.1, 3.2, 0.2, 3.1, 0.9, 2.9)
                .map(Vec3.X::times)
                .toList();

        assertThat(Clusters.of(points, 0.5, 1, 3))
                .extracting(cluster -> Math.round(100 * Clusters.centre(cluster).x()))
                .containsExactly(10L, 305L);
    }

    @Test
    void aHandleIsAPart() {
        try (var workers = new Workers(1)) {
            List<List<Vec3>> clusters = Partitions.clusters(Posed.of(Sitter.of(Pots.mug(), workers)));

            assertThat(clusters).anyMatch(cluster -> Clusters.centre(cluster).y() > 0.5);
        }
    }

    @Test
    void partsArePairedAtTheLeastCostAndNotGreedily() {
        double[][] costs = {{1, 2, 9}, {2, 8, 9}};

        assertThat(Partitions.pairedCost(2, 3, (a, b) -> costs[a][b])).isEqualTo(2);
        assertThat(Partitions.pairedCost(3, 2, (a, b) -> costs[b][a])).isEqualTo(2);
    }

    /** Of the geodesic distance from the first node, in eight ranges. */
    private static ReebGraph fromOneEnd(Mesh mesh) {
        var net = new Net(mesh);
        double[] distances = IntStream.range(0, net.size())
                .mapToDouble(new DijkstraShortestPath<>(net.links()).getPaths(0)::getWeight)
                .toArray();
        double furthest = Arrays.stream(distances).max().orElseThrow();
        Arrays.setAll(distances, node -> distances[node] / furthest);
        return new ReebGraph(net, ReebGraph.Spans.of(net, distances), 8);
    }
}
