package vantage.engine.paint;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import vantage.engine.photo.Lens;
import vantage.engine.photo.Photograph;

/** Groups photographs so that those of a group can be decoded at once, in a few hundred megabytes. */
final class Batches {
    private static final long MOST_PIXELS = 50_000_000;
    private static final int MOST_PICTURES = 4;

    private Batches() {}

    static <T> List<List<T>> of(List<T> items, Function<T, Photograph> photograph) {
        List<List<T>> batches = new ArrayList<>();
        long pixels = 0;
        int first = 0;
        for (int next = 0; next < items.size(); next++) {
            Lens lens = photograph.apply(items.get(next)).camera().lens();
            long more = (long) lens.width() * lens.height();
            if (next > first && (pixels + more > MOST_PIXELS || next - first == MOST_PICTURES)) {
                batches.add(items.subList(first, next));
                first = next;
                pixels = 0;
            }
            pixels += more;
        }
        if (first < items.size()) {
            batches.add(items.subList(first, items.size()));
        }
        return batches;
    }
}
