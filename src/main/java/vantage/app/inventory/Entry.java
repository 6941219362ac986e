package vantage.app.inventory;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import vantage.app.inventory.table.Cell;

/**
 * The cells of one object.
 *
 * @param cells one for each field, by its slot
 * @param disputed what its rows disagree on, if it has several; those cells are empty
 */
record Entry(int row, List<Cell> cells, Set<Meaning> disputed) {
    Cell cell(Field field) {
        return cells.get(field.slot());
    }

    /** Empty where there is no such column. */
    String text(@Nullable Field field) {
        return field == null ? "" : cell(field).text();
    }

    /** One entry from all the rows with one accession number. No row outranks another, so their order cannot matter. */
    static Entry merged(List<Entry> rows, List<Field> fields) {
        List<Cell> cells = new ArrayList<>();
        Set<Meaning> disputed = EnumSet.noneOf(Meaning.class);
        for (Field field : fields) {
            List<Cell> said = rows.stream()
                    .map(row -> row.cell(field))
                    .filter(cell -> Answer.in(cell.text()) != Answer.BLANK)
                    .distinct()
                    .toList();
            if (said.size() <= 1) {
                cells.add(said.isEmpty() ? Cell.EMPTY : said.get(0));
            } else if (keepsAll(field.meaning())) {
                cells.add(Cell.of(
                        said.stream().map(Cell::text).distinct().sorted().collect(Collectors.joining("; "))));
            } else {
                cells.add(Cell.EMPTY);
                disputed.add(field.meaning());
            }
        }
        return new Entry(rows.get(0).row, cells, disputed);
    }

    /** A veto in any row holds, and two makers or titles can stand side by side. Two sizes or licences cannot. */
    private static boolean keepsAll(Meaning meaning) {
        return switch (meaning) {
            case ID, TITLE, DESCRIPTION, TYPE, DATE, MAKER, PLACE, SUBJECT, RESTRICTIONS, NOTES, MOVABLE -> true;
            default -> false;
        };
    }
}
