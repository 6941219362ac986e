package vantage.engine.render;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import vantage.engine.image.TriangleRaster;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;

/** The nearest triangle at each pixel, as a camera or a lamp sees a mesh. */
final class DepthBuffer {
    static final int EMPTY = -1;

    private final Mesh mesh;
    private final int width;
    private final float[] projected;
    private final float[] nearness;
    private final int[] triangles;

    /** The projection gives a column, a row, and a value that is greater for what is nearer. */
    DepthBuffer(Mesh mesh, UnaryOperator<Vec3> projection, int width, int height) {
        this.mesh = mesh;
        this.width = width;
        projected = new float[3 * mesh.vertices().size()];
        for (int vertex = 0; vertex < mesh.vertices().size(); vertex++) {
            projection.apply(mesh.vertices().offset(vertex)).writeTo(projected, vertex);
        }
        nearness = new float[width * height];
        triangles = new int[width * height];
        Arrays.fill(nearness, Float.NEGATIVE_INFINITY);
        Arrays.fill(triangles, EMPTY);
        var raster = new TriangleRaster(width, height);
        double[] weights = new double[3];
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            if (!slipsBetweenPixels(triangle, 0) && !slipsBetweenPixels(triangle, 1)) {
                draw(triangle, raster, weights);
            }
        }
    }

    int triangle(int column, int row) {
        return triangles[row * width + column];
    }

    /** The nearness of every pixel, row by row. */
    float[] nearness() {
        return nearness;
    }

    /** Writes the barycentric weights, on the object, of the place seen at a pixel through a camera. */
    void weigh(int column, int row, TriangleRaster raster, double[] weights) {
        int triangle = triangle(column, row);
        lay(triangle, raster);
        raster.weigh(column + 0.5, row + 0.5, weights);
        double scale = 1 / nearnessAt(triangle, weights);
        for (int corner = 0; corner < 3; corner++) {
            weights[corner] *= projected[3 * mesh.corner(triangle, corner) + 2] * scale;
        }
    }

    private void draw(int triangle, TriangleRaster raster, double[] weights) {
        lay(triangle, raster);
        raster.scan(0, (row, from, to) -> {
            for (int column = from; column < to; column++) {
                raster.weigh(column + 0.5, row + 0.5, weights);
                float near = (float) nearnessAt(triangle, weights);
                if (near > nearness[row * width + column]) {
                    nearness[row * width + column] = near;
                    triangles[row * width + column] = triangle;
                }
            }
        });
    }

    /** Most triangles do, in a lamp's small picture. */
    private boolean slipsBetweenPixels(int triangle, int axis) {
        int a = (int) (projected[3 * mesh.corner(triangle, 0) + axis] + 0.5);
        int b = (int) (projected[3 * mesh.corner(triangle, 1) + axis] + 0.5);
        int c = (int) (projected[3 * mesh.corner(triangle, 2) + axis] + 0.5);
        return ((a ^ b) | (a ^ c)) == 0;
    }

    private void lay(int triangle, TriangleRaster raster) {
        for (int corner = 0; corner < 3; corner++) {
            int at = 3 * mesh.corner(triangle, corner);
            raster.setCorner(corner, projected[at], projected[at + 1]);
        }
    }

    private double nearnessAt(int triangle, double[] weights) {
        return weights[0] * projected[3 * mesh.corner(triangle, 0) + 2]
                + weights[1] * projected[3 * mesh.corner(triangle, 1) + 2]
                + weights[2] * projected[3 * mesh.corner(triangle, 2) + 2];
    }
}
