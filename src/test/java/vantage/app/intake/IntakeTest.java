package vantage.app.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.app.BadInputException;
import vantage.engine.work.Workers;

class IntakeTest {
    private static final Map<Key, String> IN_MM = Map.of(Key.UNITS, "mm");

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "Millimetres, MILLIMETRES",
        "MM, MILLIMETRES",
        "centimeter, CENTIMETRES",
        "m, METRES",
        "in., INCHES",
        "INCHES, INCHES"
    })
    void unitsAreReadByNameOrSymbol(String typed, Units units) throws IOException {
        scan("a.ply", "");
        write("Object.YML", "units: " + typed);

        assertThat(take(Map.of()).units()).isEqualTo(units);
    }

    @Test
    void optionsWinOverTheFile() throws IOException {
        scan("a.ply", "");
        write("object.yaml", "units: m\ntitle: Jug\nid: 7");

        Submission submission = take(Map.of(Key.UNITS, "cm", Key.TITLE, "Ewer"));

        assertThat(submission.units()).isEqualTo(Units.CENTIMETRES);
        assertThat(submission.description().values())
                .containsEntry(Key.TITLE, "Ewer")
                .containsEntry(Key.ID, "7");
    }

    @Test
    void missingUnitsAreRefusedWithTheMisspeltKeyThatCausedIt() throws IOException {
        scan("a.ply", "");
        write("object.yaml", "unit: mm");

        assertThatThrownBy(() -> take(Map.of()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("--units", "Did you mean units?");
    }

    @Test
    void filesSettleTheUnitsOnlyIfAllStateTheSame() throws IOException {
        scan("a.ply", "comment units: cm\n");
        assertThat(take(Map.of()).units()).isEqualTo(Units.CENTIMETRES);
        assertThat(take(IN_MM).remarks()).singleElement().matches(Remark::worrying);

        scan("b.ply", "");
        assertThatThrownBy(() -> take(Map.of())).hasMessageContaining("never guesses");

        scan("b.ply", "comment units: m\n");
        assertThatThrownBy(() -> take(Map.of())).hasMessageContaining("different units (cm and m)");
    }

    @Test
    void everyBadFileIsNamedAtOnce() throws IOException {
        scan("good.ply", "");
        write("cut.ply", ply("").replace("4 5 6\n", ""));
        write("empty.obj", "");

        assertThatThrownBy(() -> take(IN_MM))
                .hasMessageContainingAll("cut.ply", "empty.obj")
                .hasMessageNotContaining("good.ply");
    }

    @Test
    void whatIsNotReadIsNamedAndWorriesOnlyIfItMayBeAScan() throws IOException {
        scan("a.ply", "");
        scan("base/b.ply", "");
        write("lid.FBX", "");
        write("notes.txt", "");
        write("._a.ply", "");
        write("Thumbs.db", "");

        Submission submission = take(IN_MM);

        assertThat(submission.scans()).extracting(SubmittedScan::name).containsExactly("a.ply");
        assertThat(submission.remarks()).extracting(Remark::worrying).containsExactly(true, true, false);
        assertThat(submission.remarks().get(0).sentence()).startsWith("base/");
        assertThat(submission.remarks().get(1).sentence()).startsWith("lid.FBX");
        assertThat(submission.remarks().get(2).sentence()).endsWith(": notes.txt.");
    }

    @Test
    void aFolderWithoutScansSaysWhatItHoldsInstead() throws IOException {
        write("jug.fls", "");

        assertThatThrownBy(() -> take(IN_MM)).hasMessageContainingAll("no scans", ".ply", "jug.fls");
    }

    @Test
    void tooManyScansAreRefusedUnread() throws IOException {
        for (int scan = 0; scan <= 1000; scan++) {
            write(scan + ".ply", "");
        }

        assertThatThrownBy(() -> take(IN_MM)).hasMessageStartingWith("There are 1001 scans");
    }

    @Test
    void theFingerprintFollowsContentAndSettingsButNotThePlace() throws IOException {
        scan("a.ply", "");
        String first = take(IN_MM).fingerprint();
        assertThat(take(Map.of(Key.UNITS, "cm")).fingerprint()).isNotEqualTo(first);
        assertThat(take(Map.of(Key.UNITS, "mm", Key.PURPOSE, "web")).fingerprint())
                .isNotEqualTo(first);
        scan("a.ply", "comment again\n");
        assertThat(take(IN_MM).fingerprint()).isNotEqualTo(first);

        folder = folder.resolve("elsewhere");
        scan("a.ply", "");
        assertThat(take(IN_MM).fingerprint()).isEqualTo(first);
    }

    private Submission take(Map<Key, String> options) {
        try (Workers workers = new Workers(2)) {
            return Intake.of(folder, new Description(options), inner -> false, workers);
        }
    }

    private void scan(String name, String comment) throws IOException {
        write(name, ply(comment));
    }

    private static String ply(String comment) {
        return "ply\nformat ascii 1.0\n" + comment
                + "element vertex 2\nproperty float x\nproperty float y\nproperty float z\nend_header\n1 2 3\n4 5 6\n";
    }

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }
}
