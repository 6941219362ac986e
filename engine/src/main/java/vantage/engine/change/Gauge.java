package vantage.engine.change;

import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Adjacency;
import vantage.engine.mesh.Hit;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.TriangleTree;
import vantage.engine.work.Workers;

/** Tells how far a place stands out of a surface, or that the surface was not measured there and cannot tell. */
final class Gauge {
    /** The barycentric weight below which a place lies on the opposite edge. */
    private static final double ON_EDGE = 1e-5;

    /** The cosine below which two normals belong to opposite faces of a wall. */
    private static final double OPPOSED = -0.5;

    final Mesh mesh;
    final TriangleTree tree;
    private final boolean[] onRim;

    /** Triangles that meet must share their vertices. */
    Gauge(Mesh surface) {
        mesh = surface.withVertexNormals();
        tree = new TriangleTree(mesh);
        int[] corners = mesh.corners();
        int[] twins = Adjacency.twins(corners, mesh.vertices().size());
        onRim = new boolean[mesh.vertices().size()];
        for (int edge = 0; edge < twins.length; edge++) {
            if (twins[edge] == Adjacency.NONE) {
                onRim[corners[edge]] = true;
                onRim[corners[Adjacency.next(edge)]] = true;
            }
        }
    }

    /** The height of each place of another surface, which is brought into this one's frame. */
    double[] heights(PointCloud places, Pose thisFromPlaces, Workers workers) {
        double[] heights = new double[places.size()];
        workers.forEachChunk(places.size(), (from, to) -> {
            var hit = new Hit();
            for (int place = from; place < to; place++) {
                heights[place] = height(
                        thisFromPlaces.apply(places.position(place)), thisFromPlaces.rotate(places.normal(place)), hit);
            }
        });
        return heights;
    }

    /**
     * Positive outside, negative inside, and NaN beyond an open rim, over filled surface, and behind a wall whose near
     * face is missing. The nearest place is left in {@code hit}.
     */
    double height(Vec3 position, Vec3 normal, Hit hit) {
        Vec3 offset = position.minus(mesh.vertices().origin());
        if (!tree.closest(offset.x(), offset.y(), offset.z(), Double.POSITIVE_INFINITY, hit)
                || mesh.isTriangleFilled(hit.triangle())
                || isOnRim(hit)) {
            return Double.NaN;
        }
        Vec3 facing = facing(hit);
        boolean outside = offset.minus(hit.offsetOn(mesh)).dot(facing) >= 0;
        if (!outside && facing.dot(normal) < OPPOSED) {
            return Double.NaN;
        }
        return outside ? hit.distance() : -hit.distance();
    }

    /** On an edge or at a corner no one triangle's normal tells outside from inside, but the vertices' do. */
    Vec3 facing(Hit hit) {
        if (!isOnEdge(hit)) {
            return mesh.normal(hit.triangle());
        }
        Vec3 blend = Vec3.ZERO;
        for (int corner = 0; corner < 3; corner++) {
            blend = blend.plus(
                    mesh.vertices().normal(mesh.corner(hit.triangle(), corner)).times(hit.weight(corner)));
        }
        return blend.unit();
    }

    private static boolean isOnEdge(Hit hit) {
        return Math.min(hit.weight(0), Math.min(hit.weight(1), hit.weight(2))) < ON_EDGE;
    }

    private boolean isOnRim(Hit hit) {
        return isOnEdge(hit)
                && IntStream.range(0, 3)
                        .allMatch(corner -> hit.weight(corner) < ON_EDGE || onRim[mesh.corner(hit.triangle(), corner)]);
    }
}
