package vantage.engine.render;

import vantage.engine.math.Vec3;

/** A solid pattern like that of stone, which never repeats: random values on a lattice, at six sizes. */
public final class Mottle {
    private static final int OCTAVES = 6;

    private final long seed;
    private final double coarsest;

    /** Takes the size of the largest patches. The finest are 32 times smaller. */
    public Mottle(long seed, double coarsest) {
        this.seed = seed;
        this.coarsest = coarsest;
    }

    /** Linear red, green and blue, each between about 0.03 and 0.7. */
    public Vec3 light(Vec3 place) {
        double grain = 0;
        for (int octave = 1; octave < OCTAVES; octave++) {
            grain += noise(place, octave);
        }
        double tone = 0.5 + 0.42 * grain / Math.sqrt(1 + grain * grain);
        double warmth = 0.2 * swell(place);
        return new Vec3(1 + warmth, 0.85, 0.65 - warmth).times(0.03 + 0.65 * tone * tone);
    }

    /** The largest patches alone, from −1 to 1. */
    double swell(Vec3 place) {
        return noise(place, 0);
    }

    private double noise(Vec3 place, int octave) {
        Vec3 at = place.times((1 << octave) / coarsest).plus(new Vec3(0.37, 0.61, 0.19).times(octave + 1));
        long x = (long) Math.floor(at.x());
        long y = (long) Math.floor(at.y());
        long z = (long) Math.floor(at.z());
        double across = eased(at.x() - x);
        double along = eased(at.y() - y);
        double up = eased(at.z() - z);
        double sum = 0;
        for (int corner = 0; corner < 8; corner++) {
            int right = corner & 1;
            int back = (corner >> 1) & 1;
            int top = corner >> 2;
            sum += value(x + right, y + back, z + top, octave)
                    * (right == 1 ? across : 1 - across)
                    * (back == 1 ? along : 1 - along)
                    * (top == 1 ? up : 1 - up);
        }
        return sum;
    }

    private double value(long x, long y, long z, int octave) {
        long bits = (((seed * 8 + octave) * 1_000_003 + x) * 998_244_353 + y) * 1_000_000_007 + z;
        bits = (bits ^ (bits >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return (bits >> 11) * 0x1p-52;
    }

    private static double eased(double share) {
        return share * share * (3 - 2 * share);
    }
}
