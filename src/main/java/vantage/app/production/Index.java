package vantage.app.production;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import vantage.app.files.NaturalOrder;
import vantage.app.inventory.words.Words;

/** Every entry at one moment, in the order of their numbers and ready to be searched. It never changes. */
final class Index {
    private static final Comparator<Line> ORDER = Comparator.comparing(Line::sortKey)
            .thenComparing(line -> line.entry().number());

    private final List<Line> lines;
    private final List<Entry> entries;

    private record Line(Entry entry, String sortKey, String text) {
        static Line of(Entry entry) {
            return new Line(
                    entry,
                    NaturalOrder.padded(Words.plain(entry.number())),
                    Words.plain(entry.number() + " " + entry.title()));
        }
    }

    private Index(List<Line> lines) {
        this.lines = lines;
        this.entries = lines.stream().map(Line::entry).toList();
    }

    static Index of(Collection<Entry> entries) {
        return new Index(entries.stream().map(Line::of).sorted(ORDER).toList());
    }

    /** With these numbers read anew. An empty entry is one that is gone. */
    Index with(Map<String, Optional<Entry>> changed) {
        List<Line> kept = new ArrayList<>(lines);
        kept.removeIf(line -> changed.containsKey(line.entry().number()));
        changed.values().stream()
                .flatMap(Optional::stream)
                .map(Line::of)
                .forEach(line -> kept.add(-1 - Collections.binarySearch(kept, line, ORDER), line));
        return new Index(kept);
    }

    List<Entry> entries() {
        return entries;
    }

    /** The numbers of the objects whose current digitisations these are, by digitisation. */
    Map<String, String> numbersOf(Collection<String> digitisationIds) {
        Map<String, String> numbers = new HashMap<>();
        entries.stream()
                .filter(entry -> entry.digitisationId() != null && digitisationIds.contains(entry.digitisation()))
                .forEach(entry -> numbers.put(entry.digitisation(), entry.number()));
        return numbers;
    }

    List<Entry> search(Filter filter) {
        String[] words = Words.plain(filter.words()).strip().split("\\s+", -1);
        return lines.stream()
                .filter(line -> filter.admits(line.entry()) && holdsAll(line.text(), words))
                .map(Line::entry)
                .toList();
    }

    private static boolean holdsAll(String text, String[] words) {
        for (String word : words) {
            if (!text.contains(word)) {
                return false;
            }
        }
        return true;
    }
}
