package vantage.app.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.poi.ss.usermodel.Cell;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.app.BadInputException;

class WorkbooksTest extends Lists {
    private final XSSFWorkbook book = new XSSFWorkbook();

    private record Shown(Object value, String format) {}

    @Test
    void accessionNumbersAndDatesStayAsShownAndSizesKeepTheirValue() throws IOException {
        Sheet sheet = book.createSheet("Objects");
        row(sheet, 1, "Loans for spring");
        row(sheet, 3, "id", "date", "material", "height (m)");
        row(sheet, 4, new Shown(1887.1, "0.00"), new Shown(LocalDate.of(1987, 3, 2), "m/d/yy"), "oak", 1.234);
        row(sheet, 5, new Shown(7, "000"), 1850, "oak", new Shown(0.26, "0.0"));
        row(
                sheet,
                7,
                123456789012345.0,
                new Shown(LocalDate.of(1987, 3, 2), "yyyy"),
                "oak",
                new Shown(12, "0.0 \"cm\""));
        row(sheet, 8, "x", "", "oak", new Shown(LocalDate.of(2024, 1, 2), "m/d/yy"));

        Inventory inventory = readBook(null);

        assertThat(inventory.items())
                .extracting(
                        Item::id,
                        Item::row,
                        item -> item.label().date(),
                        item -> item.dimensions().largestMm())
                .containsExactly(
                        tuple("007", 5, "1850", 260.0),
                        tuple("123456789012345", 7, "1987", 120.0),
                        tuple("1887.10", 4, "1987-03-02", 1234.0),
                        tuple("x", 8, null, null));
        assertThat(inventory.problems())
                .extracting(Problem::row, Problem::column)
                .containsExactly(tuple(8, "height (m)"));
    }

    @Test
    void formulasGiveTheirSavedValueAndThoseWithoutOneAreNoBlanks() throws IOException {
        Sheet sheet = book.createSheet();
        row(sheet, 1, "id", "height (cm)", "restrictions", "movable");
        row(sheet, 2, "=\"A.\"&1", "=3*4", "=\"\"", "=1>2");
        row(sheet, 3, "B", "=1/0", "=NA()");
        book.getCreationHelper().createFormulaEvaluator().evaluateAll();
        row(sheet, 4, "C", 1, "=C2");

        assertThat(readBook(null).items())
                .extracting(
                        Item::id,
                        item -> item.dimensions().largestMm(),
                        item -> item.care().unreadRestrictions(),
                        item -> item.care().movable())
                .containsExactly(
                        tuple("A.1", 120.0, List.of(), false),
                        tuple("B", null, List.of("#N/A"), null),
                        tuple("C", 10.0, List.of("#UNCALCULATED!"), null));
    }

    @Test
    void aVetoMergedOverSeveralRowsHoldsForEach() throws IOException {
        Sheet sheet = book.createSheet();
        row(sheet, 1, "id", "restrictions");
        row(sheet, 2, "a", "no laser");
        row(sheet, 3, "b");
        row(sheet, 4, "c");
        sheet.addMergedRegion(CellRangeAddress.valueOf("B2:B3"));

        assertThat(readBook(null).items())
                .extracting(item -> item.care().restrictions().size())
                .containsExactly(1, 1, 0);
    }

    @Test
    void findsTheSheetWithTheObjectsAndNamesItsRivals() throws IOException {
        row(book.createSheet("Read me"), 1, "Compiled in May");
        for (String name : List.of("Old", "Ceramics", "Metals")) {
            Sheet sheet = book.createSheet(name);
            row(sheet, 1, "id", "material", "size");
            row(sheet, 2, name, "oak", "1 cm");
        }
        book.setSheetHidden(1, true);

        Inventory inventory = readBook(null);

        assertThat(inventory.sheet()).isEqualTo("Ceramics");
        assertThat(inventory.problems())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .contains("in \"Metals\" too");
        assertThat(only(readBook("metals")).id()).isEqualTo("Metals");
        assertThat(readBook("metals").problems()).isEmpty();
        assertThatThrownBy(() -> readBook("Glass")).hasMessageContaining("Its sheets are \"Read me\", \"Old\"");
    }

    @ParameterizedTest
    @CsvSource({
        "content.xml, 0, it may be an .ods",
        "xl/workbook.xml, 0, is damaged",
        "xl/workbook.xml, 20, unpacks to far more"
    })
    void otherArchivesAndZipBombsAreRefused(String part, int mebibytes, String message) throws IOException {
        Path file = folder.resolve("list.xlsx");
        try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry(part));
            zip.write(new byte[mebibytes << 20]);
        }

        assertThatThrownBy(() -> Inventory.read(file, ReadOptions.NONE))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    private void row(Sheet sheet, int number, Object... values) {
        Row row = sheet.createRow(number - 1);
        for (int column = 0; column < values.length; column++) {
            fill(row.createCell(column), values[column]);
        }
    }

    private void fill(Cell cell, Object value) {
        if (value instanceof Shown shown) {
            CellStyle style = book.createCellStyle();
            style.setDataFormat(book.createDataFormat().getFormat(shown.format));
            cell.setCellStyle(style);
            fill(cell, shown.value);
        } else if (value instanceof Number number) {
            cell.setCellValue(number.doubleValue());
        } else if (value instanceof LocalDate date) {
            cell.setCellValue(date);
        } else if (value.toString().startsWith("=")) {
            cell.setCellFormula(value.toString().substring(1));
        } else {
            cell.setCellValue(value.toString());
        }
    }

    private Inventory readBook(String sheet) throws IOException {
        Path file = folder.resolve("our list.xlsx");
        try (OutputStream out = Files.newOutputStream(file)) {
            book.write(out);
        }
        return Inventory.read(file, new ReadOptions(null, List.of(), sheet, null, null));
    }
}
