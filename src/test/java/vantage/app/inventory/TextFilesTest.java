package vantage.app.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.app.BadInputException;
import vantage.app.inventory.table.CodePage;

class TextFilesTest extends Lists {
    private static final String CLEAN =
            "ID;TITLE;MATERIAL;DIMENSIONS\n1;\"Cup, “blue”; chipped\";IVORY;\"Ø 12,5 cm\"\n";

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
    void everyEncodingGivesTheSame(String encoding, boolean marked) throws IOException {
        Path file = Files.writeString(
                folder.resolve("list.txt"), (marked ? "\uFEFF" : "") + CLEAN, Charset.forName(encoding));

        assertThat(Inventory.read(file, ReadOptions.NONE)).isEqualTo(read(CLEAN));
        assertThat(only(read(CLEAN)).label().title()).isEqualTo("Cup, “blue”; chipped");
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1251,CYRILLIC,Глиняный кувшин",
        "windows-1253,GREEK,Ερυθρόμορφη λήκυθος",
        "windows-1250,CENTRAL,Złoty pierścień",
        "windows-1250,CENTRAL,Stříbrný pohár",
        "windows-1250,CENTRAL,Síť",
        "windows-1250,CENTRAL,Talíř",
        "windows-1250,CENTRAL,Pečeť města",
        "windows-1250,CENTRAL,Kőbalta",
        "windows-1250,CENTRAL,Ceaşcă",
        "windows-1257,BALTIC,Šaukštas",
        "windows-1254,TURKISH,Gümüş ibrik"
    })
    void otherLettersAreOfferedAndNeverReadAsWestern(String encoding, CodePage letters, String title)
            throws IOException {
        Path file = Files.writeString(folder.resolve("list.csv"), "id,title\n1," + title, Charset.forName(encoding));
        String word = title.split(" ", -1)[0];

        assertThat(only(Inventory.read(file, new ReadOptions(null, List.of(), null, null, letters)))
                        .label()
                        .title())
                .isEqualTo(title);
        assertThat(Outline.read(file, ReadOptions.NONE).spellings().get(letters))
                .startsWith(word);
        assertThatThrownBy(() -> Inventory.read(file, ReadOptions.NONE))
                .hasMessageContainingAll("list.csv does not say", "CSV UTF-8", letters.spelling() + " \"" + word);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "“Café” – Größe 3 × 4 © Müller’s",
                "Œuvre créée à Sèvres où brûle l'ère",
                "Skål fra Ærø og København",
                "Virtù e pietà di Niccolò",
                "¿Qué niño? nº 3",
                "Coleção de brasões",
                "12½x3¾in 20 cm³ £300"
            })
    void westernTextNeedsNoChoice(String title) throws IOException {
        Path file =
                Files.writeString(folder.resolve("list.csv"), "id,title\n1," + title, Charset.forName("windows-1252"));

        assertThat(only(Inventory.read(file, ReadOptions.NONE)).label().title()).isEqualTo(title);
    }

    @ParameterizedTest
    @ValueSource(strings = {",", "\t", "|", "^", ", ", "§"})
    void everySeparatorGivesTheSame(String separator) {
        String declaration = separator.equals("§") ? "sep=§\r\n" : "";

        assertThat(read(declaration + CLEAN.replaceAll(";(?! )", separator).replace("\n", "\r\n")))
                .isEqualTo(read(CLEAN));
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE"})
    void theLocaleChangesNothing(String tag) {
        Inventory expected = read(CLEAN);
        Locale before = Locale.getDefault();
        try {
            Locale.setDefault(Locale.forLanguageTag(tag));
            assertThat(read(CLEAN)).isEqualTo(expected);
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void unwrapsNumbersGuardedAgainstExcelAndLeavesInchMarksAlone() {
        Item item = only(read("id,dimensions", "=\"007\",12\" x 3\""));

        assertThat(item.id()).isEqualTo("007");
        assertThat(item.dimensions().sidesMm()).containsExactly(304.8, 76.2);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 200_000})
    void anUnclosedQuoteIsRefusedWithItsRow(int rowsAfter) {
        assertThatThrownBy(() -> read("id,title", "1,Cup", "2,\"Jug", "3,Bowl\n".repeat(rowsAfter)))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("our list.csv, row 3: a cell begins with a quotation mark");
    }

    @Test
    void tooManyRowsAreRefused() {
        assertThatThrownBy(() -> read("id", "1\n".repeat(500_001))).hasMessageContaining("more than 500,000 rows");
    }

    @ParameterizedTest
    @CsvSource({
        "'', is empty",
        "ÐÏ\u0011à¡±, old Excel file",
        "%PDF-1.7, not a table",
        "<?xml version='1.0'?>, not a table",
        "PK\3\4cut, damaged",
        "GIF89a\0\0x, neither an .xlsx workbook nor text"
    })
    void otherFilesAreToldWhatToDo(String bytes, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("list.xls"), bytes, StandardCharsets.ISO_8859_1);

        assertThatThrownBy(() -> Inventory.read(file, ReadOptions.NONE))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("list.xls ")
                .hasMessageContaining(message);
    }

    @Test
    void aMissingFileOrAFolderIsNamed() {
        assertThatThrownBy(() -> Inventory.read(folder.resolve("gone.csv"), ReadOptions.NONE))
                .hasMessageContaining("gone.csv is missing");
        assertThatThrownBy(() -> Inventory.read(folder, ReadOptions.NONE)).hasMessageContaining("is a folder");
    }
}
