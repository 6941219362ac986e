package vantage.app.inventory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.app.BadInputException;
import vantage.app.intake.Units;

class ColumnsTest extends Lists {
    private static final ReadOptions INCHES = new ReadOptions(Units.INCHES, List.of(), null, null, null);

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ObjectNumber;Title;Medium;Dimensions",
                "TitAccessionNo;TitMainTitle;PhyMedium_tab;PhyConvertedDims",
                "object_number;title;material;dimension.value",
                "ObjObjectNumberTxt;ObjObjectTitleVrt;ObjMaterialTechniqueGrp;ObjDimAllGrp",
                "Accession #;Title (English);Materials & Techniques;Dimensions (H x W x D)",
                "Inv.-Nr.;Titel;Material/Technik;Maße",
                "N° d’inventaire;Titre;Matériaux;Mesures",
                "N. inventario;Titolo;Materia e tecnica;Misure",
                "Nº de inventario;Título;Materia/Soporte;Medidas",
                "OBJECTNUMMER;TITEL;MATERIAAL;AFMETINGEN"
            })
    void knowsMuseumsOwnHeadings(String header) {
        assertThat(read(header, "1;Cup;Glass;5 cm").columns())
                .extracting(Column::meaning)
                .containsExactly(Meaning.ID, Meaning.TITLE, Meaning.MATERIAL, Meaning.DIMENSIONS);
    }

    @ParameterizedTest
    @CsvSource({
        "Height (cm),120",
        "height_mm,12",
        "HeightCm,120",
        "Höhe in cm,120",
        "Max. length [m],12000",
        "Height (in),304.8",
        "Height in inches,304.8",
        "Height,304.8",
        "Size (cm),120"
    })
    void aUnitInTheHeadingGoesBeforeTheOption(String heading, double mm) {
        assertThat(only(read(INCHES, "id;" + heading, "1;12")).dimensions().largestMm())
                .isEqualTo(mm);
    }

    @Test
    void aFindspotIsAPublicPlaceOnlyByChoice() {
        String[] lines = {"id,Findspot,Fundort", "1,North field,Nordacker"};

        assertThat(only(read(lines)).label().place()).isNull();
        assertThat(only(read(columns("Findspot=place"), lines)).label().place()).isEqualTo("North field");
    }

    @Test
    void saysHowEachColumnWasRead() {
        Inventory inventory = read(
                columns("Stuff=material"),
                "Object ID,Object Number,Stuff,Height (in),Height (cm),Height (framed),Donor",
                "7,A.1,oak,1,2.5,9,X");

        assertThat(only(inventory).id()).isEqualTo("A.1");
        assertThat(only(inventory).dimensions().sidesMm()).containsExactly(25.0);
        assertThat(inventory.columns())
                .containsExactly(
                        new Column("A", "Object ID", Meaning.IGNORED, null, "column B is read for this instead"),
                        new Column("B", "Object Number", Meaning.ID, null, "known by its heading"),
                        new Column("C", "Stuff", Meaning.MATERIAL, null, "chosen by you"),
                        new Column("D", "Height (in)", Meaning.IGNORED, null, "column E is read for this instead"),
                        new Column("E", "Height (cm)", Meaning.HEIGHT, "cm", "known by its heading"),
                        new Column("F", "Height (framed)", Meaning.IGNORED, null, "its heading is not known"),
                        new Column("G", "Donor", Meaning.IGNORED, null, "its heading is not known"));
    }

    @Test
    void readsOneColumnForEachSide() {
        Inventory inventory = read(
                INCHES,
                "id,material,height,diameter,depth,unit,weight,weight unit,parts",
                "a,oak,10,4,0,cm,2,kg,3",
                "b,oak,10,0,0,,,,",
                "c,oak,0,0.0,,cm,,,",
                "d,oak,10,big,,cm,,,",
                "e,oak,10,,,cubits,,,");

        assertThat(inventory.items())
                .extracting(Item::dimensions)
                .extracting(Dimensions::sidesMm, Dimensions::weightKg, Dimensions::parts, Dimensions::unknown)
                .containsExactly(
                        tuple(List.of(100.0, 40.0, 40.0), 2.0, 3, null),
                        tuple(List.of(254.0), null, 1, null),
                        tuple(List.of(), null, 1, Unknown.NOT_GIVEN),
                        tuple(List.of(), null, 1, Unknown.NOT_UNDERSTOOD),
                        tuple(List.of(), null, 1, Unknown.UNITS_MISSING));
        assertThat(inventory.problems())
                .extracting(Problem::row, Problem::column)
                .containsExactly(tuple(5, "diameter"), tuple(6, "height"));
    }

    @Test
    void pairsRepeatedValuesWithTheirUnits() {
        Dimensions read = only(read("object_number,dimension.value,dimension.unit", "1,12|450|80,cm|g|mm"))
                .dimensions();

        assertThat(read.sidesMm()).containsExactly(120.0, 80.0);
        assertThat(read.weightKg()).isEqualTo(0.45);
    }

    @Test
    void takesInASecondRowOfHeadings() {
        assertThat(only(read("No,Dimensions (cm),,,Title", ",H,W,D,", "1,3,12,5,Box"))
                        .dimensions()
                        .sidesMm())
                .containsExactly(120.0, 50.0, 30.0);
        assertThat(only(read("No,Height,Width", "-,cm,mm", "1,3,12"))
                        .dimensions()
                        .sidesMm())
                .containsExactly(30.0, 12.0);
    }

    @Test
    void theUnitOfSizesIsNotThatOfTheFinestDetail() {
        Inventory inventory = read(INCHES, "id,material,size,finest detail", "1,oak,12,0.5");

        assertThat(only(inventory).wishes().finestDetailMm()).isNull();
        assertThat(inventory.problems()).extracting(Problem::column).containsExactly("finest detail");
    }

    @Test
    void aColumnOfColourNamesIsNotAQuestionAboutColour() {
        Inventory inventory = read(Stream.concat(
                        Stream.of("id,material,size,colour"),
                        IntStream.range(0, 10).mapToObj(id -> id + ",oak,1 cm,red"))
                .toArray(String[]::new));

        assertThat(inventory.problems()).isEmpty();
        assertThat(inventory.columns().get(3).meaning()).isEqualTo(Meaning.IGNORED);
    }

    @Test
    void saysWhatIsMissingOrDoubled() {
        assertThat(read("id,title,title", "1,a,b").problems())
                .extracting(Problem::message)
                .satisfiesExactly(
                        message -> assertThat(message).startsWith("Column C was not read"),
                        message -> assertThat(message).contains("meaning \"dimensions\""),
                        message -> assertThat(message).contains("meaning \"material\""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Title=title    | no column of accession numbers that Vantage knows. Its columns are "Code", "Title".
        Kode=id        | has no column "Kode"
        Code=barcode   | the meaning is not known. Type one of: id, title
        Code           | needs a heading, an equals sign and a meaning
        """)
    void refusesWhatLeavesTheColumnsUnsettled(String choice, String message) {
        assertThatThrownBy(() -> read(columns(choice), "Code,Title", "x1,Cup"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }
}
