package vantage.engine.mesh;

import java.util.Arrays;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;

/**
 * Triangles over a cloud of vertices, wound anticlockwise as seen from outside. A vertex is <em>filled</em> where no
 * scan measured the surface, and a triangle is filled when any of its corners is.
 *
 * <p>A mesh never changes. It keeps the arrays that it is given, so their maker must let go of them.
 */
public final class Mesh {
    private final PointCloud vertices;
    private final int[] corners;
    private final boolean[] filled;

    /** Takes three vertex numbers for each triangle in turn. Nothing is marked as filled. */
    public Mesh(PointCloud vertices, int[] corners) {
        this(vertices, corners, new boolean[vertices.size()]);
    }

    public Mesh(PointCloud vertices, int[] corners, boolean[] filled) {
        if (corners.length % 3 != 0 || filled.length != vertices.size()) {
            throw new IllegalArgumentException("a triangle has three corners, and a vertex has one mark");
        }
        this.vertices = vertices;
        this.corners = corners;
        this.filled = filled;
    }

    public PointCloud vertices() {
        return vertices;
    }

    /** The same triangles and marks over vertices that were moved, coloured or given normals. */
    public Mesh withVertices(PointCloud changed) {
        return new Mesh(changed, corners, filled);
    }

    /** The same triangles, without the vertices that none of them uses. */
    public Mesh withoutLooseVertices() {
        int[] numbers = new int[vertices.size()];
        IntStream.of(corners).forEach(vertex -> numbers[vertex] = 1);
        int[] kept = IntStream.range(0, numbers.length)
                .filter(vertex -> numbers[vertex] > 0)
                .toArray();
        boolean[] marks = new boolean[kept.length];
        for (int vertex = 0; vertex < kept.length; vertex++) {
            numbers[kept[vertex]] = vertex;
            marks[vertex] = filled[kept[vertex]];
        }
        return new Mesh(
                vertices.select(kept),
                IntStream.of(corners).map(vertex -> numbers[vertex]).toArray(),
                marks);
    }

    /** The same triangles, wound the other way. */
    public Mesh insideOut() {
        int[] reversed = new int[corners.length];
        Arrays.setAll(reversed, at -> corner(at / 3, 2 - at % 3));
        return new Mesh(vertices.withNormals(null), reversed, filled);
    }

    public int triangleCount() {
        return corners.length / 3;
    }

    /** The vertex at corner 0, 1 or 2 of a triangle. */
    public int corner(int triangle, int corner) {
        return corners[3 * triangle + corner];
    }

    public boolean isFilled(int vertex) {
        return filled[vertex];
    }

    public boolean isTriangleFilled(int triangle) {
        return filled[corner(triangle, 0)] || filled[corner(triangle, 1)] || filled[corner(triangle, 2)];
    }

    /** A copy of the three vertex numbers of each triangle in turn. */
    public int[] corners() {
        return corners.clone();
    }

    /** The unit normal of a triangle, or zero if it has no area. */
    public Vec3 normal(int triangle) {
        return areaVector(triangle).unit();
    }

    public double area(int triangle) {
        return areaVector(triangle).length();
    }

    public double area() {
        double area = 0;
        for (int triangle = 0; triangle < triangleCount(); triangle++) {
            area += area(triangle);
        }
        return area;
    }

    /** The area of the triangles that are filled. */
    public double filledArea() {
        double area = 0;
        for (int triangle = 0; triangle < triangleCount(); triangle++) {
            area += isTriangleFilled(triangle) ? area(triangle) : 0;
        }
        return area;
    }

    /** The same mesh with a unit normal at each vertex: the mean of its triangles' by area, or zero if that is zero. */
    public Mesh withVertexNormals() {
        double[] sums = new double[3 * vertices.size()];
        for (int triangle = 0; triangle < triangleCount(); triangle++) {
            Vec3 share = areaVector(triangle);
            for (int corner = 0; corner < 3; corner++) {
                int at = 3 * corner(triangle, corner);
                sums[at] += share.x();
                sums[at + 1] += share.y();
                sums[at + 2] += share.z();
            }
        }
        float[] normals = new float[sums.length];
        for (int at = 0; at < sums.length; at += 3) {
            double length = new Vec3(sums[at], sums[at + 1], sums[at + 2]).length();
            for (int axis = 0; axis < 3 && length > 0; axis++) {
                normals[at + axis] = (float) (sums[at + axis] / length);
            }
        }
        return withVertices(vertices.withNormals(normals));
    }

    /** The normal of a triangle times its area. */
    public Vec3 areaVector(int triangle) {
        Vec3 first = vertices.offset(corner(triangle, 0));
        Vec3 second = vertices.offset(corner(triangle, 1));
        Vec3 third = vertices.offset(corner(triangle, 2));
        return second.minus(first).cross(third.minus(first)).times(0.5);
    }
}
