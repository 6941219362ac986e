package vantage.ontology;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import vantage.ontology.account.Field;
import vantage.ontology.account.ObjectDescription;
import vantage.ontology.terms.Aat;
import vantage.ontology.terms.Aat.Concept;
import vantage.ontology.terms.Period;
import vantage.ontology.text.Text;

/** A checked description, read as the terms, dates, places and makers that every record states alike. */
record Particulars(ObjectDescription said) {
    private static final Pattern BRACKETED = Pattern.compile("(?s)(.*\\S)\\h*\\(([^()]*)\\)");
    private static final Pattern AAT_LINK =
            Pattern.compile("(?i)(?:aat:\\h*|https?://vocab\\.getty\\.edu/(?:page/)?aat/)(3\\d{8})");

    /** Text in a language, with the concepts that it is known to name. */
    record Words(String text, @Nullable String language, List<Concept> concepts) {}

    record Maker(String name, @Nullable Period life) {}

    /** In decimal degrees, as they were typed. */
    record Position(String latitude, String longitude) {}

    /** A field in each language that has it, the main one first. */
    List<Words> texts(Field field) {
        List<Words> texts = new ArrayList<>();
        add(texts, said.get(field), said.language());
        said.translations().forEach((language, translated) -> add(texts, translated.get(field), language));
        return texts;
    }

    /** The items of a list, in each language. */
    List<Words> terms(Field field) {
        return texts(field).stream()
                .flatMap(list -> items(list.text()).map(item -> term(field, item, list.language())))
                .distinct()
                .toList();
    }

    /** Words, and what the table links them to, unless the cataloguer gave a link in brackets after them. */
    static Words term(Field field, String text, @Nullable String language) {
        Matcher bracketed = BRACKETED.matcher(text);
        Matcher link = AAT_LINK.matcher(bracketed.matches() ? bracketed.group(2) : "");
        if (link.matches()) {
            String words = bracketed.group(1);
            return new Words(words, language, List.of(new Concept(Aat.NAMESPACE + link.group(1), words, language)));
        }
        List<Concept> concepts = switch (field) {
            case TYPE -> Aat.named(Aat.Facet.TYPE, text, language);
            case MATERIAL -> Aat.named(Aat.Facet.MATERIAL, text, language);
            case METHOD -> Aat.named(Aat.Facet.METHOD, text, language);
            default -> List.of();
        };
        return new Words(text, language, concepts);
    }

    List<Maker> makers() {
        return given(Field.MAKER).stream()
                .flatMap(Particulars::items)
                .map(Particulars::maker)
                .toList();
    }

    Optional<Period> period() {
        return given(Field.DATE).flatMap(Period::of);
    }

    Optional<Position> position() {
        return given(Field.COORDINATES).map(text -> text.split(", ", -1)).map(both -> new Position(both[0], both[1]));
    }

    Optional<LocalDate> dayOfScanning() {
        return given(Field.SCANNED).map(LocalDate::parse);
    }

    Optional<String> given(Field field) {
        return Optional.ofNullable(said.get(field));
    }

    private static Maker maker(String text) {
        Matcher bracketed = BRACKETED.matcher(text);
        // One year alone may be that of birth, of death or of the work.
        return Optional.of(bracketed)
                .filter(Matcher::matches)
                .flatMap(parts -> Period.of(parts.group(2)))
                .filter(life -> life.firstYear() < life.lastYear())
                .map(life -> new Maker(bracketed.group(1), life))
                .orElse(new Maker(text, null));
    }

    private static Stream<String> items(String list) {
        return Arrays.stream(list.split(";", -1)).map(Text::stripped).filter(item -> !item.isEmpty());
    }

    private static void add(List<Words> texts, @Nullable String text, @Nullable String language) {
        if (text != null) {
            texts.add(new Words(text, language, List.of()));
        }
    }
}
