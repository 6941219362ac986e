package vantage.app.campaign;

import java.util.ArrayList;
import java.util.List;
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
import vantage.app.inventory.table.CodePage;

/**
 * What a manager says of a spreadsheet, where it does not speak for itself.
 *
 * @param columns what some of them hold, by heading
 * @param units the symbol of the unit of sizes that state none; empty if there is no such unit
 * @param sheet empty to have it found
 * @param letters of a file that is not Unicode; null until they are chosen
 */
public record Reading(
        Map<String, Holding> columns,
        String units,
        String sheet,
        @Nullable CodePage letters) {
    public static final Reading NONE = new Reading(Map.of(), "", "", null);

    /** With a unit, that is the unit of the column's bare numbers, whatever its heading says. */
    public record Holding(Meaning meaning, @Nullable String unit) {}

    public Reading(
            @Nullable Map<String, Holding> columns,
            @Nullable String units,
            @Nullable String sheet,
            @Nullable CodePage letters) {
        this.columns = columns == null ? Map.of() : new TreeMap<>(columns);
        this.units = Objects.toString(units, "");
        this.sheet = Objects.toString(sheet, "");
        this.letters = letters;
        if (this.columns.containsValue(null)) {
            throw new BadInputException("Each column that is named needs a meaning.");
        }
    }

    /** The unit that was chosen for this column alone; empty if none was. */
    public String unitOf(Column column) {
        Holding chosen = columns.get(column.heading());
        return chosen == null ? "" : Objects.toString(chosen.unit, "");
    }

    public ReadOptions options() {
        List<String> choices = new ArrayList<>();
        columns.forEach((heading, held) ->
                choices.add(heading + "=" + held.meaning.spelling() + (held.unit == null ? "" : " in " + held.unit)));
        return new ReadOptions(
                units.isEmpty() ? null : Units.typedAs(units, "The unit of sizes"),
                choices,
                sheet.isEmpty() ? null : sheet,
                null,
                letters);
    }

    /** Without what it says of columns that the file lacks. */
    public Reading within(Outline outline) {
        Map<String, Holding> present = new TreeMap<>(columns);
        present.keySet()
                .retainAll(outline.columns().stream().map(Column::heading).toList());
        return new Reading(present, units, sheet, letters);
    }
}
