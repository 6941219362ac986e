package vantage.engine.cloud;

import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vantage.engine.math.Bounds;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/**
 * Points, with or without normals and colours. Each is a {@code float} offset from one {@code double} origin, so a
 * cloud far from zero loses nothing. {@link #x}, {@link #y} and {@link #z} give offsets; {@link #position},
 * {@link #bounds} and poses are in whole coordinates.
 *
 * <p>A cloud never changes. It keeps the arrays that it is given, so their maker must let go of them.
 */
public final class PointCloud {
    private final Vec3 origin;
    private final float[] offsets;
    private final float @Nullable [] normals;
    private final int @Nullable [] colours;

    /** Takes x, y and z for each point in turn. */
    public PointCloud(Vec3 origin, float[] offsets) {
        this(origin, offsets, null, null);
    }

    private PointCloud(Vec3 origin, float[] offsets, float @Nullable [] normals, int @Nullable [] colours) {
        if (offsets.length % 3 != 0
                || (normals != null && normals.length != offsets.length)
                || (colours != null && 3 * colours.length != offsets.length)) {
            throw new IllegalArgumentException("a point has three coordinates, and at most one normal and one colour");
        }
        this.origin = origin;
        this.offsets = offsets;
        this.normals = normals;
        this.colours = colours;
    }

    /** All the points, about the first cloud's origin. Normals and colours stay only if every cloud has them. */
    public static PointCloud joined(List<PointCloud> clouds) {
        int size = clouds.stream().mapToInt(PointCloud::size).sum();
        Vec3 origin = clouds.get(0).origin;
        float[] offsets = new float[3 * size];
        float[] normals = clouds.stream().allMatch(PointCloud::hasNormals) ? new float[3 * size] : null;
        int[] colours = clouds.stream().allMatch(PointCloud::hasColours) ? new int[size] : null;
        int start = 0;
        for (PointCloud cloud : clouds) {
            System.arraycopy(cloud.about(origin).offsets, 0, offsets, 3 * start, 3 * cloud.size());
            if (normals != null) {
                System.arraycopy(cloud.normals(), 0, normals, 3 * start, 3 * cloud.size());
            }
            if (colours != null) {
                System.arraycopy(cloud.colours(), 0, colours, start, cloud.size());
            }
            start += cloud.size();
        }
        return new PointCloud(origin, offsets, normals, colours);
    }

    /** Takes the x, y and z of a unit normal for each point in turn; zero stands for one that is not known. */
    public PointCloud withNormals(float @Nullable [] newNormals) {
        return new PointCloud(origin, offsets, newNormals, colours);
    }

    /** The same points in new places, about the same origin. */
    public PointCloud withOffsets(float[] newOffsets) {
        return new PointCloud(origin, newOffsets, normals, colours);
    }

    /** Takes one sRGB colour for each point, as {@code 0xRRGGBB}. */
    public PointCloud withColours(int @Nullable [] newColours) {
        return new PointCloud(origin, offsets, normals, newColours);
    }

    public int size() {
        return offsets.length / 3;
    }

    public Vec3 origin() {
        return origin;
    }

    public boolean hasNormals() {
        return normals != null;
    }

    public boolean hasColours() {
        return colours != null;
    }

    public float x(int point) {
        return offsets[3 * point];
    }

    public float y(int point) {
        return offsets[3 * point + 1];
    }

    public float z(int point) {
        return offsets[3 * point + 2];
    }

    public float normalX(int point) {
        return normals()[3 * point];
    }

    public float normalY(int point) {
        return normals()[3 * point + 1];
    }

    public float normalZ(int point) {
        return normals()[3 * point + 2];
    }

    public int colour(int point) {
        return colours()[point];
    }

    public Vec3 offset(int point) {
        return new Vec3(x(point), y(point), z(point));
    }

    public Vec3 position(int point) {
        return origin.plus(offset(point));
    }

    public Vec3 normal(int point) {
        return new Vec3(normalX(point), normalY(point), normalZ(point));
    }

    /** The cosine of the angle between the normals of two points. */
    public float cosine(int a, int b) {
        return normalX(a) * normalX(b) + normalY(a) * normalY(b) + normalZ(a) * normalZ(b);
    }

