package vantage.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import vantage.app.cli.frame.ExitStatus;

class ValidateCommandTest {
    private static final String RIGHTS = "<edm:rights rdf:resource='http://creativecommons.org/licenses/by/4.0/'/>";
    private static final String GOOD = """
            <rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' xmlns:dc='http://purl.org/dc/elements/1.1/'
                xmlns:edm='http://www.europeana.eu/schemas/edm/' xmlns:ore='http://www.openarchives.org/ore/terms/'>
              <edm:ProvidedCHO rdf:about='#jug'>
                <dc:title>Krug</dc:title><dc:description>Ein Krug mit Henkel.</dc:description><dc:type>Gefäß</dc:type>
                <edm:type>3D</edm:type>
              </edm:ProvidedCHO>
              <ore:Aggregation rdf:about='#aggregation'>
                <edm:aggregatedCHO rdf:resource='#jug'/><edm:dataProvider>Museum</edm:dataProvider>
                <edm:isShownAt rdf:resource='https://museum.example/jug'/><edm:provider>Museum</edm:provider>
                %s
              </ore:Aggregation>
            </rdf:RDF>
            """.formatted(RIGHTS);
    private static final String NEAR_MISS = GOOD.replace("http://creativecommons", "https://creativecommons");

    @TempDir
    Path folder;

    @Test
    void aSoundRecordPassesWithItsTiersAndWhatWouldRaiseThem() throws IOException {
        Run run = Run.of("validate", file("a record.xml", GOOD));
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("would take 1 of 1 file", "content 0, metadata 0", "edm:object", "xml:lang");
    }

    @Test
    void aFaultIsNamedByRecordAndFieldAndOtherFilesInAFolderArePassedOver() throws IOException {
        file("out/a/edm.xml", NEAR_MISS);
        file("out/a/carare.xml", "<carareWrap/>");
        file("out/a/web.glb", "glTF");
        file("out/b/EDM.XML", GOOD);
        Run run = Run.of("validate", folder.resolve("out"), "--json");
        assertThat(run.status()).isEqualTo(ExitStatus.LOOK);
        JsonNode records = run.json().get("records");
        assertThat(records.size()).isEqualTo(2);
        assertThat(records.at("/0/file").asString()).endsWith("edm.xml");
        assertThat(records.at("/0/faults/0/field").asString()).isEqualTo("edm:rights");
        assertThat(records.at("/0/faults/0/mendable").asBoolean()).isTrue();
        assertThat(records.at("/1/valid").asBoolean()).isTrue();
        assertThat(records.at("/1/faults/0/message").asString()).startsWith("The same object is in");
    }

    @Test
    void mendedCopiesPassAndTheOriginalsStay() throws IOException {
        Path first = file("a/edm.xml", NEAR_MISS);
        Path second = file("b/edm.xml", GOOD.replace(RIGHTS, ""));
        Path copies = folder.resolve("copies");
        Run run = Run.of(
                "validate",
                first,
                second,
                "--fix",
                copies,
                "--language",
                "de",
                "--rights",
                "https://rightsstatements.org/page/InC/1.0");
        assertThat(run.status()).isZero();
        assertThat(first).content(UTF_8).isEqualTo(NEAR_MISS);
        assertThat(copies.resolve("edm.xml")).content(UTF_8).contains("http://creativecommons", "\"de\">Gefäß");
        assertThat(copies.resolve("2-edm.xml")).content(UTF_8).contains("http://rightsstatements.org/vocab/InC/1.0/");
        assertThat(Run.of("validate", first, "--fix", copies).err()).contains("not an empty folder");
    }

    @Test
    void aZipIsCopiedAsAZipOfItsRecordsAlone() throws IOException {
        Path zip = folder.resolve("delivery.zip");
        try (var out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (var entry : new TreeMap<>(Map.of("../é.xml", NEAR_MISS, "README.txt", "Hello", "__MACOSX/._a", ""))
                    .entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(entry.getValue().getBytes(UTF_8));
            }
        }
        Run run = Run.of("validate", zip, "--fix", folder.resolve("copies"));
        assertThat(run.status()).isEqualTo(ExitStatus.BAD_INPUT);
        assertThat(run.out()).contains("README.txt: would be refused").doesNotContain("MACOSX");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("delivery.zip", "copies");
        assertThat(Run.of("validate", folder.resolve("copies/delivery.zip")).out())
                .contains("would take 1 of 1 file");
    }

    @Test
    void badInputIsRefusedWithItsCause() throws IOException {
        Path record = file("in/a.xml", GOOD);
        Map<Run, String> causes = Map.of(
                Run.of("validate", folder.resolve("none.xml")), "no such file",
                Run.of("validate", file("broken.zip", "PK")), "cannot be opened as a ZIP",
                Run.of("validate", Files.createDirectory(folder.resolve("empty"))), "holds no EDM record",
                Run.of("validate", record, "--language", "de"), "need --fix",
                Run.of("validate", record.getParent(), "--fix", folder.resolve("in/copies")), "lies within",
                Run.of("validate", record, "--fix", folder.resolve("c"), "--rights", "CC BY"),
                        "The rights to fill in cannot be used.");
        causes.forEach((run, cause) -> {
            assertThat(run.status()).as(cause).isEqualTo(ExitStatus.BAD_INPUT);
            assertThat(run.out() + run.err()).contains(cause);
        });
    }

    private Path file(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }
}
