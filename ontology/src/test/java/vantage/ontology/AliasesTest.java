package vantage.ontology;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import vantage.ontology.account.Aliases;
import vantage.ontology.account.CompletedStep;
import vantage.ontology.account.Decision;
import vantage.ontology.account.DigitalFile;
import vantage.ontology.account.DigitalFile.Role;
import vantage.ontology.account.Digitisation;
import vantage.ontology.account.Disclosure;
import vantage.ontology.account.Intervention;
import vantage.ontology.account.Scanning;
import vantage.ontology.account.SourceScan;
import vantage.ontology.account.Stage;

class AliasesTest {
    private static final String[] NAMES = {"Novak", "Tomb", "Shelf", "Donor", "Hana", "Cellar"};
    private static final DigitalFile SCAN = file(Role.SCAN, "Novak (1).ply");
    private static final DigitalFile PHOTOGRAPH = file(Role.PHOTOGRAPH, "Tomb 7/Shelf.jpg");
    private static final DigitalFile NAMESAKE = file(Role.SCAN, "master.ply");

    private final Digitisation account = account();

    @Test
    void onlyTheArchiveIsToldWhatStaffCalledTheirFilesAndTheirRig() {
        for (Records open : List.of(Recorder.record(account), Samples.served(account, Disclosure.STAFF_NAMED))) {
            assertThat(open.toString()).doesNotContain(NAMES);
            assertThat(open.text(Role.PARADATA))
                    .contains(SCAN.sha256(), "\"Scan 1\"", "\"Scan 1.cleaned.ply\"", "\"File 2\"", "\"master.ply\"")
                    .contains("Placed: Scan 1", "Photograph 1 is blurred.", "Scan 2 was dropped.", "A scanning rig");
        }
        assertThat(Samples.served(account, Disclosure.ARCHIVE).text(Role.PARADATA))
                .contains(NAMES);
    }

    @Test
    void aFrameThatIsNamedByANumberSpoilsNoFigure() {
        assertThat(new Aliases(account).in("12 lies 12 mm from Novak (1).ply."))
                .isEqualTo("12 lies 12 mm from Scan 1.");
    }

    private static Digitisation account() {
        Digitisation plain = Samples.digitisation(Samples.YAML);
        var step = new CompletedStep(
                Stage.REGISTER,
                Samples.START,
                Samples.START,
                "Vantage 1.0",
                List.of(SCAN, NAMESAKE, file(Role.ORIGINAL, "Donor.mtl"), file(Role.INTERMEDIATE, "by Hana.obj")),
                List.of(file(Role.INTERMEDIATE, SCAN.name() + ".cleaned.ply"), Samples.MASTER),
                List.of(),
                List.of(),
                List.of(new Decision("A rule", "Placed: " + SCAN.name(), "It fits by Hana.obj.")));
        return new Digitisation(
                plain.object(),
                List.of(
                        new SourceScan(SCAN, List.of(), null),
                        new SourceScan(NAMESAKE, List.of(), null),
                        new SourceScan(file(Role.SCAN, "12"), List.of(), null),
                        new SourceScan(PHOTOGRAPH, List.of(), "Shelf.jpg is blurred.")),
                List.of(step),
                List.of(Samples.MASTER),
                plain.surface(),
                new Scanning(null, null, "Cellar", null, null, null),
                List.of(Intervention.correction(Stage.CLEAN, "master.ply was dropped.", null, null)));
    }

    private static DigitalFile file(Role role, String name) {
        return Samples.file(role, name, "application/octet-stream", 0, 0);
    }
}
