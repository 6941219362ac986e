package vantage.sensor.read;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Vec3;

/** Turns positions, normals and colours from the forms that files store into those that a cloud keeps. */
final class StoredPoints {
    /** No survey reaches this far in any unit, but some programs write the largest float to mean "no return". */
    static final double FARTHEST = 1e15;

    /** Within this many times its own spread of zero, a cloud's floats are finer than a millionth of its size. */
    private static final double NEAR_ZERO = 32;

    private static final int SAMPLE_SIZE = 501;

    private StoredPoints() {}

    /** The points that have a position. */
    static int[] usable(Triple positions) {
        int[] kept = new int[positions.size()];
        int count = 0;
        for (int point = 0; point < kept.length; point++) {
            if (positions.length(point) < FARTHEST) {
                kept[count++] = point;
            }
        }
        return count == kept.length ? kept : Arrays.copyOf(kept, count);
    }

    static PointCloud cloud(Triple positions, int[] kept) {
        Vec3 origin = origin(positions, kept);
        float[] offsets = new float[3 * kept.length];
        for (int point = 0; point < kept.length; point++) {
            offsets[3 * point] = (float) (positions.x().get(kept[point]) - origin.x());
            offsets[3 * point + 1] = (float) (positions.y().get(kept[point]) - origin.y());
            offsets[3 * point + 2] = (float) (positions.z().get(kept[point]) - origin.z());
        }
        return new PointCloud(origin, offsets);
    }

    /** A normal that is zero or not finite becomes zero, which stands for unknown. */
    static float[] unitNormals(Triple normals, int[] kept) {
        float[] unit = new float[3 * kept.length];
        for (int point = 0; point < kept.length; point++) {
            double length = normals.length(kept[point]);
            if (length > 0 && Double.isFinite(length)) {
                // One that is already as near to unit length as floats allow keeps its bits.
                double divisor = Math.abs(length - 1) < 2e-7 ? 1 : length;
                unit[3 * point] = (float) (normals.x().get(kept[point]) / divisor);
                unit[3 * point + 1] = (float) (normals.y().get(kept[point]) / divisor);
                unit[3 * point + 2] = (float) (normals.z().get(kept[point]) / divisor);
            }
        }
        return unit;
    }

    /** Full brightness is 1, 255 or 65,535: the least that the values do not clearly pass. */
    static double fullBrightness(Triple colours, boolean whole) {
        return !whole && staysBelow(colours, 2) ? 1 : staysBelow(colours, 512) ? 255 : 65_535;
    }

    static int[] packedColours(Triple colours, double full, int[] kept) {
        int[] packed = new int[kept.length];
        for (int point = 0; point < kept.length; point++) {
            int at = kept[point];
            packed[point] = packed(
                    colours.x().get(at) / full,
                    colours.y().get(at) / full,
                    colours.z().get(at) / full);
        }
        return packed;
    }

    /** Takes shares of full brightness, and gives {@code 0xRRGGBB}. */
    static int packed(double red, double green, double blue) {
        return level(red) << 16 | level(green) << 8 | level(blue);
    }

    private static boolean staysBelow(Triple colours, double ceiling) {
        return colours.all(value -> value < ceiling || Double.isNaN(value));
    }

    private static int level(double share) {
        return (int) (255 * Math.max(0, Math.min(1, share)) + 0.5);
    }

    /**
     * Zero for a cloud near it, so that stored floats keep their bits, and otherwise the cloud's middle. Medians find
     * that middle in spite of strays, and points at zero, which scanners write for a missed ray, have no say.
     */
    private static Vec3 origin(Triple positions, int[] kept) {
        int stride = kept.length / SAMPLE_SIZE + 1;
        Vec3[] sample = IntStream.iterate(0, point -> point < kept.length, point -> point + stride)
                .mapToObj(point -> positions.get(kept[point]))
                .filter(position -> position.length() > 0)
                .toArray(Vec3[]::new);
        Vec3 middle = new Vec3(median(sample, Vec3::x), median(sample, Vec3::y), median(sample, Vec3::z));
        return middle.length() <= NEAR_ZERO * median(sample, middle::distanceTo) ? Vec3.ZERO : middle;
    }

    private static double median(Vec3[] sample, ToDoubleFunction<Vec3> measure) {
        double[] values = Arrays.stream(sample).mapToDouble(measure).sorted().toArray();
        return values.length == 0 ? 0 : values[values.length / 2];
    }
}
