package vantage.app.web;

import java.util.List;
import java.util.function.Function;

/**
 * One page of a list.
 *
 * @param total how many items all its pages hold
 */
public record Paged<T>(List<T> items, long total, int page, int size) {
    public long pages() {
        return Math.max(1, (total + size - 1) / size);
    }

    public <U> Paged<U> map(Function<? super T, U> change) {
        return new Paged<>(items.stream().<U>map(change).toList(), total, page, size);
    }
}
