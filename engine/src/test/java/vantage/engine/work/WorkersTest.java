package vantage.engine.work;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkersTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void nestedLoopsVisitEachIndexOnceAndKeepTheirOrder(int threads) {
        try (var workers = new Workers(threads)) {
            List<Integer> sums = workers.map(5, outer -> {
                int[] visits = new int[3000 * outer];
                workers.forEachChunk(
                        visits.length, (from, to) -> IntStream.range(from, to).forEach(k -> visits[k]++));
                return IntStream.of(visits).map(count -> count * count).sum();
            });
            assertThat(sums).containsExactly(0, 3000, 6000, 9000, 12_000);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void twoUnlikeResultsAreCombinedInOrder(int threads) {
        try (var workers = new Workers(threads)) {
            assertThat(workers.both(() -> "ab", () -> 3, String::repeat)).isEqualTo("ababab");
        }
    }

    @Test
    void aFailureWaitsForTheTasksThatHaveBegun() {
        var begun = new CompletableFuture<Boolean>();
        var ended = new AtomicBoolean();
        try (var workers = new Workers(2)) {
            assertThatThrownBy(() -> workers.forEach(2, index -> {
                        if (index == 0 && begun.join()) {
                            throw new IllegalStateException();
                        }
                        begun.complete(true);
                        LockSupport.parkNanos(100_000_000);
                        ended.set(true);
                    }))
                    .isInstanceOf(IllegalStateException.class);
            assertThat(ended).isTrue();
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void aFailureReachesTheCaller(int threads) {
        try (var workers = new Workers(threads)) {
            assertThatThrownBy(() -> workers.map(9, index -> 1 / (index - 7))).isInstanceOf(ArithmeticException.class);
        }
    }
}
