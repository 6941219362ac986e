package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.files.Sha256;
import vantage.app.pipeline.bench.Results;
import vantage.app.sample.SmallScans;
import vantage.engine.mesh.Mesh;
import vantage.sensor.read.ScanFiles;

class DigitiseTest {
    @TempDir
    Path home;

    @Test
    void oneScanGivesAnHonestPartialModelAndEveryFile() throws IOException {
        Path scans = SmallScans.folder(home.resolve("my scans"), 30);
        Files.delete(scans.resolve("object.yaml"));

        Run run = Run.onTerminal(
                80, "digitise", scans, "--out", out(), "--data", data(), "--units", "mm", "--id", "007", "--json");

        assertThat(run.status()).as(run.err()).isEqualTo(3);
        assertThat(run.json().get("concerns").toString()).contains("only part of the object", "rights");
        assertThat(Results.ALL)
                .allSatisfy(name -> assertThat(out().resolve(name)).isNotEmptyFile());
        assertThat(out().resolve("edm.xml")).content().contains(">007<");
        Mesh master = ScanFiles.read(out().resolve("master.ply")).mesh();
        assertThat(master.filledArea() / master.area()).isLessThan(0.1);
        assertThat(run.err()).containsPattern("\r7/7 Conform +100%");
        assertThat(run.err().split("[\r\n]")).allMatch(line -> line.length() < 80);
    }

    @Test
    void resultsBesideTheScansAreNeverTakenForScansAndCopiesAreNoticed() throws IOException {
        Path scans = SmallScans.folder(home.resolve("scans"), 20, 50);
        Files.copy(scans.resolve("view 20.ply"), scans.resolve("view 20 again.ply"));
        Files.writeString(scans.resolve("lid.fbx"), "solid");
        String original = Sha256.of(scans.resolve("view 50.ply"));
        Object[] command = {"digitise", scans, "--out", scans, "--data", scans.resolve("data")};

        Run first = Run.of(command);
        String master = Sha256.of(scans.resolve("master.ply"));
        Run second = Run.of(command);

        assertThat(first.status()).as(first.err()).isEqualTo(3);
        assertThat(first.out()).contains("2 of 3 scans", "identical to view 20", "lid.fbx was not read");
        assertThat(second).isEqualTo(first);
        assertThat(Sha256.of(scans.resolve("master.ply"))).isEqualTo(master);
        assertThat(Sha256.of(scans.resolve("view 50.ply"))).isEqualTo(original);
        assertThat(scans.resolve("data/files/" + original.substring(0, 2) + "/" + original))
                .exists();
        assertThat(scans.resolve("report.html"))
                .content()
                .contains("lid.fbx", "identical to view 20")
                .doesNotContain("Jug <b>");
        for (String shown : List.of("paradata.ttl", "carare.xml", "edm.xml")) {
            assertThat(scans.resolve(shown)).content().doesNotContain("lid.fbx", "view 20", "view~2020", "/poses.json");
        }
        JsonNode poses =
                JsonMapper.shared().readTree(scans.resolve("poses.json")).get("scans");
        assertThat(poses.findValuesAsString("file")).containsExactly("view 20 again.ply", "view 20.ply", "view 50.ply");
        assertThat(poses.findValues("pose")).allMatch(JsonNode::isArray);
    }

    @Test
    void anOriginalWithTheNameOfAResultIsNeverOverwritten() throws IOException {
        Path scan = SmallScans.write(home.resolve("scans/master.ply"), 30);
        String original = Sha256.of(scan);

        Run run = Run.of("digitise", scan.getParent(), "--out", scan.getParent(), "--data", data(), "--units", "mm");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("would replace master.ply");
        assertThat(Sha256.of(scan)).isEqualTo(original);
    }

    @Test
    void faultsOfTheFolderAreRefusedBeforeAnythingIsMade() throws IOException {
        Path scans = Files.createDirectory(home.resolve("scans"));
        assertRefused("There are no scans", scans);

        Path scan = SmallScans.write(scans.resolve("a.ply"), 30);
        assertRefused("--units", scans);
        assertRefused("--purpose: \"fun\" is not a purpose", scans, "--units", "mm", "--purpose", "fun");

        Files.write(scan, Arrays.copyOf(Files.readAllBytes(scan), 5_000));
        assertRefused("cut off", scans, "--units", "mm");
        assertThat(home.toFile().list()).containsExactly("scans");
    }

    @Test
    void scansWithNoSurfaceAreRefusedByTheProcess() throws IOException {
        Path scans = Files.createDirectory(home.resolve("scans"));
        Files.writeString(scans.resolve("speck.xyz"), "0 0 0\n1 0 0\n0 1 0\n");

        assertRefused("no scan holds a surface", scans, "--units", "mm");

        assertThat(out().resolve("master.ply")).doesNotExist();
    }

    @Test
    void aRunWhoseStoredFilesAreLostIsGivenUpSoThatTheNextStartsAfresh() throws IOException {
        Path scans = SmallScans.folder(home.resolve("scans"), 30);
        Path obstacle = Files.createDirectories(out().resolve(".vantage/web.glb.part"));
        assertThat(Run.of("digitise", scans, "--out", out(), "--data", data()).status())
                .isEqualTo(1);
        assertThat(out().toFile().list()).containsExactly(".vantage");
        Files.deleteIfExists(obstacle);
        Files.move(data().resolve("files"), home.resolve("lost"));
        Files.createDirectories(data().resolve("files/00")); // with nothing at all there, the folder is refused

        assertRefused("missing or damaged", scans);

        assertThat(Run.of("digitise", scans, "--out", out(), "--data", data()).status())
                .isEqualTo(3);
    }

    private void assertRefused(String message, Path scans, String... options) {
        Run run =
                Run.of(Stream.concat(Stream.of("digitise", scans, "--out", out(), "--data", data()), Stream.of(options))
                        .toArray());
        assertThat(run.status()).as(run.err()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    private Path out() {
        return home.resolve("the results");
    }

    private Path data() {
        return home.resolve("the data");
    }
}
