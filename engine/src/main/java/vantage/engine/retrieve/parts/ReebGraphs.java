package vantage.engine.retrieve.parts;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jgrapht.Graphs;
import org.jgrapht.alg.shortestpath.IntVertexDijkstraShortestPath;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.Sitter;
import vantage.engine.retrieve.parts.ReebGraph.Part;
import vantage.engine.retrieve.sets.Rows;
import vantage.engine.retrieve.spectral.Net;
import vantage.engine.work.Workers;

/**
 * Topology matching by multiresolution Reeb graphs, of a function that says how far each point is from all the others along
 * the surface. Parts are matched from coarse to fine, and only within parts that were matched. Method: Hilaga, Shinagawa,
 * Kohmura and Kunii, 2001.
 *
 * <p>A description has a row for each part at each resolution, the coarsest first.
 */
public final class ReebGraphs implements Method {
    private static final int RESOLUTIONS = 6;
    private static final int BASES = 40;

    /** Of area against length, in the similarity of two parts. */
    private static final double AREA_WEIGHT = 0.5;

    private static final int PARENT = 0;
    private static final int RANGE = 1;

    /** Each is followed by a length. Those of all the parts at one resolution add up to 1. */
    private static final int AREA = 2;

    private static final int AREA_BESIDE = 4;

    @SuppressWarnings("ArrayRecordComponent") // never changed
    private record Branch(float[] row, List<Branch> children) {
        static Branch read(ByteBuffer description) {
            List<Branch> all = Stream.of(Rows.read(description))
                    .map(row -> new Branch(row, new ArrayList<>()))
                    .toList();
            all.stream()
                    .skip(1)
                    .forEach(
                            branch -> all.get((int) branch.row[PARENT]).children.add(branch));
            return all.get(0);
        }

        double shared(Branch other, int area) {
            return AREA_WEIGHT * Math.min(row[area], other.row[area])
                    + (1 - AREA_WEIGHT) * Math.min(row[area + 1], other.row[area + 1]);
        }

        /** The paper's measure of a match: little is lost by it, and much is shared by the parts beside the two. */
        double fit(Branch other) {
            return shared(other, AREA)
                    - (shared(this, AREA) + other.shared(other, AREA)) / 2
                    + shared(other, AREA_BESIDE);
        }

        /** With that of their descendants. The weightiest child chooses first. */
        double similarity(Branch other) {
            double sum = shared(other, AREA);
            List<Branch> free = new ArrayList<>(other.children);
            for (Branch child : children) {
                Optional<Branch> match = free.stream()
                        .filter(candidate -> candidate.row[RANGE] == child.row[RANGE])
                        .max(Comparator.comparingDouble(child::fit));
                match.ifPresent(free::remove);
                sum += match.map(child::similarity).orElse(0.0);
            }
            return sum;
        }
    }

    @Override
    public String name() {
        return "reeb-graphs";
    }

    @Override
    public Set<Kind> kinds() {
        return Set.of(Kind.MODEL);
    }

    @Override
    public byte[] describe(Mesh model, Workers workers) {
        return describe(Sitter.of(model, workers));
    }

    @Override
    public Index open(Entries entries) {
        return entries.measuredBy(Branch::read, (query, workers) -> {
            Branch sought = Branch.read(ByteBuffer.wrap(describe(query.sitter())));
            return model -> 1 - sought.similarity(model) / RESOLUTIONS;
        });
    }

    /**
     * The mean geodesic distance from each node to the surface, less the least, over the greatest. The surface is summed
     * up by bases, each as far as can be from those before it, and weighted by the area that is nearest to it.
     */
    static double[] remoteness(Net net) {
        var geodesics = new IntVertexDijkstraShortestPath<>(net.links());
        double[][] distances = new double[BASES][net.size()];
        int[] nearest = new int[net.size()];
        int next = greatest(net, net::area);
        for (int k = 0; k < BASES; k++) {
            int base = k;
            Arrays.setAll(distances[base], geodesics.getPaths(next)::getWeight);
            Arrays.setAll(
                    nearest, node -> distances[base][node] < distances[nearest[node]][node] ? base : nearest[node]);
            next = greatest(net, node -> distances[nearest[node]][node]);
        }
        double[] sums = new double[net.size()];
        for (int patch = 0; patch < net.size(); patch++) {
            for (int node = 0; node < net.size(); node++) {
                sums[node] += net.area(patch) * distances[nearest[patch]][node];
            }
        }
        DoubleSummaryStatistics all = Arrays.stream(sums).summaryStatistics();
        return Arrays.stream(sums)
                .map(sum -> (sum - all.getMin()) / all.getMax())
                .toArray();
    }

    private static int greatest(Net net, ToDoubleFunction<Integer> measure) {
        return net.links().vertexSet().stream()
                .max(Comparator.comparingDouble(measure))
                .orElseThrow();
    }

    private static byte[] describe(Sitter sitter) {
        var net = new Net(sitter.mesh());
        var spans = ReebGraph.Spans.of(net, remoteness(net));
        Map<Part, Integer> numbers = new HashMap<>();
        List<float[]> rows = new ArrayList<>();
        ReebGraph coarser = null;
        for (int resolution = 0; resolution < RESOLUTIONS; resolution++) {
            var reeb = new ReebGraph(net, spans, 1 << resolution);
            List<Part> parts = reeb.graph().vertexSet().stream()
                    .sorted(Comparator.comparingDouble(part -> -part.area))
                    .toList();
            double length = parts.stream().mapToDouble(Part::length).sum();
            for (Part part : parts) {
                int parent = coarser == null ? 0 : numbers.getOrDefault(coarser.partOf(part.node, part.range / 2), 0);
                numbers.put(part, rows.size());
                rows.add(row(parent, part, Graphs.neighborListOf(reeb.graph(), part), length));
            }
            coarser = reeb;
        }
        return Rows.toBytes(rows.toArray(float[][]::new));
    }

    private static float[] row(int parent, Part part, List<Part> beside, double wholeLength) {
        return new float[] {
            parent,
            part.range,
            (float) part.area,
            (float) (part.length() / wholeLength),
            (float) beside.stream().mapToDouble(other -> other.area).sum(),
            (float) (beside.stream().mapToDouble(Part::length).sum() / wholeLength)
        };
    }
}
