package vantage.app.inventory.table;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import vantage.app.BadInputException;

/**
 * A few words of a file whose spelling depends on its {@link CodePage}, each for another letter.
 *
 * @param words with one character for each byte; none where the file leaves no doubt
 * @param readsAsWestern whether Western European letters make likely words of it
 */
public record Lettering(List<String> words, boolean readsAsWestern) {
    static final Lettering CERTAIN = new Lettering(List.of(), true);

    private static final int MOST_WORDS = 4;
    private static final Pattern WORD = Pattern.compile("[A-Za-z\\x80-\\xFF]{1,40}");

    private static final int WORDS_JUDGED = 200;

    /** What the commonest letters of other code pages turn into when they are read as Western ones. */
    private static final Pattern UNLIKELY = Pattern.compile(String.join(
            "|",
            "[\\xC0-\\xFF]{3}", // Greek and Cyrillic
            "[ýþðÝÞÐ\\x81\\x8A\\x8D-\\x90\\x9A\\x9D-\\x9F]", // Turkish, Baltic, and š, ž and ť
            "\\p{L}[³¹¿¾º]\\p{L}|[a-z]{3}[³¹¿ñ]$|[£¥¯ª][a-z]{2}", // Polish and Romanian
            "[ìòù]\\p{L}|õ(?!e)|^[Èè][a-qs-z]|[èø].*[áíú]|[áíú].*[èø]")); // Czech and Hungarian

    /** Real exports hold the odd foreign or garbled word, so up to one word in ten may be unlikely. */
    static Lettering of(Path file) throws IOException {
        List<String> inDoubt;
        try (var text = new Scanner(Files.newBufferedReader(file, StandardCharsets.ISO_8859_1))) {
            inDoubt = text.findAll(WORD)
                    .map(MatchResult::group)
                    .filter(word -> word.chars().anyMatch(CodePage::differOn))
                    .distinct()
                    .limit(WORDS_JUDGED)
                    .toList();
        }
        Set<Integer> shown = new HashSet<>();
        return new Lettering(
                inDoubt.stream()
                        .filter(word -> shown.addAll(
                                word.chars().filter(CodePage::differOn).boxed().toList()))
                        .limit(MOST_WORDS)
                        .toList(),
                10 * inDoubt.stream().filter(UNLIKELY.asPredicate()).count() <= inDoubt.size());
    }

    /** The words as each code page spells them, for a person to choose from. Empty if there is no choice. */
    public Map<CodePage, String> spellings() {
        Map<CodePage, String> spellings = new EnumMap<>(CodePage.class);
        if (!words.isEmpty()) {
            byte[] shown = String.join(", ", words).getBytes(StandardCharsets.ISO_8859_1);
            for (CodePage page : CodePage.values()) {
                spellings.put(page, new String(shown, page.charset()));
            }
        }
        return spellings;
    }

    void requireWestern(String file) {
        if (!readsAsWestern) {
            throw new BadInputException(spellings().entrySet().stream()
                    .map(each -> each.getKey().spelling() + " \"" + each.getValue() + "\"")
                    .collect(Collectors.joining(
                            "; ",
                            file + " does not say which letters it uses. Save it as CSV UTF-8 or, for an inventory,"
                                    + " choose the letters that spell it rightly: ",
                            ".")));
        }
    }
}
