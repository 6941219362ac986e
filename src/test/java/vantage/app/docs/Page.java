package vantage.app.docs;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A page of the manual.
 *
 * @param name its path from the project's root
 */
public record Page(String name) {
    static final Path ROOT = Path.of(System.getProperty("vantage.root")).normalize();

    private static final String FENCED = "(?ms)^ *```.*?^ *```";

    /** After any sudo or variables, and up to a comment or a word of the shell's own. */
    private static final Pattern COMMAND = Pattern.compile(
            "(?m)^ *(?:sudo (?:-u \\w+ )?)?(?:\\w+=\\S* )*(?:\\S*/)?vantage ((?:\"[^\"\n]*\"|'[^'\n]*'|[^\n\"'#|>&;)])+)");

    public static Stream<Page> all() {
        return Stream.concat(filesIn("", ".md", 1).stream(), filesIn("docs", ".md", 1).stream())
                .map(file -> new Page(ROOT.relativize(file).toString()));
    }

    /** The files with this ending that lie at most so deep in a folder of the project. */
    static List<Path> filesIn(String folder, String ending, int depth) {
        try (Stream<Path> files = Files.walk(ROOT.resolve(folder), depth)) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .filter(Files::isRegularFile)
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What the pattern's first group matches, each time that it does. */
    public static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    Path file() {
        return ROOT.resolve(name);
    }

    public String text() {
        return read(file());
    }

    /** Its text without code, in which a heading or a link is only an example. */
    String prose() {
        return text().replaceAll(FENCED, "").replaceAll("(?m)^ {4,}(?![-*] |\\d+\\. ).*", "");
    }

    /** As GitHub makes them of the headings. */
    List<String> anchors() {
        return found("(?m)^#+ (.*)", prose()).stream()
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\p{N} _-]", "")
                        .replace(' ', '-'))
                .toList();
    }

    /** What stands under a heading of the second level, in any capitals; nothing if there is none. */
    String section(String heading) {
        return String.join("", found("(?ims)^## " + Pattern.quote(heading) + "$(.*?)(?=^## |\\z)", text()));
    }

    /** What follows {@code vantage} on each line of code that runs it. */
    public List<String> commands() {
        String joined = text().replaceAll("\\\\\n\\s*", "");
        return Pattern.compile(FENCED + "|^ {4}[^\n]*")
                .matcher(joined)
                .results()
                .flatMap(code -> COMMAND.matcher(code.group()).results())
                .map(match -> match.group(1).strip())
                .toList();
    }

    /** Splits one of those at blanks, but not within quotes. */
    public static List<String> wordsOf(String command) {
        List<String> words = new ArrayList<>(found("((?:\"[^\"]*\"|'[^']*'|[^\\s\"'])+)", command));
        words.replaceAll(word -> word.replaceAll("\"([^\"]*)\"|'([^']*)'", "$1$2"));
        return words;
    }

    @Override
    public String toString() {
        return name;
    }
}
