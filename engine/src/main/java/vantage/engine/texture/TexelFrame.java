package vantage.engine.texture;

import vantage.engine.cloud.PointCloud;
import vantage.engine.image.TriangleRaster;
import vantage.engine.math.Vec3;

/** The place, normal and tangent that a viewer interpolates at one texel after another. For one thread at a time. */
final class TexelFrame {
    private static final int PLACE = 0;
    private static final int NORMAL = 3;
    private static final int TANGENT = 6;

    private final Atlas atlas;
    private final Texels texels;
    private final TriangleRaster raster;
    private final double[] weights = new double[3];
    /** The place, normal and tangent of each corner of the current triangle. */
    private final float[] corners = new float[27];

    private final double[] here = new double[9];
    private int triangle = Texels.UNUSED;
    private int row;
    private boolean inside;

    TexelFrame(Atlas atlas, Texels texels) {
        this.atlas = atlas;
        this.texels = texels;
        raster = new TriangleRaster(texels.size(), texels.size());
    }

    /** Beyond a triangle's edge the place goes on, but the directions do not: on a sliver they would run wild. */
    void moveTo(int newTriangle, int column, int newRow) {
        row = newRow;
        if (newTriangle != triangle) {
            load(newTriangle);
        }
        raster.weigh(column + 0.5, row + 0.5, weights);
        blend(PLACE, NORMAL);
        inside = true;
        for (int corner = 0; corner < 3; corner++) {
            if (weights[corner] < 0) {
                weights[corner] = 0;
                inside = false;
            }
        }
        blend(NORMAL, here.length);
    }

    /** Whether the texel's centre lies on the object, rather than just beyond a chart. */
    boolean isInside() {
        return inside;
    }

    int row() {
        return row;
    }

    Vec3 place() {
        return vector(PLACE);
    }

    /** Not of unit length. */
    Vec3 normal() {
        return vector(NORMAL);
    }

    /** The texel of a normal map that turns this frame's normal into another. */
    int encode(Vec3 wanted) {
        Vec3 normal = vector(NORMAL).unit();
        Vec3 tangent = vector(TANGENT).unit();
        // Interpolation leaves the two a little askew, and viewers do not straighten them, so the skew is undone here.
        double skew = normal.dot(tangent);
        double x = wanted.dot(tangent) - skew * wanted.dot(normal);
        double y = wanted.dot(normal.cross(tangent)) * Math.sqrt(Math.abs(1 - skew * skew));
        double z = wanted.dot(normal) - skew * wanted.dot(tangent);
        // glTF forbids a normal that points into the surface.
        Vec3 turned = new Vec3(x, y, z > 1e-2 ? z : 1e-2).unit();
        return (level(turned.x()) << 16) | (level(turned.y()) << 8) | level(turned.z());
    }

    private static int level(double component) {
        return (int) (127.5 * component + 128);
    }

    private Vec3 vector(int at) {
        return new Vec3(here[at], here[at + 1], here[at + 2]);
    }

    private void blend(int from, int to) {
        for (int at = from; at < to; at++) {
            here[at] = weights[0] * corners[at] + weights[1] * corners[at + 9] + weights[2] * corners[at + 18];
        }
    }

    private void load(int newTriangle) {
        triangle = newTriangle;
        texels.lay(triangle, raster);
        PointCloud vertices = atlas.mesh().vertices();
        for (int corner = 0; corner < 3; corner++) {
            int vertex = atlas.mesh().corner(triangle, corner);
            vertices.offset(vertex).writeTo(corners, 3 * corner);
            vertices.normal(vertex).writeTo(corners, 3 * corner + 1);
            atlas.uvs().tangent(vertex).writeTo(corners, 3 * corner + 2);
        }
    }
}
