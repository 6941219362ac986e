package vantage.app.inventory;

import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import vantage.app.inventory.words.Vocabulary;
import vantage.app.inventory.words.Words;
import vantage.rules.delivery.Purpose;
import vantage.rules.technique.brief.Surface;

/** Makes an item of each entry, and a problem of each cell that it cannot read. */
final class ItemReader {
    private static final Vocabulary<Purpose> PURPOSES = new Vocabulary<>("purposes.csv", Purpose::valueOf);
    private static final Vocabulary<Surface> FINISHES = new Vocabulary<>("finishes.csv", Surface::valueOf);
    private static final Vocabulary<Integer> PRIORITIES = new Vocabulary<>("priorities.csv", Integer::valueOf);
    private static final int FEWEST_TO_JUDGE_A_COLUMN = 10;

    private final Layout layout;
    private final MaterialTable table;
    private final Problems problems;
    private final SizeReader sizes;
    private final Map<String, Materials> materialsByText = new HashMap<>();

    ItemReader(Layout layout, Collection<Entry> entries, MaterialTable table, Problems problems) {
        this.layout = layout;
        this.table = table;
        this.problems = problems;
        this.sizes = new SizeReader(layout, entries, problems);
        passOverIfForeign(Meaning.COLOUR, entries, ItemReader::yesOrNo);
        passOverIfForeign(Meaning.PURPOSE, entries, PURPOSES::meaningOf);
        passOverIfForeign(Meaning.FINISH, entries, ItemReader::finishIn);
    }

    Item read(String id, Entry entry) {
        var label = new Label(
                text(entry, Meaning.TITLE),
                text(entry, Meaning.DESCRIPTION),
                text(entry, Meaning.TYPE),
                text(entry, Meaning.DATE),
                text(entry, Meaning.MAKER),
                text(entry, Meaning.PLACE),
                text(entry, Meaning.SUBJECT),
                text(entry, Meaning.RIGHTS));
        return new Item(
                id, entry.row(), label, sizes.dimensionsOf(entry), materialsOf(entry), wishesOf(entry), careOf(entry));
    }

    /** In many catalogues "Colour" holds red and brown, and "Purpose" what the object was once used for. */
    private void passOverIfForeign(
            Meaning meaning, Collection<Entry> entries, Function<String, @Nullable Object> reader) {
        Field field = layout.one(meaning);
        if (field == null || field.heading().match() == Heading.Match.CHOSEN) {
            return;
        }
        List<String> said = entries.stream()
                .map(entry -> entry.text(field))
                .filter(typed -> !Answer.saysNothing(typed))
                .toList();
        if (said.size() >= FEWEST_TO_JUDGE_A_COLUMN && said.stream().allMatch(typed -> reader.apply(typed) == null)) {
            layout.passOver(field, "none of its cells is an answer that Vantage knows");
        }
    }

    private @Nullable String text(Entry entry, Meaning meaning) {
        String typed = entry.text(layout.one(meaning));
        return typed.isEmpty() || typed.equals("NULL") ? null : typed;
    }

    private Materials materialsOf(Entry entry) {
        if (entry.disputed().contains(Meaning.MATERIAL)) {
            return MaterialText.unknown(null, Unknown.CONTRADICTORY);
        }
        List<Field> filled = layout.all(Meaning.MATERIAL).stream()
                .filter(field -> !entry.cell(field).isEmpty())
                .sorted(Comparator.comparing((Field field) -> field.heading().nameRank())
                        .thenComparing(Field::text))
                .toList();
        Materials materials = materialsByText.computeIfAbsent(
                filled.stream().map(entry::text).collect(Collectors.joining("; ")),
                typed -> MaterialText.read(typed, table));
        if (materials.unknown() == Unknown.NOT_UNDERSTOOD) {
            problems.add(
                    entry,
                    filled.get(0),
                    "names no material that Vantage knows. Name it in other words, or give a finish such as matt.");
        }
        return materials;
    }

    private Wishes wishesOf(Entry entry) {
        Purpose purpose =
                choice(entry, Meaning.PURPOSE, PURPOSES::meaningOf, "research, conservation, web or reassembly");
        Set<Surface> finish = choice(entry, Meaning.FINISH, ItemReader::finishIn, "matt, glossy, transparent or dark");
        return new Wishes(
                sizes.finestDetailMmOf(entry),
                Objects.requireNonNullElse(purpose, Purpose.UNSTATED),
                Objects.requireNonNullElse(finish, Set.of()),
                choice(entry, Meaning.COLOUR, ItemReader::yesOrNo, "yes or no"),
                choice(entry, Meaning.PRIORITY, ItemReader::priorityIn, "a whole number, or high, medium or low"));
    }

    private <T> @Nullable T choice(Entry entry, Meaning meaning, Function<String, @Nullable T> reader, String choices) {
        Field field = layout.one(meaning);
        if (field == null || Answer.saysNothing(entry.text(field))) {
            return null;
        }
        T value = reader.apply(entry.text(field));
        if (value == null) {
            problems.add(entry, field, "was not understood. Type " + choices + ".");
        }
        return value;
    }

    private Care careOf(Entry entry) {
        var vetoes = new Vetoes();
        for (Field field : layout.all(Meaning.RESTRICTIONS)) {
            reportUnread(entry, field, vetoes.read(field, entry.text(field)));
        }
        for (Field field : layout.all(Meaning.NOTES)) {
            reportUnread(entry, field, vetoes.search(entry.text(field)));
        }
        Boolean movable = choice(entry, Meaning.MOVABLE, ItemReader::yesOrNo, "yes or no");
        Field field = layout.one(Meaning.MOVABLE);
        if (field != null && movable == null && !Answer.saysNothing(entry.text(field))) {
            vetoes.keepUnread(field, entry.text(field));
        }
        return vetoes.care(text(entry, Meaning.LOCATION), movable, notesOf(entry));
    }

    private @Nullable String notesOf(Entry entry) {
        String notes = layout.all(Meaning.NOTES).stream()
                .filter(field -> Answer.in(entry.text(field)) != Answer.BLANK)
                .map(field -> field.text() + ": " + entry.text(field))
                .collect(Collectors.joining("\n"));
        return notes.isEmpty() ? null : notes;
    }

    private void reportUnread(Entry entry, Field field, List<String> clauses) {
        if (!clauses.isEmpty()) {
            problems.add(
                    entry.row(),
                    field.text(),
                    "The restriction " + Problems.quoted(String.join("; ", clauses)) + " was not understood, so a"
                            + " person must read it before any work is planned. Vantage knows: no laser, no turning"
                            + " over, no targets, no handling.");
        }
    }

    private static @Nullable Boolean yesOrNo(String typed) {
        Answer answer = Answer.in(typed);
        return (answer == Answer.YES || answer == Answer.NO) ? Boolean.valueOf(answer == Answer.YES) : null;
    }

    private static @Nullable Set<Surface> finishIn(String typed) {
        Set<Surface> finish = EnumSet.noneOf(Surface.class);
        for (String word : Words.of(typed)) {
            Surface optical = FINISHES.ofKey(word);
            if (optical != null) {
                finish.add(optical);
            } else if (!word.matches("and|und|et|e|y|en")) {
                return null;
            }
        }
        return finish.isEmpty() ? null : finish;
    }

    private static @Nullable Integer priorityIn(String typed) {
        Integer rank = Answer.wholeNumberIn(typed);
        return rank == null ? PRIORITIES.meaningOf(typed) : rank;
    }
}
