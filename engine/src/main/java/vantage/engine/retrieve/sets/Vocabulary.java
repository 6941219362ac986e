package vantage.engine.retrieve.sets;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import vantage.engine.describe.Descriptors;

/** Words, each the centre of a cluster of descriptors. The same descriptors in the same order give the same words. */
public final class Vocabulary {
    private static final int MOST_ROUNDS = 12;

    /** A word further off than this many standard deviations, squared, beyond the nearest has no share of a descriptor. */
    private static final double NEGLIGIBLE = 16;

    private final Descriptors words;

    /** Of the Gaussian that shares a descriptor among the words. */
    private final float variance;

    private Vocabulary(Descriptors words, float variance) {
        this.words = words;
        this.variance = variance;
    }

    /**
     * Clusters at least one descriptor by k-means, from the seeds of k-means++ (Arthur and Vassilvitskii, 2007). There
     * are fewer words than {@code size} only if there are fewer distinct descriptors. Fifty descriptors a word are plenty.
     */
    public static Vocabulary learn(float[][] descriptors, int size) {
        Descriptors all = Descriptors.ofRows(descriptors);
        float[][] centres = seeds(descriptors, all, size);
        int[] owners = Descriptors.ofRows(centres).nearest(all);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            moveToMeans(centres, descriptors, owners);
            int[] before = owners;
            owners = Descriptors.ofRows(centres).nearest(all);
            if (Arrays.equals(before, owners)) {
                break;
            }
        }
        double squares = 0;
        for (int at = 0; at < descriptors.length; at++) {
            squares += Math.pow(VectorDistance.L2.between(descriptors[at], centres[owners[at]]), 2);
        }
        return new Vocabulary(Descriptors.ofRows(centres), (float) (squares / descriptors.length / 4));
    }

    /** Reads what {@link #toBytes} gave, and moves the buffer past it. */
    public static Vocabulary read(ByteBuffer in) {
        float variance = in.getFloat();
        return new Vocabulary(Descriptors.ofRows(Rows.read(in)), variance);
    }

    public byte[] toBytes() {
        byte[] rows =
                Rows.toBytes(IntStream.range(0, size()).mapToObj(this::word).toArray(float[][]::new));
        return ByteBuffer.allocate(Float.BYTES + rows.length)
                .putFloat(variance)
                .put(rows)
                .array();
    }

    public int size() {
        return words.size();
    }

    public float[] word(int number) {
        return words.row(number);
    }

    /** The number of the nearest word to each descriptor. */
    public int[] nearest(float[][] descriptors) {
        return descriptors.length == 0 ? new int[0] : words.nearest(Descriptors.ofRows(descriptors));
    }

    /**
     * Each word's share of a descriptor, summing to 1 and falling off as a Gaussian of the distance. Its standard
     * deviation is half the root mean square distance of the descriptors that were clustered from their words.
     */
    public float[] shares(float[] descriptor) {
        float[] shares = new float[size()];
        words.squaredDistances(descriptor, shares);
        float least = Float.POSITIVE_INFINITY;
        for (float squared : shares) {
            least = Math.min(least, squared);
        }
        for (int word = 0; word < shares.length; word++) {
            double beyond = (shares[word] - least) / (variance + Float.MIN_NORMAL);
            shares[word] = beyond > NEGLIGIBLE ? 0 : (float) StrictMath.exp(-beyond / 2);
        }
        return Rows.toUnitSum(shares);
    }

    /** Each seed is drawn with a chance in proportion to its squared distance from the nearest of those before it. */
    private static float[][] seeds(float[][] descriptors, Descriptors all, int size) {
        var random = new SplittableRandom(0);
        float[][] seeds = new float[size][];
        float[] squared = new float[descriptors.length];
        double[] chances = new double[descriptors.length];
        Arrays.fill(chances, Double.POSITIVE_INFINITY);
        int drawn = random.nextInt(descriptors.length);
        for (int count = 1; ; count++) {
            seeds[count - 1] = descriptors[drawn].clone();
            all.squaredDistances(descriptors[drawn], squared);
            Arrays.setAll(chances, at -> Math.min(chances[at], squared[at]));
            double left = Arrays.stream(chances).sum() * random.nextDouble();
            if (count == size || left == 0) {
                return Arrays.copyOf(seeds, count);
            }
            for (drawn = 0; drawn < chances.length - 1 && left >= chances[drawn]; drawn++) {
                left -= chances[drawn];
            }
        }
    }

    /** A centre that owns no descriptor stays where it is. */
    private static void moveToMeans(float[][] centres, float[][] descriptors, int[] owners) {
        int[] counts = new int[centres.length];
        for (int at = 0; at < descriptors.length; at++) {
            float[] centre = centres[owners[at]];
            float step = 1f / ++counts[owners[at]];
            for (int dimension = 0; dimension < centre.length; dimension++) {
                centre[dimension] += step * (descriptors[at][dimension] - centre[dimension]);
            }
        }
    }
}
