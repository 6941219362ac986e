package vantage.engine.retrieve;

import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.Srgb;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;

/** The depth and the normal of the nearest surface at each pixel. Normals are in the camera's frame, and face it. */
public final class DepthImage {
    /** The cosine of 60°. Scanners differ in what they return of steeper surface, so it is not relied on. */
    public static final double WELL_SEEN = 0.5;

    /** A point stands for the surface within this many spacings of it. */
    private static final double REACH = 0.8;

    static final int USUAL_ACROSS = 56;

    private static final int MOST_ACROSS = 224;
    private static final int ENOUGH_PIXELS = 100;

    public final Lens lens;
    private final float[] depths;
    private final float[] normals;
    private final float[] facings;
    private int @Nullable [] colours;

    private DepthImage(Lens lens) {
        this.lens = lens;
        depths = new float[lens.across() * lens.across()];
        normals = new float[3 * depths.length];
        facings = new float[depths.length];
    }

    /** The coarsest picture that shows enough: a thin thing, such as a sword, takes a finer one than a pot. */
    static DepthImage fineEnough(int fewestAcross, IntFunction<DepthImage> withPixelsAcross) {
        DepthImage image = withPixelsAcross.apply(fewestAcross);
        while (image.wellSeen().length < ENOUGH_PIXELS && 2 * image.lens.across() <= MOST_ACROSS) {
            image = withPixelsAcross.apply(2 * image.lens.across());
        }
        return image;
    }

    /** Draws both sides of every triangle, so the winding does not matter. */
    public static DepthImage of(Mesh mesh, Placing placing, Lens lens) {
        PointCloud seen = placing.moved(lens.worldFromCamera().inverse()).apply(mesh.vertices());
        var raster = new Raster(mesh, seen, lens);
        var image = new DepthImage(lens);
        Mesh placed = mesh.withVertices(seen);
        for (int pixel = 0; pixel < image.size(); pixel++) {
            if (raster.triangle(pixel) >= 0) {
                image.set(pixel, raster.depth(pixel), placed.normal(raster.triangle(pixel)));
            }
        }
        if (mesh.vertices().hasColours()) {
            image.colours = IntStream.range(0, image.size())
                    .map(pixel -> image.has(pixel) ? colourAt(mesh, raster, pixel) : 0)
                    .toArray();
        }
        return image;
    }

    private static int colourAt(Mesh mesh, Raster raster, int pixel) {
        double[] light = new double[3];
        for (int corner = 0; corner < 3; corner++) {
            int colour = mesh.vertices().colour(mesh.corner(raster.triangle(pixel), corner));
            double weight = raster.weight(mesh, pixel, corner);
            for (int channel = 0; channel < 3; channel++) {
                light[channel] += weight * Srgb.light(colour, channel);
            }
        }
        return Srgb.colour(light[0], light[1], light[2]);
    }

    /** Each pixel takes the tangent plane of the point nearest its centre, among those of the foremost surface. */
    public static DepthImage of(PointCloud points, double spacing, Lens lens) {
        PointCloud seen = points.moved(lens.worldFromCamera().inverse());
        var image = new DepthImage(lens);
        double[] misses = new double[image.size()];
        for (int point = 0; point < seen.size(); point++) {
            Vec3 at = seen.position(point);
            if (at.z() > 0 && seen.normal(point).dot(at.unit()) < -WELL_SEEN / 2) {
                image.splat(at, seen.normal(point), spacing, misses);
            }
        }
        return image;
    }

    private void splat(Vec3 at, Vec3 normal, double spacing, double[] misses) {
        double column = lens.pixel(at.x() / at.z());
        double row = lens.pixel(at.y() / at.z());
        double reach = REACH * spacing / (at.z() * lens.pitch());
        int last = lens.across() - 1;
        for (int y = (int) Math.max(0, Math.ceil(row - reach)); y <= Math.min(last, row + reach); y++) {
            for (int x = (int) Math.max(0, Math.ceil(column - reach)); x <= Math.min(last, column + reach); x++) {
                int pixel = y * lens.across() + x;
                double miss = (x - column) * (x - column) + (y - row) * (y - row);
                double depth = normal.dot(at) / normal.dot(lens.ray(pixel));
                double ahead = has(pixel) ? (depths[pixel] - depth) / spacing : Double.POSITIVE_INFINITY;
                if (miss <= reach * reach && depth > 0 && (ahead > 2 || (ahead > -2 && miss < misses[pixel]))) {
                    misses[pixel] = miss;
                    set(pixel, depth, normal);
                }
            }
        }
    }

    private void set(int pixel, double depth, Vec3 normal) {
        double cosine = normal.dot(lens.ray(pixel).unit());
        depths[pixel] = (float) depth;
        facings[pixel] = (float) Math.abs(cosine);
        normal.times(cosine > 0 ? -1 : 1).writeTo(normals, pixel);
    }

    public int size() {
        return depths.length;
    }

    public boolean has(int pixel) {
        return depths[pixel] > 0;
    }

    public float depth(int pixel) {
        return depths[pixel];
    }

    /** The cosine of the angle of incidence; 0 where there is no surface. */
    public float facing(int pixel) {
        return facings[pixel];
    }

    public Vec3 normal(int pixel) {
        return new Vec3(normals[3 * pixel], normals[3 * pixel + 1], normals[3 * pixel + 2]);
    }

    /** Of a picture of a mesh that has colours. */
    int colour(int pixel) {
        return Objects.requireNonNull(colours)[pixel];
    }

    private int[] wellSeen() {
        return IntStream.range(0, size())
                .filter(pixel -> facings[pixel] >= WELL_SEEN)
                .toArray();
    }

    /** The oriented points that are well seen, in the world's frame. Those of a mesh have its colours. */
    public PointCloud points() {
        int[] pixels = wellSeen();
        float[] places = new float[3 * pixels.length];
        float[] directions = new float[3 * pixels.length];
        for (int point = 0; point < pixels.length; point++) {
            lens.ray(pixels[point]).times(depths[pixels[point]]).writeTo(places, point);
            normal(pixels[point]).writeTo(directions, point);
        }
        int[] seen = colours;
        return new PointCloud(Vec3.ZERO, places)
                .withNormals(directions)
                .withColours(
                        seen == null
                                ? null
                                : IntStream.of(pixels).map(pixel -> seen[pixel]).toArray())
                .moved(lens.worldFromCamera());
    }
}
