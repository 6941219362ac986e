package vantage.engine.retrieve.local;

import java.util.Arrays;
import java.util.stream.IntStream;
import vantage.engine.math.Vec3;
import vantage.engine.retrieve.piece.Axes;
import vantage.engine.retrieve.piece.Piece;
import vantage.engine.retrieve.piece.Support;

/**
 * Normal aligned radial features (Steder, Rusu, Konolige and Burgard, 2011): a small range image is taken along the
 * normal, and each beam of a star laid on it tells how much the range changes under it, most of all near the middle.
 * Where there is no surface the range is the greatest, so the outline is described too.
 */
public final class Narf implements Descriptor {
    private static final int BEAMS = 16;
    private static final int CELLS = 4;

    /** In radii. */
    private static final float EMPTY = 1;

    @Override
    public float[][] describe(Piece piece, int[] keypoints, double radius) {
        return piece.describe(keypoints, radius, Narf::of);
    }

    private static float[] of(Support support) {
        float[][] ranges = rangesUnderBeams(support);
        float[] beams = new float[BEAMS];
        for (int beam = 0; beam < BEAMS; beam++) {
            beams[beam] = change(ranges[beam]);
        }
        float[] votes = dominance(beams);
        int first = IntStream.range(0, BEAMS)
                .reduce((a, b) -> votes[b] > votes[a] ? b : a)
                .orElseThrow();
        float[] turned = new float[BEAMS];
        for (int beam = 0; beam < BEAMS; beam++) {
            turned[beam] = beams[(first + beam) % BEAMS];
        }
        return turned;
    }

    /** The paper's histogram of orientations, in which each beam votes for the directions near its own. */
    private static float[] dominance(float[] beams) {
        float[] votes = new float[BEAMS];
        for (int direction = 0; direction < BEAMS; direction++) {
            for (int beam = 0; beam < BEAMS; beam++) {
                float nearness = Math.abs(1 - 2f * Math.abs(direction - beam) / BEAMS);
                votes[direction] += beams[beam] * nearness * nearness;
            }
        }
        return votes;
    }

    /** The range image is drawn straight into the cells of a star that turns with the support. The foremost point wins. */
    private static float[][] rangesUnderBeams(Support support) {
        float[][] ranges = new float[BEAMS][CELLS];
        Arrays.stream(ranges).forEach(beam -> Arrays.fill(beam, EMPTY));
        Vec3 normal = support.normal();
        Vec3 y = normal.cross(Axes.of(support, distance -> 1).x()).unit();
        Vec3 x = y.cross(normal);
        for (int k = 0; k < support.count(); k++) {
            int cell = Math.min(CELLS - 1, (int) (support.distance(k) * CELLS));
            // A point stands for the surface about it, which near the middle lies under several beams.
            int reach = CELLS / (cell + 1) / 2 + 1;
            double angle = StrictMath.atan2(support.along(k, y), support.along(k, x));
            int first = (int) Math.floor(angle / (2 * Math.PI) * BEAMS) - reach + 1;
            for (int beam = first; beam < first + 2 * reach; beam++) {
                float[] under = ranges[Math.floorMod(beam, BEAMS)];
                under[cell] = Math.min(under[cell], (float) -support.along(k, normal));
            }
        }
        return ranges;
    }

    /** The paper's weights fall from 2 at the middle to 1 at the rim, and its arctangent keeps the value within ±0.5. */
    private static float change(float[] ranges) {
        double change = 0;
        double weights = 0;
        for (int cell = 0; cell < CELLS; cell++) {
            double weight = 2 - (double) cell / CELLS;
            change += weight * (ranges[cell] - (cell == 0 ? 0 : ranges[cell - 1]));
            weights += weight;
        }
        return (float) (StrictMath.atan2(CELLS * change / weights, 1) / Math.PI);
    }
}
