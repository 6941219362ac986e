package vantage.sensor.colmap;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.RgbImage;

/** Chooses the pairs of photographs whose features are matched, so that their number grows only as the photographs' does. */
final class Pairs {
    /** Up to so many photographs, every pair is tried. */
    private static final int FEW = 20;

    /** Photographs are taken one beside the other, so each is tried with those that follow it. */
    private static final int FOLLOWING = 4;

    /** It is also tried with those that look most like it, which joins one ring to the next and closes loops. */
    private static final int LOOKALIKES = 6;

    /** The second round tries at most this many pairs for each photograph of the whole set. */
    private static final int SECOND_TRIES = 12;

    private static final int SKETCH_SIDE = 12;

    /** The numbers of two photographs, the lower first. */
    record Pair(int first, int second) implements Comparable<Pair> {
        static Pair of(int one, int other) {
            return new Pair(Math.min(one, other), Math.max(one, other));
        }

        @Override
        public int compareTo(Pair other) {
            return first == other.first ? Integer.compare(second, other.second) : Integer.compare(first, other.first);
        }
    }

    private Pairs() {}

    /** The colours of a picture's coarse blocks, less their mean and with length 1. */
    static float[] sketch(RgbImage picture) {
        float[] sketch = new float[3 * SKETCH_SIDE * SKETCH_SIDE];
        int[] counts = new int[SKETCH_SIDE * SKETCH_SIDE];
        for (int row = 0; row < picture.height(); row++) {
            for (int column = 0; column < picture.width(); column++) {
                int block = row * SKETCH_SIDE / picture.height() * SKETCH_SIDE + column * SKETCH_SIDE / picture.width();
                counts[block]++;
                for (int channel = 0; channel < 3; channel++) {
                    sketch[3 * block + channel] += (picture.pixel(column, row) >> (8 * channel)) & 255;
                }
            }
        }
        float mean = 0;
        for (int k = 0; k < sketch.length; k++) {
            sketch[k] /= Math.max(1, counts[k / 3]);
            mean += sketch[k] / sketch.length;
        }
        for (int k = 0; k < sketch.length; k++) {
            sketch[k] -= mean;
        }
        float length = (float) Math.max(1, Math.sqrt(likeness(sketch, sketch)));
        for (int k = 0; k < sketch.length; k++) {
            sketch[k] /= length;
        }
        return sketch;
    }

    /** Takes the sketches in the order in which the photographs were taken. */
    static SortedSet<Pair> likeliest(List<float[]> sketches) {
        int count = sketches.size();
        int following = count <= FEW ? count : FOLLOWING;
        SortedSet<Pair> pairs = new TreeSet<>();
        for (int one = 0; one < count; one++) {
            int own = one;
            IntStream.range(one + 1, Math.min(count, one + 1 + following))
                    .forEach(other -> pairs.add(Pair.of(own, other)));
            double[] likeness = sketches.stream()
                    .mapToDouble(other -> likeness(sketches.get(own), other))
                    .toArray();
            IntStream.range(0, count)
                    .filter(other -> Math.abs(other - own) > following)
                    .boxed()
                    .sorted(Comparator.comparingDouble(other -> -likeness[other]))
                    .limit(LOOKALIKES)
                    .forEach(other -> pairs.add(Pair.of(own, other)));
        }
        return pairs;
    }

    /** Untried pairs that could join the photographs that are left over to the rest, or an even sample of them. */
    static SortedSet<Pair> forStrays(int count, Set<Integer> strays, Set<Pair> tried) {
        List<Pair> untried = strays.stream()
                .flatMap(stray -> IntStream.range(0, count)
                        .filter(other -> other != stray)
                        .mapToObj(other -> Pair.of(stray, other)))
                .filter(pair -> !tried.contains(pair))
                .sorted()
                .distinct()
                .toList();
        SortedSet<Pair> pairs = new TreeSet<>();
        IntStream.of(PointCloud.spread(untried.size(), SECOND_TRIES * count)).forEach(k -> pairs.add(untried.get(k)));
        return pairs;
    }

    private static double likeness(float[] one, float[] other) {
        double sum = 0;
        for (int k = 0; k < one.length; k++) {
            sum += one[k] * other[k];
        }
        return sum;
    }
}
