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
 */
public record Lettering(List<String> words) {
    static final Lettering CERTAIN = new Lettering(List.of());

    private static final int MOST_WORDS = 4;
    private static final Pattern WORD = Pattern.compile("[A-Za-z\\x80-\\xFF]{1,40}");

    static Lettering of(Path file) throws IOException {
        Set<Integer> shown = new HashSet<>();
        try (var text = new Scanner(Files.newBufferedReader(file, StandardCharsets.ISO_8859_1))) {
            return new Lettering(text.findAll(WORD)
                    .map(MatchResult::group)
                    .filter(word -> shown.addAll(
                            word.chars().filter(CodePage::differOn).boxed().toList()))
                    .limit(MOST_WORDS)
                    .toList());
        }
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

    void requireCertain(String file) {
        if (!words.isEmpty()) {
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
