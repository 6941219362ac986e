package vantage.engine.work;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.BiFunction;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/**
 * A bounded pool for parallel loops, which may be nested. Work is cut the same way whatever the number of threads, so
 * a caller that combines the pieces in order gets the same bytes on any machine.
 */
public final class Workers implements AutoCloseable {
    private static final int CHUNK_SIZE = 2048;

    private final ForkJoinPool pool;

    /** Work on the indices from {@code from} up to, but not including, {@code to}. */
    @FunctionalInterface
    public interface Chunk {
        void run(int from, int to);
    }

    public Workers(int threads) {
        pool = new ForkJoinPool(threads);
    }

    public static Workers onEveryCore() {
        return new Workers(Runtime.getRuntime().availableProcessors());
    }

    /** Runs one task for each index, and returns when all have ended. For tasks as large as a scan or a slab. */
    public void forEach(int count, IntConsumer task) {
        if (count > 0) {
            pool.invoke(ForkJoinTask.adapt(() -> halve(0, count, task)));
        }
    }

    /** Runs one task for each index, and lists the results in the order of the indices. */
    public <T> List<T> map(int count, IntFunction<T> task) {
        var slots = new AtomicReferenceArray<T>(count);
        forEach(count, index -> slots.set(index, task.apply(index)));
        List<T> results = new ArrayList<>(count);
        for (int index = 0; index < count; index++) {
            results.add(slots.get(index));
        }
        return results;
    }

    /** Does two unlike things at once, and combines what they give. */
    public <A, B, T> T both(Supplier<A> one, Supplier<B> other, BiFunction<A, B, T> combine) {
        var first = new AtomicReference<A>();
        var second = new AtomicReference<B>();
        List<Runnable> tasks = List.of(() -> first.set(one.get()), () -> second.set(other.get()));
        forEach(tasks.size(), index -> tasks.get(index).run());
        return combine.apply(Objects.requireNonNull(first.get()), Objects.requireNonNull(second.get()));
    }

    /** Covers the indices below {@code size} in chunks of a fixed length. For tasks as small as a point. */
    public void forEachChunk(int size, Chunk chunk) {
        forEach(
                (size + CHUNK_SIZE - 1) / CHUNK_SIZE,
                k -> chunk.run(k * CHUNK_SIZE, Math.min(size, (k + 1) * CHUNK_SIZE)));
    }

    @Override
    public void close() {
        pool.shutdown();
    }

    private static void halve(int from, int to, IntConsumer task) {
        if (to - from == 1) {
            task.accept(from);
            return;
        }
        int middle = (from + to) >>> 1;
        ForkJoinTask<?> second =
                ForkJoinTask.adapt(() -> halve(middle, to, task)).fork();
        try {
            halve(from, middle, task);
        } catch (RuntimeException | Error failure) {
            // The caller will tidy up, and nothing may still be at work then.
            if (!second.tryUnfork()) {
                second.quietlyJoin();
            }
            throw failure;
        }
        second.join();
    }
}
