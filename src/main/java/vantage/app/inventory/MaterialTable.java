package vantage.app.inventory;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.files.Folders;
import vantage.app.inventory.table.Row;
import vantage.app.inventory.table.Table;
import vantage.app.inventory.table.TableFile;
import vantage.app.inventory.words.Phrases;
import vantage.app.inventory.words.Vocabulary;
import vantage.app.inventory.words.Words;
import vantage.rules.technique.brief.Surface;

/** The words for materials: the built-in table, and an institution's own over it. */
final class MaterialTable {
    private static final String AAT = "http://vocab.getty.edu/aat/";
    private static final Pattern AAT_ID =
            Pattern.compile("(?:https?://vocab\\.getty\\.edu/(?:page/)?aat/|aat:)?(3\\d{8})");

    /** Plurals, and the endings of German, French and Dutch adjectives. */
    private static final List<String> ENDINGS = List.of("s", "e", "n", "es", "en", "er", "em");

    private static final int SHORTEST_STEM = 3;

    private final Map<String, Term> terms = new HashMap<>();

    /** From a phrase to the key of its term, so that a term which is replaced keeps its words. */
    private final Map<String, String> phrases = new HashMap<>();

    private final Map<String, String> wholeClauses = new HashMap<>();
    private final Map<String, String> compoundEnds = new HashMap<>();

    MaterialTable(@Nullable Path own) {
        Vocabulary.rowsOf("materials.csv").forEach(row -> add(row::get, "materials.csv"));
        if (own != null) {
            TableFile.read(own, tables -> addAll(tables, Folders.nameOf(own)));
        }
    }

    /** The terms in one clause, with {@link Term#UNKNOWN} for each other word. */
    List<Term> termsIn(String clause) {
        List<String> words = Words.of(clause);
        Term whole = terms.get(wholeClauses.get(String.join(" ", words)));
        return whole == null ? Phrases.in(words, this::termFor, Term.UNKNOWN) : List.of(whole);
    }

    private @Nullable Term termFor(String phrase) {
        String key = phrases.get(phrase);
        for (int at = 0; key == null && at < ENDINGS.size(); at++) {
            int stem = phrase.length() - ENDINGS.get(at).length();
            // After three letters, any ending but a plural makes another word: lin and line, ton and tone.
            if (phrase.endsWith(ENDINGS.get(at)) && stem >= (at == 0 ? SHORTEST_STEM : SHORTEST_STEM + 1)) {
                key = phrases.get(phrase.substring(0, stem));
            }
        }
        if (phrase.indexOf(' ') < 0) {
            for (int head = SHORTEST_STEM; key == null && head < phrase.length() && head < 40; head++) {
                key = compoundEnds.get(phrase.substring(head));
            }
        }
        return terms.get(key);
    }

    private Table addAll(List<Table> tables, String name) {
        for (Table table : tables) {
            for (Row header : table.firstRows(Header.MOST_ROWS_ABOVE)) {
                List<String> headings = header.cells().stream()
                        .map(cell -> Words.keyOf(cell.text()))
                        .toList();
                if (headings.contains("term") && (headings.contains("optical") || headings.contains("words"))) {
                    table.read(row -> {
                        if (row.number() > header.number()) {
                            add(
                                    column -> headings.contains(column)
                                            ? row.cell(headings.indexOf(column)).text()
                                            : "",
                                    name + ", row " + row.number());
                        }
                        return true;
                    });
                    return table;
                }
            }
        }
        throw new BadInputException(name + " is not a table of materials. Give it a row of headings: term, optical"
                + " and, if you wish, words, aat and kind.");
    }

    /** An empty cell keeps what the term had before. */
    private void add(UnaryOperator<String> row, String place) {
        String key = Words.keyOf(row.apply("term"));
        if (key.isEmpty()) {
            throw new BadInputException(place + ": the column term is empty. Type the name of the material there.");
        }
        terms.put(key, termIn(row, terms.get(key), place));
        for (String typed : (row.apply("term") + "|" + row.apply("words")).split("[|;,\n]", -1)) {
            String word = typed.strip();
            if (Words.of(word).size() > Phrases.MOST_WORDS) {
                throw new BadInputException(place + ": \"" + word + "\" has more than five words. Shorten it.");
            }
            Map<String, String> index =
                    word.startsWith("*") ? compoundEnds : word.startsWith("[") ? wholeClauses : phrases;
            if (!Words.of(word).isEmpty()) {
                index.put(Words.keyOf(word), key);
            }
        }
    }

    private static Term termIn(UnaryOperator<String> row, @Nullable Term before, String place) {
        Term.Kind kind = before == null ? Term.Kind.MATERIAL : before.kind();
        if (!row.apply("kind").isEmpty()) {
            kind = oneOf(Term.Kind.values(), row.apply("kind"), place);
        }
        String aat = before == null ? null : before.material().aat();
        if (!row.apply("aat").isEmpty()) {
            Matcher id = AAT_ID.matcher(row.apply("aat"));
            if (!id.matches()) {
                throw new BadInputException(place + ": \"" + row.apply("aat")
                        + "\" is not an AAT id. Type its nine digits, such as 300011443, or leave the cell empty.");
            }
            aat = AAT + id.group(1);
        }
        Set<Surface> shows = EnumSet.noneOf(Surface.class);
        Set<Surface> hides = EnumSet.noneOf(Surface.class);
        boolean negated = false;
        for (String word : Words.of(row.apply("optical"))) {
            if (!word.equals("not")) {
                (negated ? hides : shows).add(oneOf(Surface.values(), word, place));
            }
            negated = word.equals("not");
        }
        var material = new Material(row.apply("term"), aat);
        Term term = before != null && row.apply("optical").isEmpty()
                ? new Term(material, kind, before.shows(), before.hides())
                : new Term(material, kind, shows, hides);
        if (term.isMaterial() && term.shows().isEmpty()) {
            throw new BadInputException(
                    place + ": the column optical is empty. Type one or more of: " + listed(Surface.values()) + ".");
        }
        return term;
    }

    private static <E extends Enum<E>> E oneOf(E[] choices, String typed, String place) {
        return Arrays.stream(choices)
                .filter(choice -> spelling(choice).equals(Words.keyOf(typed)))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        place + ": \"" + typed + "\" is not known. Type one of: " + listed(choices) + "."));
    }

    private static String listed(Enum<?>[] choices) {
        return Arrays.stream(choices).map(MaterialTable::spelling).collect(Collectors.joining(", "));
    }

    private static String spelling(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
