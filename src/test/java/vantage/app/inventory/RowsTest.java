package vantage.app.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import vantage.rules.delivery.Purpose;
import vantage.rules.technique.brief.Surface;

class RowsTest extends Lists {
    @Test
    void readsEveryOptionalColumn() {
        Item item = only(read(
                "id,title,description,object name,date,maker,rights,finest detail,purpose,finish,colour,priority,location,movable",
                "007,Cup,Chipped,kylix,c. 500 BC,Douris,CC0,50 µm,Research,dark and glossy,Y,high,Store 2,FALSE"));

        assertThat(item.id()).isEqualTo("007");
        assertThat(item.label())
                .isEqualTo(new Label("Cup", "Chipped", "kylix", "c. 500 BC", "Douris", null, null, "CC0"));
        assertThat(item.wishes())
                .isEqualTo(new Wishes(0.05, Purpose.RESEARCH, Set.of(Surface.GLOSSY, Surface.DARK), true, 1));
        assertThat(item.care()).isEqualTo(new Care("Store 2", false, Set.of(), List.of(), null));
    }

    @Test
    void namesBadCellsByTheRowsThatASpreadsheetShows() {
        Inventory inventory = read(
                "Export of 3 May",
                "",
                "id,title,material,dimensions,purpose",
                "1,\"Two\nlines\",oak,5 cm,web",
                ",,,,",
                "2,Cup,unobtainium,big,fun",
                ",Nameless,oak,5 cm,",
                "3,Cup, chipped,oak,5 cm,",
                "id,title,material,dimensions,purpose",
                "Exported by the registrar",
                "Total,3,,,",
                "```");

        assertThat(inventory.items()).extracting(Item::id, Item::row).containsExactly(tuple("1", 4), tuple("2", 6));
        assertThat(inventory.problems())
                .extracting(Problem::row, Problem::column)
                .containsExactly(
                        tuple(6, "dimensions"),
                        tuple(6, "material"),
                        tuple(6, "purpose"),
                        tuple(7, "id"),
                        tuple(8, null),
                        tuple(10, "id"),
                        tuple(11, "id"),
                        tuple(12, "id"));
    }

    @Test
    void rowsWithOneNumberAreOneObjectAndTheirDisputesStayUnknown() {
        Inventory inventory =
                read("id,title,material,dimensions,rights", "1,Lid,oak,5 cm,CC0", "1,Box,,9 cm,In copyright");
        Item item = only(inventory);

        assertThat(item.label().title()).isEqualTo("Box; Lid");
        assertThat(item.label().rights()).isNull();
        assertThat(item.materials().typed()).isEqualTo("oak");
        assertThat(item.dimensions().unknown()).isEqualTo(Unknown.CONTRADICTORY);
        assertThat(inventory.problems()).singleElement().satisfies(problem -> {
            assertThat(problem.row()).isEqualTo(3);
            assertThat(problem.message()).contains("rows 2, 3", "rights, dimensions");
        });
    }

    @Test
    void theOrderOfRowsChangesNothing() {
        var random = new Random(3);
        String[][] choices = {
            {"", "Cup", "Jug"},
            {"", "oak", "glass", "?"},
            {"", "5 cm", "1.250 m", "2.5 cm", "12"},
            {"", "yes", "no"},
            {"", "no laser", "fragile", "none"}
        };
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < 120; row++) {
            var line = new StringBuilder(row % 20 == 0 ? "" : "n" + random.nextInt(70));
            for (String[] column : choices) {
                line.append(',').append(column[random.nextInt(column.length)]);
            }
            rows.add(line.toString());
        }
        List<Item> first = itemsIn(rows);
        for (int trial = 0; trial < 5; trial++) {
            Collections.shuffle(rows, random);

            assertThat(itemsIn(rows))
                    .isNotEmpty()
                    .usingRecursiveFieldByFieldElementComparatorIgnoringFields("row")
                    .isEqualTo(first);
        }
    }

    private List<Item> itemsIn(List<String> rows) {
        return read("id,title,material,dimensions,movable,restrictions", String.join("\n", rows))
                .items();
    }
}
