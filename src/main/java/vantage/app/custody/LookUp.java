package vantage.app.custody;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import vantage.app.production.Directory;
import vantage.app.production.Entry;
import vantage.app.production.Filter;

/** Finds the object that somebody means by what they typed, or by what a scanner read from its label. */
@Component
public final class LookUp {
    private static final Pattern SPACING = Pattern.compile("[\\s\\p{Z}\\p{Cf}]");
    private static final Pattern SIGNS = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final int MOST_CANDIDATES = 12;

    private final Directory directory;
    private Numbers last = new Numbers(List.of(), Map.of(), Map.of());

    /**
     * What a look-up found.
     *
     * @param sought the text, or the number in a label's address
     * @param object null unless just one object has that number, whatever its capitals and spaces
     * @param candidates otherwise, the first few that a person might have meant
     */
    public record Found(String sought, @Nullable Entry object, List<Entry> candidates) {}

    /** The entries of one moment, by number, and those numbers by their letters and digits. */
    private record Numbers(List<Entry> entries, Map<String, Entry> byNumber, Map<String, List<String>> byBare) {}

    LookUp(Directory directory) {
        this.directory = directory;
    }

    /** As {@link Directory#get}. */
    public Entry known(String number) {
        return directory.get(number);
    }

    /**
     * Other differences than capitals and spaces are never passed over: 1887.12 is not 188.712, and the limits of the
     * wrong object are worse than none.
     */
    public Found find(String typed) {
        return QrLabel.numberIn(typed).map(this::findExactly).orElseGet(() -> {
            String sought = typed.strip();
            String plain = plain(sought);
            List<Entry> same = alike(sought).stream()
                    .filter(entry -> plain(entry.number()).equals(plain))
                    .toList();
            return same.size() == 1 ? new Found(sought, same.get(0), List.of()) : findExactly(sought);
        });
    }

    /** Nobody typed the number in a label, so it must be exact. */
    public Found findExactly(String number) {
        Entry exact = listed(number).orElse(null);
        if (exact != null || number.isBlank()) {
            return new Found(number, exact, List.of());
        }
        List<Entry> containing = directory.search(new Filter(number, Set.of(), null));
        return new Found(
                number,
                null,
                Stream.concat(alike(number).stream(), containing.stream())
                        .distinct()
                        .limit(MOST_CANDIDATES)
                        .toList());
    }

    /** From memory, so it suits a list. Empty if no object has exactly this number. */
    public Optional<Entry> listed(String number) {
        return Optional.ofNullable(numbers().byNumber().get(number));
    }

    String titleOf(String number) {
        return listed(number).map(Entry::title).orElse("");
    }

    private List<Entry> alike(String number) {
        Numbers now = numbers();
        return now.byBare().getOrDefault(bare(number), List.of()).stream()
                .map(now.byNumber()::get)
                .toList();
    }

    /** Objects move all the time, but seldom come or go. */
    @SuppressWarnings("ReferenceEquality") // the directory gives the same list until something changes
    private synchronized Numbers numbers() {
        List<Entry> entries = directory.all();
        if (last.entries() != entries) {
            Map<String, Entry> byNumber = entries.stream().collect(Collectors.toMap(Entry::number, entry -> entry));
            Map<String, List<String>> byBare =
                    byNumber.keySet().equals(last.byNumber().keySet())
                            ? last.byBare()
                            : entries.stream().map(Entry::number).collect(Collectors.groupingBy(LookUp::bare));
            last = new Numbers(entries, byNumber, byBare);
        }
        return last;
    }

    /** A tablet's keyboard makes dashes of hyphens, and a Turkish one has its own small and capital i. */
    private static String plain(String number) {
        String unspaced = SPACING.matcher(Normalizer.normalize(number, Normalizer.Form.NFKC))
                .replaceAll("");
        return unspaced.toUpperCase(Locale.ROOT)
                .replace('İ', 'I')
                .replace('–', '-')
                .replace('‐', '-');
    }

    private static String bare(String number) {
        return SIGNS.matcher(plain(number)).replaceAll("");
    }
}
