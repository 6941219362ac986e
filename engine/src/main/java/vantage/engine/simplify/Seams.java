package vantage.engine.simplify;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Adjacency;
import vantage.engine.mesh.Mesh;

/** Closes the cuts that modelling programs leave in a surface, whose two sides would otherwise drift apart. */
public final class Seams {
    private Seams() {}

    /** The same triangles in the same order, with their seams closed and with no vertex that none of them uses. */
    public static Mesh joined(Mesh mesh) {
        return closed(mesh, Adjacency.twins(mesh.corners(), mesh.vertices().size()))
                .orElse(mesh)
                .withoutLooseVertices();
    }

    /** Joins rim vertices that share a place and a mark. Empty when there are none. */
    static Optional<Mesh> closed(Mesh mesh, int[] twins) {
        record Place(Vec3 offset, boolean filled) {}
        int[] corners = mesh.corners();
        boolean[] onRim = new boolean[mesh.vertices().size()];
        for (int edge = 0; edge < corners.length; edge++) {
            onRim[corners[edge]] |= twins[edge] == Adjacency.NONE;
        }
        Map<Place, Integer> firstAt = new HashMap<>();
        boolean[] filled = new boolean[onRim.length];
        boolean changed = false;
        for (int edge = 0; edge < corners.length; edge++) {
            int vertex = corners[edge];
            filled[vertex] = mesh.isFilled(vertex);
            if (onRim[vertex]) {
                // Adding zero turns −0 into 0.
                var place = new Place(mesh.vertices().offset(vertex).plus(Vec3.ZERO), filled[vertex]);
                corners[edge] = firstAt.computeIfAbsent(place, unseen -> vertex);
                changed |= corners[edge] != vertex;
            }
        }
        return changed ? Optional.of(new Mesh(mesh.vertices(), corners, filled)) : Optional.empty();
    }
}
