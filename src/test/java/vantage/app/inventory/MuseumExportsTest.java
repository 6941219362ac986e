package vantage.app.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.app.intake.Units;

class MuseumExportsTest {
    private static final Path DATA = Path.of(System.getProperty("vantage.root"), "../shared/data/inventories");

    @BeforeAll
    static void needsTheData() {
        assumeTrue(Files.isDirectory(DATA) || System.getenv("CI") != null, "the shared test data is absent");
    }

    @ParameterizedTest
    @ValueSource(strings = {"cases", "met-american-wing.cp1252-semicolon"})
    void noSizeIsWrongOrUnread(String name) throws IOException {
        Inventory inventory = Inventory.read(DATA.resolve(name + ".csv"), ReadOptions.NONE);
        Map<String, Dimensions> read = inventory.items().stream().collect(Collectors.toMap(Item::id, Item::dimensions));
        List<CSVRecord> answers = CSVParser.parse(
                        Files.readString(DATA.resolve(name + ".expected.csv")), CSVFormat.DEFAULT)
                .getRecords();

        assertThat(inventory.problems()).isEmpty();
        assertThat(read).hasSize(answers.size() - 1);
        for (CSVRecord answer : answers.subList(1, answers.size())) {
            String[] cells = answer.values();
            Double sizeMm = read.get(cells[0]).largestMm();
            if (cells[1].equals("none")) {
                assertThat(sizeMm).as(cells[0]).isNull();
            } else if (!cells[1].isEmpty()) {
                assertThat(sizeMm).as(cells[0]).isCloseTo(Double.parseDouble(cells[1]), withinPercentage(0.1));
            }
        }
    }

    @Test
    void bareInchesAreReadOnlyWhenTheUserSaysSo() {
        Path file = DATA.resolve("cmoa-objects.csv");
        Inventory unaided = Inventory.read(file, ReadOptions.NONE);
        Inventory inInches = Inventory.read(file, new ReadOptions(Units.INCHES, List.of(), null, null, null));

        assertThat(unaided.items())
                .hasSize(200)
                .allMatch(item -> item.dimensions().largestMm() == null);
        assertThat(unaided.problems())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("Units are missing", "say which unit");
        assertThat(inInches.problems()).isEmpty();
        assertThat(inInches.items())
                .filteredOn(item -> item.dimensions().unknown() == null)
                .hasSize(193);
        assertThat(inInches.items())
                .filteredOn(item -> item.id().equals("79.66.115"))
                .extracting(item -> item.dimensions().sidesMm())
                .containsExactly(List.of(330.2, 149.225));
    }
}
