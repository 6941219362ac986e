package vantage.sensor.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.engine.math.Vec3;

class ScanFilesTest extends Samples {
    @Test
    void knowsAScanByItsName() {
        assertThat(List.of("pot.PLY", "a b.obj", "x.1.xyz")).allMatch(ScanFiles::isScan);
        assertThat(List.of("object.yaml", "ply", "._pot.ply", "notes.txt", "")).noneMatch(ScanFiles::isScan);
    }

    @Test
    void saysWhyAFileCannotBeRead() {
        assertThatThrownBy(() -> ScanFiles.read(folder.resolve("gone.ply")))
                .hasMessageStartingWith("gone.ply: there is no such file");
        assertThatThrownBy(() -> ScanFiles.read(folder, "a.ply")).hasMessageContaining("a folder");
        refusal("a.doc", "1 2 3").hasMessageContaining(".ply, .obj, .xyz");
        refusal("a.xyz", "").hasMessageContaining("no points");
        refusal("a.obj", "v nan 0 0\n").hasMessageContaining("none of the file's points has a position");
        refusal("a.ply", "\u001b[2J").hasMessageContaining("\"?[2J\"");
    }

    @Test
    void refusesAtOnceWhatCannotFitInMemory() throws IOException {
        Path file = folder.resolve("huge.ply");
        try (var sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.writeBytes(TEXT_PLY.replace("vertex 3", "vertex 20000000"));
            sparse.setLength(130_000_000);
        }
        assertThatThrownBy(() -> ScanFiles.read(file))
                .hasMessageContaining("line 9")
                .hasMessageContaining("-Xmx");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.obj | '# File units = meters~v 1 2 3'        | m
            a.obj | '# Units: Millimetres~v 1 2 3'         | mm
            a.obj | '# units in doubt~v 1 2 3'             |
            a.obj | '# units: mm~# units: cm~v 1 2 3'      |
            a.xyz | X [mm];Y [mm];Z [mm]~1;2;3             | mm
            a.xyz | x (in) y (in) z (in)~1 2 3             | in
            a.xyz | x y z~1 2 3                            |
            """)
    void unitsAreGivenOnlyWhenStated(String name, String text, String units) {
        assertThat(read(name, text.replace('~', '\n')).units()).isEqualTo(units);
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.xyz", "a.obj", "a.ply"})
    void aMillimetreGridFarFromZeroKeepsItsShapeInSpiteOfMissedRays(String name) {
        List<Vec3> grid = IntStream.range(0, 10_000)
                .mapToObj(
                        k -> k % 3 < 2 ? Vec3.ZERO : new Vec3(500_000 + k % 100 * 1e-3, 4_500_000 + k / 100 * 1e-3, 30))
                .toList();
        var text = new StringBuilder();
        if (name.endsWith("ply")) {
            text.append(TEXT_PLY.replace("vertex 3", "vertex 10000")
                    .replace("face 1", "face 0")
                    .split("0.5 0")[0]);
        }
        String row = (name.endsWith("obj") ? "v " : "") + "%.3f %.3f %.3f\r\n";
        grid.forEach(p -> text.append(String.format(Locale.GERMANY, row, p.x(), p.y(), p.z())));
        List<Vec3> found = positions(read(name, text.toString()));
        for (int k = 2; k < grid.size(); k += 3) {
            assertThat(found.get(k).distanceTo(grid.get(k))).isLessThan(1e-7);
        }
    }

    @Test
    void theLocaleChangesNothing() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            ScanFile file = read(
                    "A.PLY",
                    TEXT_PLY.replace("format", "comment UNITS IN\nformat").toUpperCase(Locale.ROOT));
            assertThat(positions(file)).isEqualTo(TRIANGLE);
            assertThat(file.triangleCount()).isEqualTo(1);
            assertThat(file.units()).isEqualTo("in");
        } finally {
            Locale.setDefault(before);
        }
    }
}
