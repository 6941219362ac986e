package vantage.engine.retrieve.sets;

import java.nio.FloatBuffer;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** Makes, joins and pairs off the vectors that describe shapes. */
public final class Vectors {
    private Vectors() {}

    public static float[] joined(List<float[]> parts) {
        var all = FloatBuffer.allocate(
                parts.stream().mapToInt(part -> part.length).sum());
        parts.forEach(all::put);
        return all.array();
    }

    public static float[] of(int length, IntToDoubleFunction value) {
        float[] vector = new float[length];
        for (int at = 0; at < length; at++) {
            vector[at] = (float) value.applyAsDouble(at);
        }
        return vector;
    }

    /** The distance between the two rows, one of each set, that are most alike. */
    public static double nearest(float[][] these, float[][] those, VectorDistance distance) {
        double least = Double.POSITIVE_INFINITY;
        for (float[] one : these) {
            for (float[] other : those) {
                least = Math.min(least, distance.between(one, other));
            }
        }
        return least;
    }
}
