package vantage.engine.render;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.texture.TexturedMesh;
import vantage.engine.texture.UvMap;

/** Works out the light from a place on a model, reading its maps as a glTF viewer does. For one thread at a time. */
final class Shader {
    /** The back of an open surface was never seen, so it shows none of the front's colour. */
    private static final int BACK_COLOUR = 0x8C8884;

    /** What each level of a map means: light from 0 to 1, or a vector's component from −1 to 1. */
    private static final double[] LIGHTS = byLevel(level -> Srgb.light(level, 2));

    private static final double[] COMPONENTS = byLevel(level -> level * (2 / 255.0) - 1);

    private static final int PLACE = 0;
    private static final int NORMAL = 3;
    private static final int TANGENT = 6;
    private static final int UV = 9;
    private static final int VALUES = 12;

    private final TexturedMesh model;
    private final Mesh mesh;
    private final Studio studio;
    private final Vec3 eye;
    private final boolean tintFilled;
    private final double[] texel = new double[3];

    /** The place, normal, tangent and place in the maps of each corner of the latest triangle. */
    private final float[] corners = new float[3 * VALUES];

    private final double[] here = new double[VALUES];
    private int triangle = DepthBuffer.EMPTY;
    /** 1 if that triangle faces the eye, and otherwise −1. */
    private double side;

    Shader(TexturedMesh model, Studio studio, Vec3 eye, boolean tintFilled) {
        this.model = model;
        this.studio = studio;
        this.eye = eye;
        this.tintFilled = tintFilled;
        mesh = model.mesh();
    }

    /** Writes red, green and blue light, for a place given by its barycentric weights. */
    void shade(int seen, double[] weights, int team, double[] light) {
        if (seen != triangle) {
            load(seen);
        }
        for (int at = 0; at < VALUES; at++) {
            here[at] = weights[0] * corners[at]
                    + weights[1] * corners[at + VALUES]
                    + weights[2] * corners[at + 2 * VALUES];
        }
        Vec3 normal = vector(NORMAL).unit();
        Vec3 fine = relief(normal);
        double lit = studio.light(vector(PLACE), normal.times(side), fine, team);
        double sheen = studio.sheen(fine);
        colour(light);
        for (int channel = 0; channel < 3; channel++) {
            light[channel] = lit * (sheen + light[channel]);
        }
    }

    private void load(int seen) {
        triangle = seen;
        PointCloud vertices = mesh.vertices();
        UvMap uvs = model.uvs();
        for (int corner = 0; corner < 3; corner++) {
            int vertex = mesh.corner(triangle, corner);
            int first = corner * VALUES;
            vertices.offset(vertex).writeTo(corners, (first + PLACE) / 3);
            vertices.normal(vertex).writeTo(corners, (first + NORMAL) / 3);
            uvs.tangent(vertex).writeTo(corners, (first + TANGENT) / 3);
            corners[first + UV] = uvs.u(vertex);
            corners[first + UV + 1] = uvs.v(vertex);
        }
        Vec3 toEye = eye.minus(vertices.offset(mesh.corner(triangle, 0)));
        side = mesh.areaVector(triangle).dot(toEye) >= 0 ? 1 : -1;
    }

    /** The normal as the normal map turns it, on the side that is seen. */
    private Vec3 relief(Vec3 normal) {
        sample(model.normalMap(), COMPONENTS, texel);
        Vec3 tangent = vector(TANGENT).unit();
        Vec3 across = normal.cross(tangent);
        double x = texel[0] * tangent.x() + texel[1] * across.x() + texel[2] * normal.x();
        double y = texel[0] * tangent.y() + texel[1] * across.y() + texel[2] * normal.y();
        double z = texel[0] * tangent.z() + texel[1] * across.z() + texel[2] * normal.z();
        return new Vec3(side * x, side * y, side * z).unit();
    }

    private void colour(double[] light) {
        boolean tinted = tintFilled && mesh.isTriangleFilled(triangle);
        if (side > 0 && !tinted) {
            sample(model.colour(), LIGHTS, light);
            return;
        }
        for (int channel = 0; channel < 3; channel++) {
            light[channel] = Srgb.light(tinted ? Renderer.FILLED_TINT : BACK_COLOUR, channel);
        }
    }

    private Vec3 vector(int at) {
        return new Vec3(here[at], here[at + 1], here[at + 2]);
    }

    /** Filters bilinearly, between what the levels of four pixels mean. */
    private void sample(RgbImage image, double[] meanings, double[] result) {
        double x = here[UV] * image.width() + 0.5;
        double y = here[UV + 1] * image.height() + 0.5;
        int left = Math.max(0, (int) x - 1);
        int right = Math.min(image.width() - 1, (int) x);
        int top = Math.max(0, (int) y - 1);
        int bottom = Math.min(image.height() - 1, (int) y);
        int topLeft = image.pixel(left, top);
        int topRight = image.pixel(right, top);
        int bottomLeft = image.pixel(left, bottom);
        int bottomRight = image.pixel(right, bottom);
        for (int channel = 0, shift = 16; channel < 3; channel++, shift -= 8) {
            result[channel] = Bilinear.at(
                    x,
                    y,
                    meanings[topLeft >> shift & 255],
                    meanings[topRight >> shift & 255],
                    meanings[bottomLeft >> shift & 255],
                    meanings[bottomRight >> shift & 255]);
        }
    }

    private static double[] byLevel(IntToDoubleFunction meaning) {
        return IntStream.range(0, 256).mapToDouble(meaning).toArray();
    }
}
