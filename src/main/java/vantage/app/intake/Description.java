package vantage.app.intake;

import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.ontology.account.Field;
import vantage.ontology.account.ObjectDescription;
import vantage.rules.delivery.Purpose;

/** What a person said about an object, as they typed it. A blank value counts as none. */
public record Description(Map<Key, String> values) {
    public static final Description NONE = new Description(Map.of());

    public Description {
        Map<Key, String> given = new EnumMap<>(Key.class);
        values.forEach((key, typed) -> given.put(key, typed.replaceAll("^[\\h\\v]++|(?<![\\h\\v])[\\h\\v]++$", "")));
        given.values().removeIf(String::isEmpty);
        values = Collections.unmodifiableMap(given);
    }

    public @Nullable String get(Key key) {
        return values.get(key);
    }

    public Purpose purpose() {
        return Purposes.typedAs(get(Key.PURPOSE), "purpose");
    }

    /** Whether tables and backdrops are to stay in the scans. */
    public boolean keepsScenery() {
        return "keep".equalsIgnoreCase(get(Key.SCENERY));
    }

    /** The value in a depth picture that stands for one metre. */
    public Optional<Double> depthScale() {
        return Optional.ofNullable(get(Key.DEPTH_SCALE)).map(Double::valueOf);
    }

    /** The value of a key that holds a length. */
    public Optional<Double> millimetres(Key key) {
        return Optional.ofNullable(get(key)).map(typed -> Lengths.millimetres(typed, key.spelling()));
    }

    /** Whether a focus stack begins at its far end; empty if nobody said. */
    public Optional<Boolean> farFirst() {
        return Optional.ofNullable(get(Key.FOCUS_ORDER)).map(typed -> typed.matches("(?i)far.*"));
    }

    public List<Marks.Pair> picks() {
        return Marks.pairs(Objects.toString(get(Key.PICKS), ""), Key.PICKS.spelling());
    }

    public Optional<Marks.Card> colourCard() {
        return Optional.ofNullable(get(Key.COLOUR_CARD)).map(typed -> Marks.card(typed, Key.COLOUR_CARD.spelling()));
    }

    /** With these keys set, or removed where the value is blank. */
    public Description with(Map<Key, String> changes) {
        Map<Key, String> changed = new EnumMap<>(Key.class);
        changed.putAll(values);
        changed.putAll(changes);
        return new Description(changed);
    }

    /** The technique is how the object was made. One that names a way of photographing it is meant as the method. */
    Description withTechniqueAsMethod() {
        String technique = get(Key.TECHNIQUE);
        return technique == null || Branch.named(technique).isEmpty()
                ? this
                : with(Map.of(Key.TECHNIQUE, "", Key.METHOD, technique));
    }

    public boolean statesMillimetres() {
        String typed = get(Key.UNITS);
        return typed != null && Units.typedAs(typed, Key.UNITS.spelling()) == Units.MILLIMETRES;
    }

    /** Refuses a value that no model can be made with. {@code place} says where it was typed. */
    void check(Key key, String place) {
        String typed = get(key);
        if (typed != null && key == Key.UNITS) {
            Units.typedAs(typed, place);
        } else if (typed != null && key == Key.DEPTH_SCALE && !typed.matches("[1-9]\\d{1,5}(\\.0)?")) {
            throw new BadInputException(place + ": \"" + typed + "\" is no depth scale. Type the whole number that"
                    + " stands for one metre, such as 1000 for millimetres.");
        } else if (key == Key.PURPOSE) {
            Purposes.typedAs(typed, place);
        } else if (typed != null && key == Key.SCENERY && !typed.matches("(?i)keep|remove")) {
            throw new BadInputException(place + ": scenery must be keep or remove, and not \"" + typed + "\".");
        } else if (key == Key.TRANSLATIONS) {
            Translations.read(typed, place);
        } else if (typed != null) {
            checkForPhotographs(key, typed, place);
        }
    }

    private static void checkForPhotographs(Key key, String typed, String place) {
        if (key.isLength()) {
            Lengths.millimetres(typed, place);
        } else if (key == Key.PICKS) {
            Marks.pairs(typed, place);
        } else if (key == Key.COLOUR_CARD) {
            Marks.card(typed, place);
        } else if (key == Key.FOCUS_ORDER && !typed.matches("(?i)(near|far)[- ]?first")) {
            throw new BadInputException(
                    place + ": focusOrder must be near-first or far-first, and not \"" + typed + "\".");
        } else if (key == Key.COLOUR_FROM && !typed.matches("(?i)photo(graph)?s")) {
            throw new BadInputException(place + ": colourFrom can only be photographs, and not \"" + typed + "\".");
        }
    }

    /** This description, unless a value that was typed as an option allows no model. */
    public Description checkedAsOptions() {
        values.keySet().forEach(key -> check(key, "--" + key.spelling()));
        return this;
    }

    /** The same for values that were typed into a page. */
    public Description checkedAsChosen() {
        values.keySet().forEach(key -> check(key, key.spelling()));
        return this;
    }

    public Description overriddenBy(Description other) {
        return with(other.values);
    }

    public ObjectDescription forRecords() {
        Map<Field, String> fields = new EnumMap<>(Field.class);
        values.forEach((key, typed) -> Field.spelt(key.spelling()).ifPresent(field -> fields.put(field, typed)));
        return new ObjectDescription(fields, Translations.read(get(Key.TRANSLATIONS), "translations"));
    }
}
