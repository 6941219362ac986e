package vantage.ontology.terms;

import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;
import vantage.ontology.rdf.Jena;

/**
 * A small table of concepts from Getty's Art &amp; Architecture Thesaurus. Words are linked only when all of them are in
 * the table, so "imitation ivory" is never ivory.
 */
public final class Aat {
    public static final String NAMESPACE = "http://vocab.getty.edu/aat/";
    public static final String CREDIT = "From the Art & Architecture Thesaurus (AAT) of the J. Paul Getty Trust.";

    private static final String ENGLISH = "en";
    private static final List<String> LANGUAGES = List.of(ENGLISH, "de", "fr", "it", "es", "nl");
    private static final Pattern AND = Pattern.compile(",|&| (?:and|und|et|e|y|en) ");
    private static final Aat TABLE = new Aat();

    /** What a concept describes. */
    public enum Facet {
        TYPE,
        MATERIAL,
        /** A way of scanning. */
        METHOD
    }

    /** A concept and its name, whose language is null when it is not known. */
    public record Concept(
            String uri, String label, @Nullable String language) {}

    private record Word(Facet facet, String language, String text) {}

    private final Map<Word, Concept> byWord = new HashMap<>();
    private final Map<Facet, List<Concept>> byFacet = new HashMap<>();

    private Aat() {
        CSVFormat format =
                CSVFormat.DEFAULT.builder().setHeader().setCommentMarker('#').get();
        try (CSVParser rows = format.parse(new StringReader(Jena.text("aat.csv")))) {
            rows.forEach(this::add);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Every concept of a facet, by its English name. */
    public static List<Concept> all(Facet facet) {
        return List.copyOf(TABLE.byFacet.getOrDefault(facet, List.of()));
    }

    /** The concepts that the words name or are a kind of. Words of no stated language are read as English. */
    public static List<Concept> named(Facet facet, String words, @Nullable String language) {
        String tongue =
                language == null ? ENGLISH : Locale.forLanguageTag(language).getLanguage();
        List<@Nullable Concept> found = Arrays.stream(AND.split(plain(words)))
                .filter(word -> !word.isBlank())
                .<@Nullable Concept>map(word -> TABLE.byWord.get(new Word(facet, tongue, word.strip())))
                .toList();
        return found.stream().anyMatch(Objects::isNull)
                ? List.of()
                : found.stream().filter(Objects::nonNull).distinct().toList();
    }

    private void add(CSVRecord row) {
        Facet facet = Facet.valueOf(row.get("facet").toUpperCase(Locale.ROOT));
        var concept = new Concept(NAMESPACE + row.get("id"), row.get("label"), ENGLISH);
        byFacet.computeIfAbsent(facet, none -> new ArrayList<>()).add(concept);
        for (String language : LANGUAGES) {
            for (String word : row.get(language).split("\\|", -1)) {
                if (!word.isEmpty() && byWord.put(new Word(facet, language, plain(word)), concept) != null) {
                    throw new IllegalStateException("aat.csv gives two meanings to " + word);
                }
            }
        }
    }

    private static String plain(String words) {
        return Normalizer.normalize(words, Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[\\h\\v-]+", " ");
    }
}
