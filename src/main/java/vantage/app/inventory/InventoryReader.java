package vantage.app.inventory;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SortedMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import vantage.app.BadInputException;
import vantage.app.files.Folders;
import vantage.app.inventory.table.Table;
import vantage.app.inventory.table.TableFile;
import vantage.app.inventory.words.Words;

/** Finds the list of objects in a file, and reads it. */
final class InventoryReader {
    private final String name;
    private final ReadOptions options;
    private final ColumnChoices choices;
    private final MaterialTable materials;
    private final Problems problems = new Problems();

    private InventoryReader(String name, ReadOptions options) {
        this.name = name;
        this.options = options;
        this.choices = new ColumnChoices(options.columns());
        this.materials = new MaterialTable(options.materials());
    }

    static Inventory read(Path file, ReadOptions options) {
        var reader = new InventoryReader(Folders.nameOf(file), options);
        return options.letters() == null
                ? TableFile.read(file, reader::read)
                : TableFile.read(file, options.letters(), reader::read);
    }

    static Outline outline(Path file, ReadOptions options) {
        var reader = new InventoryReader(Folders.nameOf(file), options);
        return TableFile.read(file, options.letters(), tables -> {
            Header header = reader.likeliest(reader.headersOf(tables));
            return Outline.of(tables, header, reader.layoutOf(header));
        });
    }

    private Layout layoutOf(Header header) {
        return new Layout(
                header.texts(), header.headings(), choices, options.units() == null ? null : Unit.of(options.units()));
    }

    private List<Header> headersOf(List<Table> tables) {
        return candidates(tables)
                .flatMap(table -> Header.of(table, choices).stream())
                .toList();
    }

    private Header likeliest(List<Header> headers) {
        return headers.stream()
                .max(Header.likeliest())
                .orElseThrow(() -> new BadInputException(name + " is empty. Export the list of objects again."));
    }

    private Inventory read(List<Table> tables) {
        Header header = headerAmong(tables);
        Layout layout = layoutOf(header);
        layout.report(header.row(), problems);
        SortedMap<String, Entry> entries = Entries.read(name, header, layout, problems);
        if (entries.isEmpty()) {
            problems.add(header.row(), null, "No objects are listed below the headings.");
        }
        var reader = new ItemReader(layout, entries.values(), materials, problems);
        List<Item> items = new ArrayList<>();
        entries.forEach((id, entry) -> items.add(reader.read(id, entry)));
        return new Inventory(
                items,
                problems.inOrder(header.row()),
                layout.describe(),
                header.table().sheet());
    }

    /** The right separator, and the right sheet, is the one under which the most headings are known. */
    private Header headerAmong(List<Table> tables) {
        List<Header> headers = headersOf(tables);
        Header best = likeliest(headers);
        choices.check(best.texts(), name);
        if (!best.hasId()) {
            throw new BadInputException(name + " has no column of accession numbers that Vantage knows. "
                    + ColumnChoices.listed(best.texts()) + " Say which it is, and see that the"
                    + " headings are within the first " + Header.MOST_ROWS_ABOVE + " rows.");
        }
        List<Table> others = headers.stream()
                .filter(header -> !header.equals(best) && header.table().sheet() != null)
                .filter(header -> header.hasId() && header.meaningCount() > 1)
                .map(Header::table)
                .toList();
        if (!others.isEmpty()) {
            problems.add(
                    best.row(),
                    null,
                    "Only the sheet " + namesOf(List.of(best.table())) + " was read, but objects seem to be listed in "
                            + namesOf(others) + " too. Choose one of the sheets, or put them all on one.");
        }
        return best;
    }

    private Stream<Table> candidates(List<Table> tables) {
        String wanted = options.sheet();
        if (wanted == null) {
            return tables.stream().filter(table -> !table.hidden());
        }
        if (tables.stream().allMatch(table -> table.sheet() == null)) {
            throw new BadInputException(name + " is a text file, which has no sheets. Name no sheet.");
        }
        return Stream.of(tables.stream()
                .filter(table -> Words.plain(wanted.strip())
                        .equals(Words.plain(Objects.toString(table.sheet()).strip())))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        name + " has no sheet \"" + wanted + "\". Its sheets are " + namesOf(tables) + ".")));
    }

    private static String namesOf(List<Table> sheets) {
        return sheets.stream().map(table -> "\"" + table.sheet() + "\"").collect(Collectors.joining(", "));
    }
}
