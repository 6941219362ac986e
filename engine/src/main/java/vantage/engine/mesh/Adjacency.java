package vantage.engine.mesh;

/**
 * The triangles round each vertex. They are listed as <em>half-edges</em>: half-edge {@code 3t + k} leaves corner k of
 * triangle t for the next corner.
 *
 * <pre>{@code
 * for (int slot = adjacency.start(vertex); slot < adjacency.end(vertex); slot++) {
 *     int triangle = adjacency.halfEdge(slot) / 3;
 * }
 * }</pre>
 */
public final class Adjacency {
    /** Stands for the twin of a half-edge that has none. */
    public static final int NONE = -1;

    private final int[] starts;
    private final int[] halfEdges;

    public Adjacency(Mesh mesh) {
        this(mesh.corners(), 3 * mesh.triangleCount(), mesh.vertices().size());
    }

    /** Indexes the first {@code cornerCount} corners. */
    public Adjacency(int[] corners, int cornerCount, int vertexCount) {
        starts = new int[vertexCount + 2];
        halfEdges = new int[cornerCount];
        for (int edge = 0; edge < cornerCount; edge++) {
            starts[corners[edge] + 2]++;
        }
        for (int vertex = 2; vertex < starts.length; vertex++) {
            starts[vertex] += starts[vertex - 1];
        }
        for (int edge = 0; edge < cornerCount; edge++) {
            halfEdges[starts[corners[edge] + 1]++] = edge;
        }
    }

    /** The half-edge that follows this one round its triangle. */
    public static int next(int halfEdge) {
        // Arithmetic rather than a choice, which the processor would guess wrongly one time in three.
        return halfEdge + 1 - 3 * ((halfEdge % 3) >> 1);
    }

    public static int previous(int halfEdge) {
        return halfEdge + 2 - 3 * ((halfEdge % 3 + 1) >> 1);
    }

    /**
     * For each half-edge, the one that runs the other way between the same vertices. It is {@link #NONE} on a rim, and
     * where an edge has more than two triangles or two that disagree about which side is outside.
     */
    public static int[] twins(int[] corners, int vertexCount) {
        var adjacency = new Adjacency(corners, corners.length, vertexCount);
        int[] twins = new int[corners.length];
        int[] arrivals = new int[vertexCount];
        int[] uses = new int[vertexCount];
        for (int vertex = 0; vertex < vertexCount; vertex++) {
            adjacency.pairRound(vertex, corners, twins, arrivals, uses);
        }
        return twins;
    }

    public int start(int vertex) {
        return starts[vertex];
    }

    public int end(int vertex) {
        return starts[vertex + 1];
    }

    public int halfEdge(int slot) {
        return halfEdges[slot];
    }

    /** Tallies by neighbour, so that a vertex with very many triangles costs no more for each than any other. */
    private void pairRound(int vertex, int[] corners, int[] twins, int[] arrivals, int[] uses) {
        for (int slot = start(vertex); slot < end(vertex); slot++) {
            arrivals[corners[next(halfEdges[slot])]] = NONE;
            uses[corners[next(halfEdges[slot])]] = 0;
        }
        for (int slot = start(vertex); slot < end(vertex); slot++) {
            int arriving = previous(halfEdges[slot]);
            arrivals[corners[arriving]] = arriving;
            uses[corners[arriving]]++;
            uses[corners[next(halfEdges[slot])]]++;
        }
        for (int slot = start(vertex); slot < end(vertex); slot++) {
            int neighbour = corners[next(halfEdges[slot])];
            twins[halfEdges[slot]] = uses[neighbour] == 2 && neighbour != vertex ? arrivals[neighbour] : NONE;
        }
    }
}
