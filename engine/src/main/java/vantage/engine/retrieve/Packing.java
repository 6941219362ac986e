package vantage.engine.retrieve;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;

/** Stores the geometry of a shape, whose size is about 1, in few bytes. */
public final class Packing {
    private Packing() {}

    static void putPose(ByteBuffer out, Pose pose) {
        for (Vec3 row : List.of(pose.rowX(), pose.rowY(), pose.rowZ(), pose.shift())) {
            out.putFloat((float) row.x()).putFloat((float) row.y()).putFloat((float) row.z());
        }
    }

    static Pose getPose(ByteBuffer in) {
        return new Pose(getVector(in), getVector(in), getVector(in), getVector(in));
    }

    public static int bytesOfTriples(int count) {
        return Integer.BYTES + Float.BYTES + 3 * Short.BYTES * count;
    }

    /** Sixteen bits for each coordinate, on the scale of the longest vector. */
    public static void putTriples(ByteBuffer out, int count, IntFunction<Vec3> triple) {
        double longest = IntStream.range(0, count)
                .mapToDouble(k -> triple.apply(k).length())
                .max()
                .orElse(1);
        float step = (float) (longest / (Short.MAX_VALUE - 1));
        out.putInt(count).putFloat(step);
        for (int k = 0; k < count; k++) {
            Vec3 steps = triple.apply(k).times(1.0 / step);
            out.putShort((short) Math.round(steps.x()))
                    .putShort((short) Math.round(steps.y()))
                    .putShort((short) Math.round(steps.z()));
        }
    }

    public static float[] getTriples(ByteBuffer in) {
        float[] triples = new float[3 * in.getInt()];
        float step = in.getFloat();
        for (int at = 0; at < triples.length; at++) {
            triples[at] = in.getShort() * step;
        }
        return triples;
    }

    private static Vec3 getVector(ByteBuffer in) {
        return new Vec3(in.getFloat(), in.getFloat(), in.getFloat());
    }
}
