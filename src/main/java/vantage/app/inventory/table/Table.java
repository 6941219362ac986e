package vantage.app.inventory.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One way to see a file as rows: a sheet of a workbook, or a text file cut at one separator. */
public interface Table {
    /** The name of the sheet; null for a text file. */
    @Nullable
    String sheet();

    /** Whether the workbook keeps this sheet out of sight. */
    boolean hidden();

    /**
     * Hands over each row that is not empty, for as long as {@code reader} answers true.
     *
     * @return the merged cells, which a workbook lists after its last row
     */
    List<Merge> read(Predicate<Row> reader);

    default Lettering lettering() {
        return Lettering.CERTAIN;
    }

    default List<Row> firstRows(int count) {
        List<Row> rows = new ArrayList<>();
        read(row -> rows.add(row) && rows.size() < count);
        return rows;
    }

    /** Cells that are shown as one. Only the first holds the value. The last row and column are included. */
    record Merge(int firstRow, int lastRow, int firstColumn, int lastColumn) {}
}
