package vantage.engine.retrieve;

import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;

/** The nearest triangle at each pixel of a small picture, in which most triangles cover one pixel or none. */
final class Raster {
    /** Lets a pixel on an edge belong to both triangles rather than to neither. */
    private static final float SLACK = 1e-5f;

    private final int across;
    private final float[] columns;
    private final float[] rows;
    private final float[] inverseDepths;
    private final float[] nearness;
    private final int[] triangles;

    /** Takes the mesh's vertices in the camera's frame. A triangle that reaches behind the camera is left out. */
    Raster(Mesh mesh, PointCloud seen, Lens lens) {
        across = lens.across();
        columns = new float[seen.size()];
        rows = new float[seen.size()];
        inverseDepths = new float[seen.size()];
        Vec3 origin = seen.origin();
        for (int vertex = 0; vertex < seen.size(); vertex++) {
            double inverse = 1 / (origin.z() + seen.z(vertex));
            columns[vertex] = (float) lens.pixel((origin.x() + seen.x(vertex)) * inverse);
            rows[vertex] = (float) lens.pixel((origin.y() + seen.y(vertex)) * inverse);
            inverseDepths[vertex] = (float) inverse;
        }
        nearness = new float[across * across];
        triangles = new int[across * across];
        int[] left = firstPixels(columns);
        int[] top = firstPixels(rows);
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            int a = mesh.corner(triangle, 0);
            int b = mesh.corner(triangle, 1);
            int c = mesh.corner(triangle, 2);
            int fromColumn = Math.min(left[a], Math.min(left[b], left[c]));
            int toColumn = Math.max(left[a], Math.max(left[b], left[c]));
            int fromRow = Math.min(top[a], Math.min(top[b], top[c]));
            int toRow = Math.max(top[a], Math.max(top[b], top[c]));
            if (fromColumn < toColumn && fromRow < toRow) {
                draw(triangle, a, b, c, fromRow * across + fromColumn, toColumn - fromColumn, toRow - fromRow);
            }
        }
    }

    /** The triangle seen at a pixel, or -1. */
    int triangle(int pixel) {
        return nearness[pixel] > 0 ? triangles[pixel] : -1;
    }

    double depth(int pixel) {
        return 1.0 / nearness[pixel];
    }

    /** The barycentric weight, at a pixel, of corner 0, 1 or 2 of the triangle seen there. */
    double weight(Mesh mesh, int pixel, int corner) {
        int a = mesh.corner(triangles[pixel], corner);
        int b = mesh.corner(triangles[pixel], (corner + 1) % 3);
        int c = mesh.corner(triangles[pixel], (corner + 2) % 3);
        int row = pixel / across;
        return spanned(pixel % across, row, b, c)
                / spanned(columns[a], rows[a], b, c)
                * inverseDepths[a]
                * depth(pixel);
    }

    /** Twice the signed area, in the picture, between a place and two vertices. */
    private double spanned(double column, double row, int b, int c) {
        return (columns[b] - column) * (rows[c] - row) - (rows[b] - row) * (columns[c] - column);
    }

    /** The first column or row that lies beyond each vertex. */
    private int[] firstPixels(float[] places) {
        int[] first = new int[places.length];
        for (int vertex = 0; vertex < places.length; vertex++) {
            first[vertex] = Math.max(0, Math.min(across, (int) (places[vertex] + 1)));
        }
        return first;
    }

    private void draw(int triangle, int a, int b, int c, int corner, int width, int height) {
        if (inverseDepths[a] <= 0 || inverseDepths[b] <= 0 || inverseDepths[c] <= 0) {
            return;
        }
        float bx = columns[b] - columns[a];
        float by = rows[b] - rows[a];
        float cx = columns[c] - columns[a];
        float cy = rows[c] - rows[a];
        float scale = 1 / (bx * cy - by * cx);
        int firstRow = corner / across;
        float left = corner - firstRow * across - columns[a];
        for (int row = 0; row < height; row++) {
            float y = firstRow + row - rows[a];
            for (int column = 0; column < width; column++) {
                float second = ((left + column) * cy - y * cx) * scale;
                float third = (bx * y - by * (left + column)) * scale;
                float first = 1 - second - third;
                // One test of three sign bits is mispredicted less often than three tests.
                if ((Float.floatToRawIntBits(first + SLACK)
                                | Float.floatToRawIntBits(second + SLACK)
                                | Float.floatToRawIntBits(third + SLACK))
                        >= 0) {
                    float near = first * inverseDepths[a] + second * inverseDepths[b] + third * inverseDepths[c];
                    int pixel = corner + row * across + column;
                    if (near > nearness[pixel]) {
                        nearness[pixel] = near;
                        triangles[pixel] = triangle;
                    }
                }
            }
        }
    }
}
