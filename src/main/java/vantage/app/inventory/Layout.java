package vantage.app.inventory;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import vantage.app.inventory.table.Row;

/** Decides which column is read for each meaning. */
final class Layout {
    private final List<String> texts;
    private final List<Heading> headings;
    private final ColumnChoices choices;
    private final @Nullable Unit given;
    private final List<Field> fields = new ArrayList<>();
    private final Map<Meaning, List<Field>> byMeaning = new EnumMap<>(Meaning.class);
    private final Map<Integer, String> passedOver = new HashMap<>();
    private final List<Integer> doubled = new ArrayList<>();

    /** {@code given} is the unit that the user gave for sizes. */
    Layout(List<String> texts, List<Heading> headings, ColumnChoices choices, @Nullable Unit given) {
        this.choices = choices;
        this.texts = texts;
        this.headings = headings;
        this.given = given;
        IntStream.range(0, texts.size())
                .boxed()
                .filter(column -> headings.get(column).meaning() != Meaning.IGNORED)
                .sorted(Comparator.comparingInt(this::standingOf))
                .forEach(this::admit);
    }

    /** Tells of columns that are missing or doubled, as problems of the row of headings. */
    void report(int row, Problems problems) {
        for (int column : doubled) {
            problems.add(
                    row,
                    texts.get(column),
                    "Column " + Row.letterOf(column) + " was not read: " + passedOver.get(column)
                            + ". Rename or remove one of them.");
        }
        if (fields.stream().noneMatch(field -> field.meaning().isSize())) {
            problems.add(row, null, missing("dimensions", Meaning.DIMENSIONS));
        }
        if (all(Meaning.MATERIAL).isEmpty() && all(Meaning.FINISH).isEmpty()) {
            problems.add(row, null, missing("materials", Meaning.MATERIAL));
        }
    }

    List<Field> fields() {
        return fields;
    }

    List<Field> all(Meaning meaning) {
        return byMeaning.getOrDefault(meaning, List.of());
    }

    @Nullable
    Field one(Meaning meaning) {
        return all(meaning).isEmpty() ? null : all(meaning).get(0);
    }

    /** The unit of a bare number in the column. The user's is for sizes alone: inches there say nothing of a detail. */
    @Nullable
    Unit unitOf(Field field) {
        return field.unit() == null && field.meaning().isSize() ? given : field.unit();
    }

    /** Stops reading a column whose heading turns out to mean something else. */
    void passOver(Field field, String reason) {
        byMeaning.remove(field.meaning());
        passedOver.put(field.column(), reason);
    }

    List<Column> describe() {
        return IntStream.range(0, texts.size())
                .filter(column -> !texts.get(column).isEmpty())
                .mapToObj(this::describe)
                .toList();
    }

    /** A height in centimetres goes before the same in inches, as it is the finer. */
    private int standingOf(int column) {
        Heading heading = headings.get(column);
        Unit unit = unitOf(column);
        boolean isChosen = heading.match() == Heading.Match.CHOSEN;
        return heading.rank() + (isChosen || !heading.meaning().hasUnit() ? 0 : preference(unit));
    }

    private static int preference(@Nullable Unit unit) {
        if (unit == null) {
            return 300_000;
        }
        return unit.isMetric ? 100_000 : 200_000;
    }

    private @Nullable Unit unitOf(int column) {
        Meaning meaning = headings.get(column).meaning();
        Unit unit = meaning.hasUnit() ? choices.unitOf(texts.get(column)) : null;
        return unit != null && unit.isLength == (meaning != Meaning.WEIGHT) ? unit : null;
    }

    private void admit(int column) {
        Heading heading = headings.get(column);
        String text = texts.get(column);
        Field rival = one(heading.meaning());
        // A depth in one column and a thickness in another are both sides.
        boolean isOtherSide = rival != null
                && heading.meaning().isSide()
                && all(heading.meaning()).stream().allMatch(other -> isOtherName(other.heading(), heading));
        if (rival == null || heading.meaning().addsUp() || isOtherSide) {
            var field = new Field(column, fields.size(), text, heading, unitOf(column));
            fields.add(field);
            byMeaning
                    .computeIfAbsent(heading.meaning(), meaning -> new ArrayList<>())
                    .add(field);
            return;
        }
        String reason = "column " + Row.letterOf(rival.column()) + " is read for this instead";
        passedOver.put(column, reason);
        if (standingOf(rival.column()) == standingOf(column)) {
            doubled.add(column);
        }
    }

    private static boolean isOtherName(Heading one, Heading other) {
        return one.match() == Heading.Match.CHOSEN
                ? other.match() == Heading.Match.CHOSEN
                : one.nameRank() != other.nameRank();
    }

    private Column describe(int column) {
        String letter = Row.letterOf(column);
        String text = texts.get(column);
        if (passedOver.containsKey(column)) {
            return new Column(letter, text, Meaning.IGNORED, null, passedOver.get(column));
        }
        Heading heading = headings.get(column);
        Unit unit = fields.stream()
                .filter(field -> field.column() == column)
                .findFirst()
                .map(this::unitOf)
                .orElse(null);
        String reason = switch (heading.match()) {
            case CHOSEN -> "chosen by you";
            case KNOWN -> "known by its heading";
            case SUSPECTED -> "its heading suggests a restriction";
            case UNKNOWN -> "its heading is not known";
        };
        return new Column(letter, text, heading.meaning(), unit == null ? null : unit.symbol, reason);
    }

    private static String missing(String what, Meaning meaning) {
        return "No column of " + what + " was found. If there is one, give it the meaning \"" + meaning.spelling()
                + "\".";
    }
}
