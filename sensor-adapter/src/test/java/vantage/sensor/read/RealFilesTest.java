package vantage.sensor.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import vantage.engine.math.Bounds;
import vantage.engine.math.Vec3;

/** Files that other people's programs wrote. */
class RealFilesTest {
    private static final Path DATA = Path.of(System.getProperty("vantage.root"), "../shared/data");

    @BeforeEach
    void needsTheData() {
        assumeTrue(Files.isDirectory(DATA) || System.getenv("CI") != null, "the shared test data is absent");
    }

    @Test
    void samplesHaveTheCountsAndBoundsThatOtherReadersFind() throws IOException {
        List<String[]> rows = Files.readAllLines(DATA.resolve("formats/expected.csv")).stream()
                .map(line -> line.split(",", -1))
                .skip(1)
                .toList();
        assertThat(rows).hasSizeGreaterThanOrEqualTo(51);
        assertThat(rows).allSatisfy(row -> {
            ScanFile file = ScanFiles.read(DATA.resolve("formats").resolve(row[0]));
            int count = row[2].isEmpty() ? file.points().size() : file.triangleCount();
            assertThat(count).as(row[0]).isEqualTo(Integer.parseInt(row[1] + row[2]));
            if (row[3].isEmpty()) {
                return;
            }
            double[] b = Arrays.stream(row[3].split(" "))
                    .mapToDouble(Double::parseDouble)
                    .toArray();
            Bounds found = file.points().bounds();
            double tolerance = 1e-5 * found.diagonal();
            assertThat(found.min().distanceTo(new Vec3(b[0], b[1], b[2])))
                    .as(row[0])
                    .isLessThan(tolerance);
            assertThat(found.max().distanceTo(new Vec3(b[3], b[4], b[5])))
                    .as(row[0])
                    .isLessThan(tolerance);
        });
    }

    @ParameterizedTest
    @CsvSource({"bunny, 362272", "dragon, 469193"})
    void rangeScansKeepEveryPoint(String set, int points) throws IOException {
        assertThat(scansIn("scans/" + set + "/scans").stream()
                        .mapToInt(file -> ScanFiles.read(file).points().size())
                        .sum())
                .isEqualTo(points);
    }

    @Test
    void unnamedColumnsOfRealScansAreRecognised() throws IOException {
        assertThat(scansIn("scans/bunny-36/scans")).hasSize(36).allSatisfy(file -> {
            var points = ScanFiles.read(file).points();
            assertThat(points.hasNormals()).isTrue();
            assertThat(points.hasColours()).isFalse();
        });
        var survey = ScanFiles.read(DATA.resolve("formats/xyz-pts-ptx/points_agisoft.xyz"));
        assertThat(survey.points().colour(0)).isEqualTo(117 << 16 | 73 << 8 | 49);
    }

    @Test
    void lazHoldsWhatItsLasDoes() {
        ScanFile plain = ScanFiles.read(DATA.resolve("formats/las/simple.las"));
        ScanFile packed = ScanFiles.read(DATA.resolve("formats/las/simple.laz"));
        assertThat(Samples.positions(packed)).isEqualTo(Samples.positions(plain));
        assertThat(packed.points().colour(0)).isEqualTo(68 << 16 | 77 << 8 | 88);
    }

    @Test
    void aLazThatIsCutIsRefusedAndOneOutsideItsBoxIsDoubted(@TempDir Path folder) throws IOException {
        byte[] bytes = Files.readAllBytes(DATA.resolve("formats/las/simple.laz"));
        Path cut = Files.write(folder.resolve("cut.laz"), Arrays.copyOf(bytes, bytes.length / 2));
        Arrays.fill(bytes, 195, 211, (byte) 0); // the box's two ends in y
        Path damaged = Files.write(folder.resolve("damaged.laz"), bytes);

        assertThatThrownBy(() -> ScanFiles.read(cut)).hasMessageContainingAll("cut.laz, point", "promises 1065");
        assertThat(ScanFiles.readEach(Source.of(damaged, "damaged.laz"), scan -> {}))
                .singleElement()
                .asString()
                .contains("damaged");
    }

    @ParameterizedTest
    @CsvSource({"obj/fuze.obj", "ply/fuze.ply", "ply/TextureDouble.ply", "glb/Duck.glb"})
    void texturesAreFound(String file) {
        assertThat(ScanFiles.read(DATA.resolve("formats").resolve(file))
                        .colouredPoints()
                        .hasColours())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"sample_project.aln, 2", "sample_project.mlp, 2", "two_finely_aligned.mlp, 2"})
    void meshLabsProjectsAreRead(String file, int scans) {
        assertThat(PoseFiles.read(
                        Source.of(DATA.resolve("formats/meshlab-project").resolve(file), file)))
                .hasSize(scans);
    }

    @Test
    void everyVesselHasTriangles() throws IOException {
        assertThat(scansIn("pottery"))
                .hasSize(727)
                .allSatisfy(
                        file -> assertThat(ScanFiles.read(file).triangleCount()).isPositive());
    }

    private static List<Path> scansIn(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(DATA.resolve(folder))) {
            return files.filter(file -> ScanFiles.isScan(file.getFileName().toString()))
                    .toList();
        }
    }
}
