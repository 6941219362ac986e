package vantage.app.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.app.BadInputException;
import vantage.app.inventory.words.Vocabulary;
import vantage.app.inventory.words.Words;
import vantage.rules.technique.brief.Surface;

class MaterialsTest {
    private static final MaterialTable BUILT_IN = new MaterialTable(null);

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        Silver                          | glossy metallic         | silver
        Silver gelatin print            | glossy                  | photographic paper, print
        Oil on canvas                   | glossy                  | oil paint, canvas
        Oil on copper                   | glossy                  | oil paint, copper
        Tempera on panel                | matt                    | tempera, wood
        Earthenware                     | matt                    | earthenware
        Glazed earthenware              | glossy                  | glazed earthenware
        Earthenware with lead glaze     | glossy                  | earthenware, glaze
        Terracotta; black glaze         | glossy dark             | terracotta, black gloss
        Unglazed stoneware              | matt                    | stoneware
        Stained glass                   | glossy transparent      | glass
        Painted glass                   | glossy transparent      | paint, glass
        Glass, opaque                   | glossy                  | glass
        Amber glass                     | glossy transparent      | glass
        Ivory bead                      | glossy translucent      | ivory, bead
        Bone china                      | glossy translucent      | porcelain
        Black marble                    | matt translucent dark   | marble
        Black ink on ivory wove paper   | matt                    | ink, paper
        Painted iron                    | matt dark               | paint, iron
        Silver with painted decoration  | glossy metallic         | silver, paint
        Oak and gilded bronze           | matt                    | oak, gilding, bronze
        Painted and gilded wood         | glossy metallic         | paint, gilding, wood
        Bronze or copper                | metallic                | bronze, copper
        Faux ivory plastic              | glossy                  | plastic
        Gold-coloured paper             | matt                    | paper
        Oak armchair                    | matt                    | oak
        FEATHERS & SHELLS               | fibrous                 | feather, shell
        Lindenholz, gefasst             | matt                    | wood, paint
        Vergoldetes Silber              | glossy metallic         | gilding, silver
        Marmor, schwarz                 | matt translucent dark   | marble
        Or                              | glossy metallic         | gold
        Terre cuite émaillée            | glossy                  | terracotta, enamel
        Bois doré et marbre             | glossy metallic         | wood, gilding, marble
        Olio su tela                    | glossy                  | oil paint, canvas
        Madera policromada              | matt                    | wood, paint
        Geglazuurd aardewerk            | glossy                  | glaze, earthenware
        """)
    void classesTheChiefMaterialUnderItsFinish(String typed, String classes, String names) {
        Materials read = MaterialText.read(typed, BUILT_IN);

        assertThat(read.mainly().stream().map(Surface::name).collect(Collectors.joining(" ")))
                .isEqualTo(classes.toUpperCase(Locale.ROOT));
        assertThat(read.named()).extracting(Material::name).containsExactly(names.split(", "));
    }

    @Test
    void lesserMaterialsCountOnlySomewhere() {
        Materials read = MaterialText.read("Oak, glass with gilded rim", BUILT_IN);

        assertThat(read.mainly()).containsExactly(Surface.MATT);
        assertThat(read.anywhere())
                .containsExactly(Surface.MATT, Surface.GLOSSY, Surface.METALLIC, Surface.TRANSPARENT);
        assertThat(read.named().get(0).aat()).isEqualTo("http://vocab.getty.edu/aat/300012264");
    }

    @ParameterizedTest
    @CsvSource({
        "'', NOT_GIVEN",
        "Unknown, NOT_GIVEN",
        "?, NOT_GIVEN",
        "Mixed media, NOT_UNDERSTOOD",
        "Black, NOT_UNDERSTOOD"
    })
    void keepsWhyAMaterialIsUnknown(String typed, Unknown cause) {
        Materials read = MaterialText.read(typed, BUILT_IN);

        assertThat(read.unknown()).isEqualTo(cause);
        assertThat(read.anywhere()).isEmpty();
    }

    @Test
    void noBuiltInWordHasTwoTerms() {
        Map<String, String> termOf = new HashMap<>();
        for (CSVRecord row : Vocabulary.rowsOf("materials.csv")) {
            for (String word : (row.get("term") + "|" + row.get("words")).split("\\|")) {
                String key = word.replaceAll("[^*\\[]", "") + Words.keyOf(word);
                assertThat(termOf.computeIfAbsent(key, unused -> row.get("term")))
                        .as(word)
                        .isEqualTo(row.get("term"));
            }
        }
    }

    @Test
    void anInstitutionsTableAddsAndOverrides() throws IOException {
        var table = own(
                "Our materials\nTerm;Optical;Words;AAT\nKauri gum;glossy, translucent;kapia, copal;\nbronze;dark;;\n");

        assertThat(MaterialText.read("Carved copal", table).named()).containsExactly(new Material("Kauri gum", null));
        Materials bronze = MaterialText.read("Bronzo", table);
        assertThat(bronze.mainly()).containsExactly(Surface.DARK);
        assertThat(bronze.named()).containsExactly(new Material("bronze", "http://vocab.getty.edu/aat/300010957"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        term,optical\\nkapia,sparkly          | ours.csv, row 2: "sparkly" is not known. Type one of: matt, glossy
        term,optical\\n\\nkapia,              | ours.csv, row 3: the column optical is empty
        term,optical,aat\\nkapia,matt,12      | ours.csv, row 2: "12" is not an AAT id
        name,class\\nkapia,matt               | ours.csv is not a table of materials
        """)
    void aFaultyTableIsRefusedWithItsRow(String text, String message) {
        assertThatThrownBy(() -> own(text.replace("\\n", "\n")))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith(message);
    }

    private MaterialTable own(String text) throws IOException {
        return new MaterialTable(Files.writeString(folder.resolve("ours.csv"), text));
    }
}
