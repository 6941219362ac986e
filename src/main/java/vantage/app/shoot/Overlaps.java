package vantage.app.shoot;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import vantage.engine.survey.Constellation.Tie;
import vantage.engine.survey.Landmarks;
import vantage.engine.survey.Overlap;
import vantage.engine.work.Workers;

/** Compares each photograph with a few of those before it, and remembers, so that a new one costs only its own share. */
final class Overlaps {
    private static final int JUST_BEFORE = 2;
    private static final int MOST_ALIKE = 5;

    /** Chance alone gives fewer matches at a glance. */
    private static final int LEAST_LIKENESS = 4;

    private final Map<Pair, Integer> likenesses = new ConcurrentHashMap<>();
    private final Map<Pair, Overlap> overlaps = new ConcurrentHashMap<>();

    private record Pair(Landmarks earlier, Landmarks later) {}

    /** Takes the photographs in the order in which they were taken. */
    List<Tie> among(List<Landmarks> all, int leastPoints, Workers workers) {
        var present = Set.copyOf(all);
        for (Map<Pair, ?> known : List.of(likenesses, overlaps)) {
            known.keySet().removeIf(pair -> !present.contains(pair.earlier) || !present.contains(pair.later));
        }
        return workers.map(all.size(), later -> tiesOf(later, all)).stream()
                .flatMap(List::stream)
                .filter(tie -> tie.overlap().points() >= leastPoints)
                .toList();
    }

    private List<Tie> tiesOf(int later, List<Landmarks> all) {
        int recent = Math.max(0, later - JUST_BEFORE);
        int[] likeness = IntStream.range(0, recent)
                .map(earlier -> likenesses.computeIfAbsent(
                        new Pair(all.get(earlier), all.get(later)), pair -> pair.earlier.likeness(pair.later)))
                .toArray();
        IntStream alike = IntStream.range(0, recent)
                .filter(earlier -> likeness[earlier] >= LEAST_LIKENESS)
                .boxed()
                .sorted(Comparator.comparingInt(earlier -> -likeness[earlier]))
                .limit(MOST_ALIKE)
                .mapToInt(earlier -> earlier);
        return IntStream.concat(alike, IntStream.range(recent, later))
                .mapToObj(earlier -> new Tie(
                        earlier,
                        later,
                        overlaps.computeIfAbsent(
                                new Pair(all.get(earlier), all.get(later)),
                                pair -> Overlap.between(pair.earlier, pair.later))))
                .toList();
    }
}
