package vantage.engine.retrieve;

import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import vantage.engine.mesh.Mesh;
import vantage.engine.work.Workers;

/**
 * What one method has stored for a collection.
 *
 * @param lesson empty unless the method is {@link Method.Learning}
 * @param byName each model's description or, if the method learns, what its encoder made of that
 */
public record Entries(ByteBuffer lesson, SortedMap<String, ByteBuffer> byName) {
    public Entries(SortedMap<String, ByteBuffer> descriptions) {
        this(ByteBuffer.allocate(0), descriptions);
    }

    /** Describes, learns and encodes in memory. */
    public static Entries of(Method method, Map<String, Mesh> models, Workers workers) {
        return taught(method, each(new TreeMap<>(models), model -> method.describe(model, workers), workers), workers);
    }

    /** Learns and encodes in memory, if the method does. */
    public static Entries taught(Method method, SortedMap<String, ByteBuffer> descriptions, Workers workers) {
        if (!(method instanceof Method.Learning learning) || descriptions.isEmpty()) {
            return new Entries(descriptions);
        }
        List<ByteBuffer> teachers = descriptions.values().stream()
                .sorted(Comparator.comparingInt(ByteBuffer::hashCode))
                .limit(learning.teachers())
                .map(ByteBuffer::duplicate)
                .toList();
        byte[] lesson = learning.learn(teachers, workers);
        Function<ByteBuffer, byte[]> encoder = learning.encoder(ByteBuffer.wrap(lesson));
        return new Entries(
                ByteBuffer.wrap(lesson), each(descriptions, bytes -> encoder.apply(bytes.duplicate()), workers));
    }

    /** The caller's own view of it, to be read from the start. */
    @Override
    public ByteBuffer lesson() {
        return lesson.duplicate();
    }

    /** In order, as {@link #unpacked} gives their entries. */
    public List<String> names() {
        return List.copyOf(byName.keySet());
    }

    public <T> List<T> unpacked(Function<ByteBuffer, T> unpack) {
        return byName.values().stream().map(ByteBuffer::duplicate).map(unpack).toList();
    }

    /**
     * An index that measures every model.
     *
     * @param distanceFrom describes a query once, and gives its distance, 0 or more, from any unpacked entry
     */
    public <T> Index measuredBy(Function<ByteBuffer, T> unpack, Measure<T> distanceFrom) {
        List<String> names = names();
        List<T> models = unpacked(unpack);
        return (query, top, workers) -> {
            if (query.isBlank() || names.isEmpty()) {
                return List.of();
            }
            ToDoubleFunction<T> distance = distanceFrom.to(query, workers);
            return workers
                    .map(names.size(), k -> Match.at(names.get(k), distance.applyAsDouble(models.get(k))))
                    .stream()
                    .sorted(Match.NEAREST_FIRST)
                    .limit(top)
                    .toList();
        };
    }

    /** How far a query is from models. */
    @FunctionalInterface
    public interface Measure<T> {
        ToDoubleFunction<T> to(Query query, Workers workers);
    }

    /** What is made of each input, by the same name. */
    public static <T> SortedMap<String, ByteBuffer> each(
            SortedMap<String, T> inputs, Function<T, byte[]> make, Workers workers) {
        List<Map.Entry<String, T>> listed = List.copyOf(inputs.entrySet());
        List<byte[]> made =
                workers.map(listed.size(), k -> make.apply(listed.get(k).getValue()));
        SortedMap<String, ByteBuffer> byName = new TreeMap<>();
        IntStream.range(0, made.size()).forEach(k -> byName.put(listed.get(k).getKey(), ByteBuffer.wrap(made.get(k))));
        return byName;
    }
}
