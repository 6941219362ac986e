package vantage.app.inventory.table;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Words of a file whose spelling depends on its {@link CodePage}.
 *
 * @param words with one character for each byte; none where the file is Unicode or a workbook
 */
public record Lettering(List<String> words) {
    static final Lettering CERTAIN = new Lettering(List.of());

    private static final int MOST_WORDS = 200;
    private static final int WORDS_SHOWN = 4;

    /** The bytes that are a letter in some code page, without the quotation marks, dashes and spaces of all. */
    private static final Pattern WORD =
            Pattern.compile("[A-Za-z\\x81\\x8A\\x8C-\\x90\\x9A\\x9C-\\x9F\\xA1-\\xFF]{3,40}");

    /** No Western word has four accented letters in a row, or a sign such as ³ or £ among its letters. */
    private static final Pattern NOT_WESTERN = Pattern.compile("[\\xC0-\\xFF]{4}|(?:\\p{L}[³¹¿¾]|[£¥¯])[a-z]{2}");

    static Lettering of(Path file) throws IOException {
        try (var text = new Scanner(Files.newBufferedReader(file, StandardCharsets.ISO_8859_1))) {
            return new Lettering(text.findAll(WORD)
                    .map(MatchResult::group)
                    .filter(word -> word.chars().anyMatch(each -> each > 0x7F))
                    .distinct()
                    .limit(MOST_WORDS)
                    .toList());
        }
    }

    /** The same few words as each code page spells them, for a person to choose from. Empty if there is no choice. */
    public Map<CodePage, String> spellings() {
        Map<CodePage, String> spellings = new EnumMap<>(CodePage.class);
        if (!words.isEmpty()) {
            String shown = String.join(", ", words.subList(0, Math.min(WORDS_SHOWN, words.size())));
            for (CodePage page : CodePage.values()) {
                spellings.put(page, new String(shown.getBytes(StandardCharsets.ISO_8859_1), page.charset()));
            }
        }
        return spellings;
    }

    /** Whether more than one word in ten would be nonsense. Real exports hold the odd garbled word, which proves nothing. */
    boolean cannotBeWestern() {
        return 10 * words.stream().filter(NOT_WESTERN.asPredicate()).count() > words.size();
    }
}
