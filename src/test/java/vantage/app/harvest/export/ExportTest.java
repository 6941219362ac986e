package vantage.app.harvest.export;

import static org.assertj.core.api.Assertions.assertThat;

import gov.loc.repository.bagit.reader.BagReader;
import gov.loc.repository.bagit.verify.BagVerifier;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.app.EuropeanaSchemas;
import vantage.app.publication.Access;
import vantage.app.publication.Register;
import vantage.app.publication.Specimens;
import vantage.app.service.RunningService;
import vantage.app.service.Visitor;
import vantage.app.web.Role;

class ExportTest {
    private static final String CAMPAIGN = "Exported";
    private static final RunningService SERVICE = RunningService.shared();

    private final Visitor registrar = SERVICE.as(Role.REGISTRAR);

    @TempDir
    Path folder;

    @BeforeAll
    static void publish() {
        for (String number : List.of("export/a", "EXPORT/A", "=export.held")) {
            Specimens.in(SERVICE).published(number, CAMPAIGN, "An exported jug");
        }
        SERVICE.bean(Register.class).allow("=export.held", Access.SENSITIVE, null);
    }

    @Test
    void europeanasZipHoldsTheValidRecordOfEachPublicObjectAndNothingElse() throws IOException {
        assertThat(unpack("europeana.zip")).containsExactly("EXPORT~2FA.xml", "export~2Fa (2).xml");
        assertThat(EuropeanaSchemas.get().edm(Files.readString(folder.resolve("EXPORT~2FA.xml"))))
                .isEmpty();
    }

    @Test
    void theArchiveIsAValidBagWithOriginalsMastersAndThePrivateAccount() throws Exception {
        String held = "archive/data/~3Dexport.held/";
        assertThat(unpack("archive.zip"))
                .contains(
                        held + "originals/view.ply",
                        held + "models/master.ply",
                        held + "records/paradata.ttl",
                        "archive/data/export~2Fa (2)/records/edm.xml");
        assertThat(folder.resolve(held + "records/paradata.ttl")).content().contains(Specimens.MANAGER);
        var bag = new BagReader().read(folder.resolve("archive"));
        BagVerifier.quicklyVerify(bag);
        try (var verifier = new BagVerifier()) {
            verifier.isValid(bag, false);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", CAMPAIGN})
    void theListGivesAnAddressOnlyForWhatIsPublic(String campaign) throws IOException {
        List<List<String>> rows = CSVParser.parse(
                        registrar
                                .get("/api/exports/objects.csv?campaign=" + campaign)
                                .ok()
                                .text(),
                        CSVFormat.RFC4180)
                .stream()
                .map(CSVRecord::toList)
                .toList();
        String page = Specimens.SETTINGS.publicAddress() + "/collection/export~2Fa";
        assertThat(rows)
                .contains(
                        List.of("export/a", "published", page + "/model.glb", page),
                        List.of("'=export.held", "sensitive", "", ""));
    }

    @Test
    void thePageCountsWhatEachFileWouldHold() {
        assertThat(registrar
                        .get("/publishing/export?campaign=" + CAMPAIGN)
                        .ok()
                        .html()
                        .select(".columns .quiet")
                        .eachText())
                .containsExactly("2 objects", "3 objects", "3 objects");
        assertThat(registrar.get("/api/exports/europeana.zip?campaign=None").problem())
                .contains("no campaign named None");
    }

    @Test
    void thePageNamesWhatAZipCannotTakeBack() {
        for (String number : List.of("recalled.1", "recalled.2")) {
            Specimens.in(SERVICE).published(number, "Recalled", "A jug");
        }
        SERVICE.bean(Register.class).allow("recalled.2", Access.WITHDRAWN, null);

        assertThat(registrar
                        .get("/publishing/export?campaign=Recalled")
                        .html()
                        .select(".gone")
                        .text())
                .startsWith("One object is no longer public")
                .endsWith("remove: recalled.2");
    }

    @Test
    void namesStayLegalAndApart() {
        var names = new FileNames();
        assertThat(Stream.of("a.ply", "A.PLY", "../x:y?.ply", "nul.xml", "50%.", "x".repeat(300) + ".xml")
                        .map(names::next))
                .containsExactly("a.ply", "A (2).PLY", "_._x_y_.ply", "_nul.xml", "50__", "x".repeat(80) + ".xml");
    }

    private List<String> unpack(String name) throws IOException {
        List<String> names = new ArrayList<>();
        byte[] bytes = registrar
                .get("/api/exports/" + name + "?campaign=" + CAMPAIGN)
                .ok()
                .bytes();
        try (var zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path file = folder.resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(zip, file);
                names.add(entry.getName());
            }
        }
        return names;
    }
}
