package vantage.engine.render;

import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.RgbImage;
import vantage.engine.image.Srgb;
import vantage.engine.math.Bounds;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Hit;
import vantage.engine.mesh.Mesh;
import vantage.engine.mesh.TriangleTree;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Lens;
import vantage.engine.photo.Photograph;
import vantage.engine.work.Workers;

/** A painted object in even light before a plain backdrop, to be photographed with every answer known. Z is up. */
public final class Diorama {
    public static final int BACKDROP = 0x303438;

    /** The rays along each side of a pixel. */
    private static final int RAYS = 2;

    private static final int BOULDER_RINGS = 48;

    private final Mesh mesh;
    private final Function<Vec3, Vec3> paint;
    private final TriangleTree tree;

    /** The paint gives the linear red, green and blue light that leaves a position. */
    public Diorama(Mesh mesh, Function<Vec3, Vec3> paint) {
        this.mesh = mesh;
        this.paint = paint;
        tree = new TriangleTree(mesh);
    }

    /** A closed, lumpy stone about the origin with a radius near 1, mottled down to a fiftieth of that. */
    public static Diorama boulder(long seed) {
        var lumps = new Mottle(seed + 1, 0.8);
        int around = 2 * BOULDER_RINGS;
        int count = (BOULDER_RINGS - 1) * around + 2;
        float[] offsets = new float[3 * count];
        for (int vertex = 0; vertex < count; vertex++) {
            int ring = (vertex + around - 1) / around;
            Vec3 out = direction(2 * Math.PI * (vertex - 1) / around, Math.PI * (0.5 - ring / (double) BOULDER_RINGS));
            out.times(1 + 0.18 * lumps.swell(out)).writeTo(offsets, vertex);
        }
        int[] corners = IntStream.range(0, (BOULDER_RINGS - 1) * around)
                .flatMap(at -> {
                    int here = at + 1;
                    int next = at - at % around + (at + 1) % around + 1;
                    return IntStream.of(
                            here, next, Math.max(0, next - around), here, Math.min(count - 1, here + around), next);
                })
                .toArray();
        var mottle = new Mottle(seed, 0.64);
        return new Diorama(new Mesh(new PointCloud(Vec3.ZERO, offsets), corners), mottle::light);
    }

    public Mesh mesh() {
        return mesh;
    }

    /** The linear light that leaves a position on the object. */
    public Vec3 light(Vec3 position) {
        return paint.apply(position);
    }

    /** Cameras spread evenly about the object, so many radians above its middle, each with all of it in view. */
    public List<Camera> ring(Lens lens, int count, double elevation) {
        Bounds bounds = mesh.vertices().bounds();
        double halfField = Math.min(lens.width() / lens.fx(), lens.height() / lens.fy()) / 2;
        double distance = 0.36 * bounds.diagonal() / StrictMath.sin(StrictMath.atan(halfField));
        return IntStream.range(0, count)
                .mapToObj(stop -> direction(2 * Math.PI * stop / count, elevation))
                .map(out -> Camera.looking(lens, bounds.centre().plus(out.times(distance)), bounds.centre(), Vec3.Z))
                .toList();
    }

    public Photograph photograph(String name, Camera camera, Workers workers) {
        return Photograph.of(name, camera, picture(camera, workers));
    }

    public RgbImage picture(Camera camera, Workers workers) {
        Lens lens = camera.lens();
        Pose pose = camera.about(mesh.vertices().origin()).modelFromCamera();
        Vec3 backdrop = Srgb.light(BACKDROP);
        int[] pixels = new int[lens.width() * lens.height()];
        workers.forEachChunk(pixels.length, (from, to) -> {
            var hit = new Hit();
            for (int pixel = from; pixel < to; pixel++) {
                int row = pixel / lens.width();
                Vec3 sum = Vec3.ZERO;
                for (int ray = 0; ray < RAYS * RAYS; ray++) {
                    int down = ray / RAYS;
                    Vec3 along = lens.ray(pixel % lens.width() + (ray % RAYS + 0.5) / RAYS, row + (down + 0.5) / RAYS);
                    sum = sum.plus(
                            cast(pose, along, hit)
                                    ? light(hit.offsetOn(mesh)
                                            .plus(mesh.vertices().origin()))
                                    : backdrop);
                }
                pixels[pixel] = Srgb.colour(sum.times(1.0 / (RAYS * RAYS)));
            }
        });
        return new RgbImage(lens.width(), lens.height(), pixels);
    }

    private boolean cast(Pose meshFromCamera, Vec3 ray, Hit hit) {
        Vec3 eye = meshFromCamera.shift();
        Vec3 along = meshFromCamera.rotate(ray);
        return tree.firstHit(eye.x(), eye.y(), eye.z(), along.x(), along.y(), along.z(), Double.POSITIVE_INFINITY, hit);
    }

    private static Vec3 direction(double azimuth, double elevation) {
        double level = StrictMath.cos(elevation);
        return new Vec3(level * StrictMath.cos(azimuth), level * StrictMath.sin(azimuth), StrictMath.sin(elevation));
    }
}
