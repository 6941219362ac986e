package vantage.app.inventory;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import vantage.app.inventory.table.CodePage;
import vantage.app.inventory.table.Row;
import vantage.app.inventory.table.Table;

/**
 * The headings of a file and its first few cells, for a person who is to say what its columns mean.
 *
 * @param sheets all that a workbook has; empty for a text file
 * @param examples by each column's letter
 * @param spellings of a few words in each code page; empty unless the file leaves its letters open
 */
public record Outline(
        List<String> sheets,
        @Nullable String sheet,
        List<Column> columns,
        Map<String, List<String>> examples,
        Map<CodePage, String> spellings) {
    private static final int ROWS_LOOKED_AT = 200;
    private static final int EXAMPLES = 3;

    /** Unlike {@link Inventory#read}, it needs no accession numbers, and passes over a choice that names no column. */
    public static Outline read(Path file, ReadOptions options) {
        return InventoryReader.outline(file, options);
    }

    static Outline of(List<Table> tables, Header header, Layout layout) {
        Map<String, List<String>> examples = new LinkedHashMap<>();
        List<Row> rows = header.table().firstRows(ROWS_LOOKED_AT);
        for (int column = 0; column < header.texts().size(); column++) {
            int place = column;
            examples.put(
                    Row.letterOf(column),
                    rows.stream()
                            .filter(row -> row.number() > header.lastRow())
                            .map(row -> StringUtils.abbreviate(row.cell(place).text(), "…", 60))
                            .filter(text -> !text.isEmpty())
                            .distinct()
                            .limit(EXAMPLES)
                            .toList());
        }
        return new Outline(
                tables.stream().map(Table::sheet).filter(Objects::nonNull).toList(),
                header.table().sheet(),
                layout.describe(),
                examples,
                header.table().lettering().spellings());
    }
}
