package vantage.app.campaign;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import vantage.app.BadInputException;
import vantage.app.intake.Units;
import vantage.app.inventory.Column;
import vantage.app.inventory.Meaning;
import vantage.app.inventory.Outline;
import vantage.app.inventory.ReadOptions;

/**
 * What a manager says of a spreadsheet, where it does not speak for itself.
 *
 * @param columns the meaning of some, by heading
 * @param units the symbol of the unit of sizes that state none; empty if there is no such unit
 * @param sheet empty to have it found
 */
public record Reading(Map<String, Meaning> columns, String units, String sheet) {
    static final Reading NONE = new Reading(Map.of(), "", "");

    public Reading(@Nullable Map<String, Meaning> columns, @Nullable String units, @Nullable String sheet) {
        this.columns = columns == null ? Map.of() : new TreeMap<>(columns);
        this.units = Objects.toString(units, "");
        this.sheet = Objects.toString(sheet, "");
        if (this.columns.containsValue(null)) {
            throw new BadInputException("Each column that is named needs a meaning.");
        }
    }

    ReadOptions options() {
        return new ReadOptions(
                units.isEmpty() ? null : Units.typedAs(units, "The unit of sizes"),
                columns.entrySet().stream()
                        .map(each -> each.getKey() + "=" + each.getValue().spelling())
                        .toList(),
                sheet.isEmpty() ? null : sheet,
                null);
    }

    /** Without what it says of columns that the file lacks. */
    Reading within(Outline outline) {
        Map<String, Meaning> present = new TreeMap<>(columns);
        present.keySet()
                .retainAll(outline.columns().stream().map(Column::heading).toList());
        return new Reading(present, units, sheet);
    }
}
