package vantage.engine.retrieve.local;

import java.util.stream.IntStream;
import vantage.engine.math.Vec3;
import vantage.engine.retrieve.piece.Axes;
import vantage.engine.retrieve.piece.Support;

/** Beams at equal angles in the tangent plane of a support. The first lies along its widest axis, so they turn with it. */
final class Star {
    private final Support support;
    private final int beams;
    private final Vec3 x;
    private final Vec3 y;

    Star(Support support, int beams) {
        this.support = support;
        this.beams = beams;
        y = support.normal().cross(Axes.of(support, distance -> 1).x()).unit();
        x = y.cross(support.normal());
    }

    /** The values of the beams, in their order round the star, starting from the greatest. */
    static float[] fromGreatest(float[] values) {
        int greatest = IntStream.range(0, values.length)
                .reduce((a, b) -> values[b] > values[a] ? b : a)
                .orElseThrow();
        float[] turned = new float[values.length];
        for (int beam = 0; beam < values.length; beam++) {
            turned[beam] = values[(greatest + beam) % values.length];
        }
        return turned;
    }

    /** Where a neighbour lies among the beams, from 0 up to their number. */
    double beam(int k) {
        return (StrictMath.atan2(support.along(k, y), support.along(k, x)) / (2 * Math.PI) + 1) % 1 * beams;
    }
}
