package vantage.engine.retrieve.parts;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jgrapht.Graph;
import org.jgrapht.Graphs;
import org.jgrapht.alg.matching.KuhnMunkresMinimalWeightBipartitePerfectMatching;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import vantage.engine.clean.Survey;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.retrieve.Placing;
import vantage.engine.retrieve.Sitter;
import vantage.engine.retrieve.keypoint.Harris3D;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.retrieve.sets.VectorDistance;
import vantage.engine.retrieve.views.DepthBuffers;
import vantage.engine.retrieve.views.Posed;
import vantage.engine.retrieve.views.PosedMethod;
import vantage.engine.work.Workers;

/**
 * Data-aware partitioning: a descriptor of the whole, and one of each part in which Harris keypoints crowd. Parts are paired
 * off at the least cost. Method: Sipiran, Bustos and Schreck, 2013, with their linear matching.
 */
public final class Partitions extends PosedMethod {
    private static final int WHOLE_ACROSS = 64;
    private static final int PART_ACROSS = 24;
    private static final int MOST_PARTS = 4;
    private static final int SIDES = 14;
    private static final int KEYPOINTS = 24;

    /** Of the points among which they are sought, in root mean square radii: fine enough for a handle. */
    private static final double SPACING = 0.13;

    /** In radii of the model, as are the next two. */
    private static final double CLUSTER_RADIUS = 0.4;

    private static final double CLUSTER_GAP = 0.6;
    private static final double PART_MARGIN = 0.15;
    private static final int FEWEST_KEYPOINTS = 3;

    /** μ, the share of the distance that is between the wholes. */
    private static final double WHOLE_SHARE = 0.9;

    @Override
    public String name() {
        return "partitions";
    }

    /** The whole, and then its parts. A model in which no keypoints crowd is its own only part. */
    @Override
    protected float[][] vectors(Posed model, Workers workers) {
        List<Posed> parts =
                clusters(model).stream().map(cluster -> cut(model, cluster)).toList();
        return Stream.concat(
                        Stream.of(DepthBuffers.of(model, WHOLE_ACROSS)),
                        (parts.isEmpty() ? List.of(model) : parts)
                                .stream().map(part -> DepthBuffers.of(part, PART_ACROSS)))
                .toArray(float[][]::new);
    }

    @Override
    protected double distance(float[][] query, float[][] model) {
        return WHOLE_SHARE * VectorDistance.L1.between(query[0], model[0])
                + (1 - WHOLE_SHARE)
                        * pairedCost(
                                query.length - 1,
                                model.length - 1,
                                (a, b) -> VectorDistance.L1.between(query[a + 1], model[b + 1]));
    }

    /** The least mean cost at which each of the fewer parts can have a partner of its own. */
    static double pairedCost(int these, int those, ToDoubleBiFunction<Integer, Integer> cost) {
        int size = Math.max(these, those);
        Graph<Integer, DefaultWeightedEdge> pairs = new SimpleWeightedGraph<>(DefaultWeightedEdge.class);
        for (int a = 0; a < size; a++) {
            for (int b = 0; b < size; b++) {
                Graphs.addEdgeWithVertices(pairs, a, size + b, a < these && b < those ? cost.applyAsDouble(a, b) : 0);
            }
        }
        var matching = new KuhnMunkresMinimalWeightBipartitePerfectMatching<>(
                pairs, numbers(0, size), numbers(size, 2 * size));
        return matching.getMatching().getWeight() / Math.min(these, those);
    }

    /** The largest clusters of keypoints. The surface is taken from pictures, whose normals do not depend on the winding. */
    static List<List<Vec3>> clusters(Posed model) {
        var sitter = new Sitter(Placing.IN_PLACE, model.mesh(), Vec3.ZERO, 1);
        PointCloud surface = PointCloud.joined(IntStream.range(0, SIDES)
                .mapToObj(side -> sitter.picture(Sitter.direction(side, SIDES)).points())
                .toList());
        if (surface.size() < Survey.FEWEST_POINTS) {
            return List.of();
        }
        Piece piece = Piece.of(surface, SPACING);
        List<Vec3> keypoints = IntStream.of(new Harris3D().keypoints(piece))
                .limit(KEYPOINTS)
                .mapToObj(piece.points()::position)
                .toList();
        return Clusters.of(keypoints, CLUSTER_RADIUS, CLUSTER_GAP, FEWEST_KEYPOINTS).stream()
                .sorted(Comparator.comparingInt(cluster -> -cluster.size()))
                .limit(MOST_PARTS)
                .toList();
    }

    /** The triangles that reach into the ball round a cluster, scaled to it, and turned about z until it lies towards +y. */
    private static Posed cut(Posed model, List<Vec3> cluster) {
        Vec3 centre = Clusters.centre(cluster);
        double radius = PART_MARGIN
                + cluster.stream().mapToDouble(centre::distanceTo).max().orElseThrow();
        Pose turn = Pose.rotation(Vec3.Z, StrictMath.atan2(centre.x(), centre.y()));
        Mesh mesh = model.placed(Placing.uniform(turn.times(Pose.translation(centre.times(-1 / radius))), 1 / radius))
                .mesh();
        int[] corners = IntStream.range(0, mesh.triangleCount())
                .mapToObj(triangle ->
                        new int[] {mesh.corner(triangle, 0), mesh.corner(triangle, 1), mesh.corner(triangle, 2)})
                .filter(three -> IntStream.of(three)
                        .anyMatch(vertex -> mesh.vertices().offset(vertex).length() < 1))
                .flatMapToInt(IntStream::of)
                .toArray();
        return new Posed(new Mesh(mesh.vertices(), corners).withoutLooseVertices());
    }

    private static Set<Integer> numbers(int from, int to) {
        return IntStream.range(from, to).boxed().collect(Collectors.toSet());
    }
}
