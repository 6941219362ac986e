package vantage.sensor.colmap;

import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import vantage.engine.cloud.PointCloud;
import vantage.engine.work.Workers;

/** Chooses the pairs of photographs whose features are matched in full: a few for each, however many there are. */
final class Pairs {
    /** Up to so many photographs, every pair is tried. */
    private static final int FEW = 20;

    /** Photographs are taken one beside the other, so each is tried with those that follow it. */
    private static final int FOLLOWING = 4;

    /** It is also tried with those that look most like it, which joins one ring to the next and closes loops. */
    private static final int LOOKALIKES = 6;

    /** The second round tries at most this many pairs for each photograph of the whole set. */
    private static final int SECOND_TRIES = 12;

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

    /** Takes the number of photographs, which are in the order taken, and a quick measure of how alike two are. */
    static NavigableSet<Pair> likeliest(int count, IntBinaryOperator likeness, Workers workers) {
        int following = count <= FEW ? count : FOLLOWING;
        List<int[]> toEarlier = workers.map(
                count,
                own -> IntStream.range(0, own - following)
                        .map(other -> likeness.applyAsInt(other, own))
                        .toArray());
        NavigableSet<Pair> pairs = new TreeSet<>();
        IntStream.range(0, count).forEach(own -> {
            IntStream.range(own + 1, Math.min(count, own + 1 + following))
                    .forEach(other -> pairs.add(Pair.of(own, other)));
            IntStream.range(0, count)
                    .filter(other -> Math.abs(other - own) > following)
                    .mapToObj(other -> Pair.of(own, other))
                    .sorted(Comparator.comparingInt(pair -> -toEarlier.get(pair.second())[pair.first()]))
                    .limit(LOOKALIKES)
                    .forEach(pairs::add);
        });
        return pairs;
    }

    /** Untried pairs that could join the photographs that are left over to the rest, or an even sample of them. */
    static NavigableSet<Pair> forStrays(int count, Set<Integer> strays, Set<Pair> tried) {
        List<Pair> untried = strays.stream()
                .flatMap(stray -> IntStream.range(0, count)
                        .filter(other -> other != stray)
                        .mapToObj(other -> Pair.of(stray, other)))
                .filter(pair -> !tried.contains(pair))
                .sorted()
                .distinct()
                .toList();
        NavigableSet<Pair> pairs = new TreeSet<>();
        IntStream.of(PointCloud.spread(untried.size(), SECOND_TRIES * count)).forEach(k -> pairs.add(untried.get(k)));
        return pairs;
    }
}