    /** The box round the points; that of an empty cloud is its origin. */
    public Bounds bounds() {
        if (size() == 0) {
            return new Bounds(origin, origin);
        }
        float[] min = {x(0), y(0), z(0)};
        float[] max = min.clone();
        for (int at = 0; at < offsets.length; at += 3) {
            for (int axis = 0; axis < 3; axis++) {
                min[axis] = Math.min(min[axis], offsets[at + axis]);
                max[axis] = Math.max(max[axis], offsets[at + axis]);
            }
        }
        return new Bounds(new Vec3(min[0], min[1], min[2]), new Vec3(max[0], max[1], max[2])).shifted(origin);
    }

    /** The mean position; that of an empty cloud is its origin. */
    public Vec3 centroid() {
        double x = 0;
        double y = 0;
        double z = 0;
        for (int point = 0; point < size(); point++) {
            x += x(point);
            y += y(point);
            z += z(point);
        }
        return origin.plus(new Vec3(x, y, z).times(1.0 / Math.max(1, size())));
    }

    /** How far, on average, the points lie from the centroid along their normals. Positive for a solid seen from outside. */
    public double bulge() {
        Vec3 centre = centroid().minus(origin);
        double sum = 0;
        for (int point = 0; point < size(); point++) {
            sum += normalX(point) * (x(point) - centre.x())
                    + normalY(point) * (y(point) - centre.y())
                    + normalZ(point) * (z(point) - centre.z());
        }
        return sum / Math.max(1, size());
    }

    public PointCloud moved(Pose newFromOld) {
        Pose turn = new Pose(newFromOld.rowX(), newFromOld.rowY(), newFromOld.rowZ(), Vec3.ZERO);
        float[] turnedNormals = normals == null ? null : apply(turn, normals);
        return new PointCloud(newFromOld.apply(origin), apply(turn, offsets), turnedNormals, colours);
    }

    /** The same positions, as offsets from another origin. */
    public PointCloud about(Vec3 newOrigin) {
        if (newOrigin.equals(origin)) {
            return this;
        }
        return new PointCloud(newOrigin, apply(Pose.translation(origin.minus(newOrigin)), offsets), normals, colours);
    }

    /** The listed points, in that order. */
    public PointCloud select(int[] points) {
        int[] chosenColours =
                colours == null ? null : IntStream.of(points).map(this::colour).toArray();
        return new PointCloud(
                origin, gather(offsets, points), normals == null ? null : gather(normals, points), chosenColours);
    }

    public PointCloud filter(IntPredicate keep) {
        return select(IntStream.range(0, size()).filter(keep).toArray());
    }

    /** At most {@code count} points, from all through the cloud. */
    public PointCloud sample(int count) {
        return size() <= count ? this : select(spread(size(), count));
    }

    /** At most {@code count} indices below {@code size}: even, but with no period that a scanner's rows could match. */
    public static int[] spread(int size, int count) {
        int taken = Math.min(size, count);
        var random = new SplittableRandom(taken);
        return IntStream.range(0, taken)
                .map(k -> (int) random.nextLong((long) k * size / taken, (k + 1L) * size / taken))
                .toArray();
    }

    /** The same points with their normals reversed wherever the test holds. */
    public PointCloud flipped(IntPredicate where) {
        float[] turned = normals().clone();
        for (int point = 0; point < size(); point++) {
            if (where.test(point)) {
                normal(point).times(-1).writeTo(turned, point);
            }
        }
        return withNormals(turned);
    }

    /** The array itself, which must not be changed. */
    float[] offsets() {
        return offsets;
    }

    /** The array itself, which must not be changed. */
    float[] normals() {
        return Objects.requireNonNull(normals, "this cloud has no normals");
    }

    private int[] colours() {
        return Objects.requireNonNull(colours, "this cloud has no colours");
    }

    private static float[] gather(float[] triples, int[] points) {
        float[] chosen = new float[3 * points.length];
        for (int k = 0; k < points.length; k++) {
            System.arraycopy(triples, 3 * points[k], chosen, 3 * k, 3);
        }
        return chosen;
    }

    private static float[] apply(Pose pose, float[] triples) {
        float[] moved = new float[triples.length];
        for (int at = 0; at < triples.length; at += 3) {
            moved[at] = (float) pose.x(triples[at], triples[at + 1], triples[at + 2]);
            moved[at + 1] = (float) pose.y(triples[at], triples[at + 1], triples[at + 2]);
            moved[at + 2] = (float) pose.z(triples[at], triples[at + 1], triples[at + 2]);
        }
        return moved;
    }
}
