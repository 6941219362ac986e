package vantage.engine.paint;

import java.util.Arrays;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.TriangleRaster;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Lens;

/**
 * How near a mesh comes to a camera in each direction, and how far that direction is from an outline. A direction is
 * (x/z, y/z) in the camera's frame, before the lens bends it, so that triangles keep their straight edges.
 */
final class Relief {
    private static final int MOST_PIXELS_ACROSS = 1600;
    private static final int BORDER = 2;
    private static final int PLACES_ALONG_AN_EDGE = 8;
    /** The tangent of the widest angle that is drawn. */
    private static final double WIDEST = 4;
    /** A jump in depth of so many pixels' widths is an outline. */
    private static final double JUMP = 8;
    /** What is nearer to the camera than this share of the furthest vertex is cut off. */
    private static final double NEAREST = 1e-5;

    private final int width;
    private final int height;
    private final double left;
    private final double top;
    private final double pixelsPerUnit;
    /** The reciprocal of depth, which varies evenly across a triangle; 0 where there is nothing. */
    private final float[] nearness;

    private final char[] clearance;

    /** The camera is one for the offsets of the mesh's vertices. */
    Relief(Mesh mesh, Camera camera) {
        float[] seen = inFrame(mesh.vertices(), camera.cameraFromModel());
        double[] field = fieldOf(camera.lens());
        double[] extent = extentOf(seen);
        left = Math.max(field[0], extent[0]);
        top = Math.max(field[1], extent[1]);
        double across = Math.max(0, Math.min(field[2], extent[2]) - left);
        double down = Math.max(0, Math.min(field[3], extent[3]) - top);
        pixelsPerUnit = Math.min(camera.lens().fx(), MOST_PIXELS_ACROSS / Math.max(across, down));
        width = (int) (across * pixelsPerUnit) + 2 * BORDER + 1;
        height = (int) (down * pixelsPerUnit) + 2 * BORDER + 1;
        nearness = new float[width * height];
        draw(mesh, seen);
        clearance = clearances();
    }

    /** The number of the pixel in the direction of a point ahead of the camera; −1 if there is none. */
    int pixel(double x, double y, double z) {
        double column = column(x / z);
        double row = row(y / z);
        return column >= 0 && column < width && row >= 0 && row < height ? ((int) row) * width + (int) column : -1;
    }

    /** Whether something lies before a point at this depth, whose surface meets the line of sight at this cosine. */
    boolean hides(int pixel, double depth, double cosine) {
        return nearness[pixel] * depth * (1 - (1 + 1 / cosine) / pixelsPerUnit) > 1;
    }

    /** The distance from the nearest outline, as a share of the size of the mesh in the picture. */
    double clearance(int pixel) {
        return clearance[pixel] / (double) Math.max(width, height);
    }

    private double column(double direction) {
        return (direction - left) * pixelsPerUnit + BORDER;
    }

    private double row(double direction) {
        return (direction - top) * pixelsPerUnit + BORDER;
    }

    private static float[] inFrame(PointCloud vertices, Pose cameraFromMesh) {
        float[] seen = new float[3 * vertices.size()];
        for (int vertex = 0; vertex < vertices.size(); vertex++) {
            cameraFromMesh.apply(vertices.offset(vertex)).writeTo(seen, vertex);
        }
        return seen;
    }

    /** The least x and y of the directions in the picture, and then the greatest. */
    private static double[] fieldOf(Lens lens) {
        double[] box = {0, 0, 0, 0};
        for (int step = 0; step <= PLACES_ALONG_AN_EDGE; step++) {
            double share = step / (double) PLACES_ALONG_AN_EDGE;
            for (int side = 0; side < 2; side++) {
                Vec3 level = lens.ray(share * lens.width(), side * lens.height());
                Vec3 upright = lens.ray(side * lens.width(), share * lens.height());
                widen(box, level.x(), level.y());
                widen(box, upright.x(), upright.y());
            }
        }
        Arrays.setAll(box, side -> Math.max(-WIDEST, Math.min(WIDEST, box[side])));
        return box;
    }

