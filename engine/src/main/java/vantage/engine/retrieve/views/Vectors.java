package vantage.engine.retrieve.views;

import java.nio.FloatBuffer;
import java.util.List;
import vantage.engine.retrieve.sets.VectorDistance;

/** What the methods do with their vectors. */
final class Vectors {
    private Vectors() {}

    static float[] joined(List<float[]> parts) {
        var all = FloatBuffer.allocate(
                parts.stream().mapToInt(part -> part.length).sum());
        parts.forEach(all::put);
        return all.array();
    }

    /** The distance between the two rows, one of each set, that are most alike. */
    static double nearest(float[][] these, float[][] those, VectorDistance distance) {
        double least = Double.POSITIVE_INFINITY;
        for (float[] one : these) {
            for (float[] other : those) {
                least = Math.min(least, distance.between(one, other));
            }
        }
        return least;
    }
}
