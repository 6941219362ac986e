package vantage.app.publication;

import static vantage.app.inventory.words.Words.plain;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import vantage.ontology.account.Field;
import vantage.ontology.account.ObjectDescription;

/** A search for all of some words, in which capitals and accents make no difference. */
record Search(List<String> patterns) {
    private static final int MOST = 12;

    /** Only what the landing page shows, so that a match gives nothing away. */
    private static final List<Field> SEARCHED = Stream.concat(
                    Stream.of(Field.TITLE, Field.DESCRIPTION), Exhibit.FACTS.stream())
            .toList();

    static Search typed(String query) {
        return new Search(Arrays.stream(folded(query).split("\\s+"))
                .filter(word -> !word.isEmpty())
                .limit(MOST)
                .map(word -> "%" + word.replaceAll("[%_!]", "!$0") + "%")
                .toList());
    }

    /** The text in which a search looks for this object. */
    static String textOf(ObjectDescription description) {
        return folded(Stream.concat(Stream.of(description.values()), description.translations().values().stream())
                .flatMap(texts -> SEARCHED.stream().map(texts::get))
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" ")));
    }

    /** To follow a condition on {@code publication}, with {@link #parameters}. */
    String condition() {
        return IntStream.range(0, patterns.size())
                .mapToObj(at -> " and words like :word" + at + " escape '!'")
                .collect(Collectors.joining());
    }

    Map<String, String> parameters() {
        return IntStream.range(0, patterns.size()).boxed().collect(Collectors.toMap(at -> "word" + at, patterns::get));
    }

    private static String folded(String text) {
        return plain(text).replace("\0", "");
    }
}