    /** The same for a mesh. One that passes behind the camera may show anywhere. */
    private static double[] extentOf(float[] seen) {
        double[] box = {WIDEST, WIDEST, -WIDEST, -WIDEST};
        for (int at = 0; at < seen.length; at += 3) {
            if (seen[at + 2] <= 0) {
                return new double[] {-WIDEST, -WIDEST, WIDEST, WIDEST};
            }
            widen(box, seen[at] / seen[at + 2], seen[at + 1] / seen[at + 2]);
        }
        return box;
    }

    private static void widen(double[] box, double x, double y) {
        box[0] = x < box[0] ? x : box[0];
        box[1] = y < box[1] ? y : box[1];
        box[2] = x > box[2] ? x : box[2];
        box[3] = y > box[3] ? y : box[3];
    }

    private void draw(Mesh mesh, float[] seen) {
        double near = Double.MIN_NORMAL;
        for (int at = 2; at < seen.length; at += 3) {
            near = Math.max(near, NEAREST * seen[at]);
        }
        var raster = new TriangleRaster(width, height);
        double[] polygon = new double[12];
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            int corners = 0;
            for (int corner = 0; corner < 3; corner++) {
                int from = 3 * mesh.corner(triangle, corner);
                int to = 3 * mesh.corner(triangle, (corner + 1) % 3);
                if (seen[from + 2] > near) {
                    put(seen[from], seen[from + 1], seen[from + 2], polygon, corners++);
                }
                if ((seen[from + 2] > near) != (seen[to + 2] > near)) {
                    double share = (near - seen[from + 2]) / (seen[to + 2] - seen[from + 2]);
                    double x = seen[from] + share * (seen[to] - seen[from]);
                    put(x, seen[from + 1] + share * (seen[to + 1] - seen[from + 1]), near, polygon, corners++);
                }
            }
            for (int last = 2; last < corners; last++) {
                fill(polygon, 3 * last - 3, 3 * last, raster);
            }
        }
    }

    private void put(double x, double y, double z, double[] polygon, int corner) {
        polygon[3 * corner] = column(x / z);
        polygon[3 * corner + 1] = row(y / z);
        polygon[3 * corner + 2] = 1 / z;
    }

    /** Draws the triangle of a polygon's first corner and two others. */
    private void fill(double[] p, int b, int c, TriangleRaster raster) {
        raster.setCorner(0, p[0], p[1]);
        raster.setCorner(1, p[b], p[b + 1]);
        raster.setCorner(2, p[c], p[c + 1]);
        double scale = 0.5 / raster.signedArea();
        double perColumn = scale * ((p[c + 2] - p[2]) * (p[b + 1] - p[1]) - (p[b + 2] - p[2]) * (p[c + 1] - p[1]));
        double perRow = scale * ((p[b + 2] - p[2]) * (p[c] - p[0]) - (p[c + 2] - p[2]) * (p[b] - p[0]));
        if (Double.isFinite(scale)) {
            raster.scan(0, (row, from, to) -> {
                double start = p[2] + perRow * (row + 0.5 - p[1]) + perColumn * (0.5 - p[0]);
                for (int column = from, at = row * width + from; column < to; column++, at++) {
                    float near = (float) (start + perColumn * column);
                    nearness[at] = near > nearness[at] ? near : nearness[at];
                }
            });
        }
    }

    /** In steps across and down, which one sweep each way finds exactly. */
    private char[] clearances() {
        char[] steps = new char[nearness.length];
        for (int at = width; at < steps.length - width; at++) {
            double bend = Math.abs(nearness[at - 1] + nearness[at + 1] - 2 * nearness[at])
                    + Math.abs(nearness[at - width] + nearness[at + width] - 2 * nearness[at]);
            if (bend * pixelsPerUnit < JUMP * nearness[at]) {
                steps[at] = (char) (Math.min(steps[at - 1], steps[at - width]) + 1);
            }
        }
        for (int at = steps.length - width - 1; at >= width; at--) {
            steps[at] = (char) Math.min(steps[at], Math.min(steps[at + 1], steps[at + width]) + 1);
        }
        return steps;
    }
}
