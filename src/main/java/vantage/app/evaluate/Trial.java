package vantage.app.evaluate;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.engine.retrieve.Entries;
import vantage.engine.retrieve.Index;
import vantage.engine.retrieve.Kind;
import vantage.engine.retrieve.Match;
import vantage.engine.retrieve.Method;
import vantage.engine.retrieve.Query;
import vantage.engine.work.Workers;

/** Puts the same queries to one method after another. No method sees a label. For one thread at a time. */
public final class Trial {
    private static final int SHUFFLES = 100;

    private final Split split;
    private final long seed;
    private final Workers workers;
    private final Map<String, String> labels;

    /** The readings of each stranger, and then of each known model. */
    private final Map<Kind, List<List<Query>>> queries = new EnumMap<>(Kind.class);

    private @Nullable Described last;

    private record Timed<T>(T value, double seconds) {}

    private record Described(String features, Timed<SortedMap<String, ByteBuffer>> descriptions) {}

    public Trial(Split split, long seed, Workers workers) {
        this.split = split;
        this.seed = seed;
        this.workers = workers;
        labels = split.library().stream().collect(Collectors.toMap(Labelled::name, Labelled::label));
    }

    /** A line for each of these kinds that the method is meant for. Methods in a row share the features that they can. */
    public List<Result> run(Method method, Set<Kind> kinds) {
        Timed<SortedMap<String, ByteBuffer>> described = described(method);
        Timed<Entries> entries = timed(() -> Entries.taught(method, described.value(), workers));
        Timed<Index> index = timed(() -> method.open(entries.value()));
        double seconds = (described.seconds() + entries.seconds() + index.seconds()) / labels.size();
        long bytes = Stream.concat(Stream.of(entries.value().lesson()), entries.value().byName().values().stream())
                .mapToLong(ByteBuffer::limit)
                .sum();
        return method.kinds().stream()
                .filter(kinds::contains)
                .sorted()
                .map(kind -> search(method, kind, index.value(), seconds, bytes / labels.size()))
                .toList();
    }

    /** What rankings at random score. */
    public Result chance(Kind kind) {
        var random = new Random(seed);
        List<String> names = new ArrayList<>(new TreeMap<>(labels).keySet());
        List<Scores> scores = new ArrayList<>();
        for (int shuffle = 0; shuffle < SHUFFLES; shuffle++) {
            Collections.shuffle(names, random);
            split.strangers().forEach(stranger -> scores.add(score(names, stranger)));
        }
        return new Result(Result.CHANCE, kind, Scores.mean(scores), 1.0 / names.size(), 0, 0, 0);
    }

    private Result search(Method method, Kind kind, Index index, double indexSeconds, long indexBytes) {
        List<List<Query>> asked = queries.computeIfAbsent(kind, this::simulated);
        int strangers = split.strangers().size();
        Timed<List<List<String>>> rankings = timed(() -> workers.map(
                asked.size(),
                k -> index.search(asked.get(k), k < strangers ? labels.size() : 1, workers).stream()
                        .map(Match::name)
                        .toList()));
        Scores classes = Scores.mean(IntStream.range(0, strangers)
                .mapToObj(k -> score(rankings.value().get(k), split.strangers().get(k)))
                .toList());
        double same = IntStream.range(0, split.known().size())
                .map(k -> Collections.frequency(
                        rankings.value().get(strangers + k),
                        split.known().get(k).name()))
                .average()
                .orElse(0);
        return new Result(
                method.name(), kind, classes, same, rankings.seconds() / asked.size(), indexSeconds, indexBytes);
    }

    private Scores score(List<String> ranking, Labelled stranger) {
        int[] places = IntStream.rangeClosed(1, ranking.size())
                .filter(place -> stranger.label().equals(labels.get(ranking.get(place - 1))))
                .toArray();
        return Scores.of(places, Collections.frequency(labels.values(), stranger.label()));
    }

    private List<List<Query>> simulated(Kind kind) {
        List<Labelled> sources = Stream.concat(split.strangers().stream(), split.known().stream())
                .toList();
        return workers.map(
                sources.size(),
                k -> Queries.of(kind, sources.get(k).mesh(), sources.get(k).lot(seed), workers));
    }

    private Timed<SortedMap<String, ByteBuffer>> described(Method method) {
        if (last == null || !last.features().equals(method.features())) {
            SortedMap<String, Labelled> models = new TreeMap<>();
            split.library().forEach(model -> models.put(model.name(), model));
            last = new Described(
                    method.features(),
                    timed(() -> Entries.each(models, model -> method.describe(model.mesh(), workers), workers)));
        }
        return last.descriptions();
    }

    private static <T> Timed<T> timed(Supplier<T> work) {
        Duration before = processorTime();
        T value = work.get();
        return new Timed<>(value, processorTime().minus(before).toMillis() / 1e3);
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }
}
