package vantage.engine.texture;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;

/**
 * The colour and relief that other software gave to each place on a mesh. A place is a triangle with the weights of its
 * corners, so it holds for any mesh with the same triangles in the same order. It keeps the arrays that it is given.
 */
public final class Appearance {
    /** The material of a triangle that has none. */
    public static final int BARE = -1;

    private final Mesh mesh;
    private final List<Material> materials;
    private final int[] materialOf;
    private final float[] uvs;

    /** Takes a number in the list for each triangle, and u and v for each of its corners; v runs down an image. */
    public Appearance(Mesh mesh, List<Material> materials, int[] materialOf, float[] uvs) {
        if (materialOf.length != mesh.triangleCount() || uvs.length != 6 * materialOf.length) {
            throw new IllegalArgumentException("a triangle has one material, and a place in it for each corner");
        }
        this.mesh = mesh;
        this.materials = materials;
        this.materialOf = materialOf;
        this.uvs = uvs;
    }

    /** That of a mesh with no materials: the colours of its vertices, if it has any. */
    public static Appearance ofVertices(Mesh mesh) {
        int[] bare = new int[mesh.triangleCount()];
        Arrays.fill(bare, BARE);
        return new Appearance(mesh, List.of(), bare, new float[6 * bare.length]);
    }

    Mesh mesh() {
        return mesh;
    }

    boolean hasColour() {
        return !materials.isEmpty() || mesh.vertices().hasColours();
    }

    /** The mesh's vertices, each in the colour that one of its triangles has there. */
    public PointCloud colouredVertices() {
        PointCloud vertices = mesh.vertices();
        if (materials.isEmpty()) {
            return vertices;
        }
        int[] colours = new int[vertices.size()];
        Arrays.setAll(colours, vertex -> vertices.hasColours() ? vertices.colour(vertex) : Texturer.UNPAINTED);
        double[][] atCorner = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
        for (int triangle = 0; triangle < mesh.triangleCount(); triangle++) {
            for (int corner = 0; corner < 3 && materialOf[triangle] != BARE; corner++) {
                colours[mesh.corner(triangle, corner)] = colour(triangle, atCorner[corner]);
            }
        }
        return vertices.withColours(colours);
    }

    /** As {@code 0xRRGGBB}, or {@link Baker#BLANK} where there is none. */
    int colour(int triangle, double[] weights) {
        Material material = material(triangle);
        if (material == null && !mesh.vertices().hasColours()) {
            return Baker.BLANK;
        }
        RgbImage image = material == null ? null : material.image();
        Vec3 light = material != null && image != null
                ? sample(image, material, triangle, weights, Srgb::light)
                : vertexLight(triangle, weights);
        Vec3 tint = channels(material == null ? Material.WHITE : material.tint(), Srgb::light);
        return Srgb.colour(light.x() * tint.x(), light.y() * tint.y(), light.z() * tint.z());
    }

    /** The smooth surface's normal at a place, turned as the material's normal map says. */
    Vec3 normal(int triangle, double[] weights, Vec3 smooth) {
        Material material = material(triangle);
        RgbImage map = material == null ? null : material.normalMap();
        if (material == null || map == null) {
            return smooth;
        }
        Vec3 turn = sample(map, material, triangle, weights, Appearance::signedLevel);
        Vec3 first = mesh.vertices().offset(mesh.corner(triangle, 0));
        Vec3 toSecond = mesh.vertices().offset(mesh.corner(triangle, 1)).minus(first);
        Vec3 toThird = mesh.vertices().offset(mesh.corner(triangle, 2)).minus(first);
        int at = 6 * triangle;
        double secondV = uvs[at + 3] - uvs[at + 1];
        double thirdV = uvs[at + 5] - uvs[at + 1];
        double handedness = Math.signum((uvs[at + 2] - uvs[at]) * thirdV - (uvs[at + 4] - uvs[at]) * secondV);
        Vec3 alongU = toSecond.times(thirdV).minus(toThird.times(secondV)).times(handedness);
        Vec3 tangent = alongU.minus(smooth.times(smooth.dot(alongU))).unit();
        Vec3 upTheImage = smooth.cross(tangent).times(-handedness);
        return tangent.times(turn.x())
                .plus(upTheImage.times(turn.y()))
                .plus(smooth.times(turn.z()))
                .unit();
    }

    private @Nullable Material material(int triangle) {
        return materialOf[triangle] == BARE ? null : materials.get(materialOf[triangle]);
    }

    private Vec3 vertexLight(int triangle, double[] weights) {
        PointCloud vertices = mesh.vertices();
        Vec3 light = Vec3.ZERO;
        for (int corner = 0; corner < 3; corner++) {
            int colour = vertices.hasColours() ? vertices.colour(mesh.corner(triangle, corner)) : Material.WHITE;
            light = light.plus(channels(colour, Srgb::light).times(weights[corner]));
        }
        return light;
    }

    /** Blends the four pixels about the place. */
    private Vec3 sample(RgbImage image, Material material, int triangle, double[] weights, Decoder decoder) {
        double x = material.across().inside(coordinate(triangle, weights, 0)) * image.width() - 0.5;
        double y = material.down().inside(coordinate(triangle, weights, 1)) * image.height() - 0.5;
        Vec3 sum = Vec3.ZERO;
        for (int near = 0; near < 4; near++) {
            int column = (int) Math.floor(x) + near % 2;
            int row = (int) Math.floor(y) + near / 2;
            int pixel = image.pixel(
                    Math.max(0, Math.min(image.width() - 1, column)), Math.max(0, Math.min(image.height() - 1, row)));
            sum = sum.plus(channels(pixel, decoder).times((1 - Math.abs(x - column)) * (1 - Math.abs(y - row))));
        }
        return sum;
    }

    private double coordinate(int triangle, double[] weights, int axis) {
        int at = 6 * triangle + axis;
        return weights[0] * uvs[at] + weights[1] * uvs[at + 2] + weights[2] * uvs[at + 4];
    }

    private static Vec3 channels(int pixel, Decoder decoder) {
        return new Vec3(decoder.valueOf(pixel, 0), decoder.valueOf(pixel, 1), decoder.valueOf(pixel, 2));
    }

    private static double signedLevel(int pixel, int channel) {
        return ((pixel >> (16 - 8 * channel)) & 255) / 127.5 - 1;
    }

    @FunctionalInterface
    private interface Decoder {
        double valueOf(int pixel, int channel);
    }
}
