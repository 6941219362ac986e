package vantage.app.inventory;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import vantage.app.intake.Units;
import vantage.app.inventory.table.CodePage;

/**
 * What the user says about an inventory, where the file does not speak for itself.
 *
 * @param units the unit of sizes for which neither the cell nor its heading gives one
 * @param columns each as typed after {@code --column}: {@code NAME=MEANING}, perhaps followed by {@code in UNIT}
 * @param sheet the sheet of a workbook
 * @param materials a table of materials that adds to the built-in one and overrides it
 * @param letters of a text file that is not Unicode
 */
public record ReadOptions(
        @Nullable Units units,
        List<String> columns,
        @Nullable String sheet,
        @Nullable Path materials,
        @Nullable CodePage letters) {
    public static final ReadOptions NONE = new ReadOptions(null, List.of(), null, null, null);

    public ReadOptions {
        columns = List.copyOf(columns);
    }
}
