package vantage.app.intake;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the accession numbers that the name of a file may spell, given that it cannot hold signs such as a slash. */
final class NumberIndex {
    private static final Pattern PART = Pattern.compile("\\p{L}+|\\d+");

    /** Anything shorter may be the letter of a part or of a series, and so belong to the number. */
    private static final Pattern WORD = Pattern.compile("\\p{L}{3,}");

    /** Among other words, a shorter number is as likely to count the scans. */
    private static final int SHORTEST_AMONG_WORDS = 4;

    private final Map<String, List<String>> bySpelling;
    private final Map<List<String>, List<String>> byParts;

    NumberIndex(Collection<String> numbers) {
        bySpelling = numbers.stream().distinct().collect(Collectors.groupingBy(NumberIndex::spelling));
        byParts = numbers.stream().distinct().collect(Collectors.groupingBy(NumberIndex::parts));
    }

    /**
     * Those of the closest kind that there is: spelled the same but for case and the signs that files cannot have; with
     * the same letters and figures, however parted or padded with zeros; or the same with words before or after.
     */
    List<String> spelledBy(String name) {
        List<String> parts = parts(name);
        List<String> whole = bySpelling.getOrDefault(spelling(name), byParts.getOrDefault(parts, List.of()));
        if (!whole.isEmpty() || parts.isEmpty()) {
            return whole;
        }
        List<String> found = new ArrayList<>();
        for (int from = 0; from < parts.size() && (from == 0 || isWord(parts.get(from - 1))); from++) {
            for (int to = parts.size(); to > from && (to == parts.size() || isWord(parts.get(to))); to--) {
                List<String> inner = parts.subList(from, to);
                if (String.join(".", inner).length() >= SHORTEST_AMONG_WORDS) {
                    found.addAll(byParts.getOrDefault(inner, List.of()));
                }
            }
        }
        return found;
    }

    private static boolean isWord(String part) {
        return WORD.matcher(part).matches();
    }

    private static String spelling(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .strip()
                .replaceAll("%2f|[-/\\\\:*?\"<>|]", "_");
    }

    private static List<String> parts(String text) {
        return PART.matcher(spelling(text))
                .results()
                .map(MatchResult::group)
                .map(part -> part.replaceFirst("^0+(?=\\d)", ""))
                .toList();
    }
}
