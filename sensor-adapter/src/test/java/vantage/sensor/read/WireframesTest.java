package vantage.sensor.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.engine.math.Vec3;
import vantage.engine.retrieve.Wireframe;

class WireframesTest {
    private static final String POINTS = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\n";
    private static final String PLY = """
            ply
            format ascii 1.0
            element vertex 4
            property float x
            property float y
            property float z
            element face 0
            property list uchar int vertex_indices
            element edge 3
            property int vertex1
            property int vertex2
            property uchar red
            end_header
            0 0 0
            1 0 0
            0 1 0
            0 0 1
            0 1 255
            1 2 255
            0 3 255
            """;

    private static final Wireframe WIRE =
            new Wireframe(List.of(List.of(Vec3.ZERO, Vec3.X, Vec3.Y), List.of(Vec3.ZERO, Vec3.Z)));

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "l 1 2 3\nl 1 4\n",
                "o pot\r\nl 1 2\r\nl 2 3\r\nl 3 3\r\nl -4 -1 # foot",
                "vt 0 0\nl 1/1 2/1 \\\n3/1\nl 1 4\n"
            })
    void readsTheLinesOfAnObj(String lines) throws IOException {
        assertThat(read("pot.OBJ", POINTS + lines)).contains(WIRE);
    }

    @Test
    void readsTheEdgesOfAPly() throws IOException {
        assertThat(read("pot.ply", PLY)).contains(WIRE);
    }

    @Test
    void aMeshOrACloudIsNoWireframe() throws IOException {
        assertThat(read("pot.obj", POINTS + "l 1 2\nf 1 2 3\n")).isEmpty();
        assertThat(read("pot.obj", POINTS)).isEmpty();
        assertThat(read("pot.ply", PLY.replace("element edge", "element other")))
                .isEmpty();
        assertThat(read("pot.xyz", "0 0 0\n")).isEmpty();
    }

    @Test
    void namesWhatIsWrong() {
        assertThatThrownBy(() -> read("pot.obj", POINTS + "l 1 9\n"))
                .hasMessageContaining("line 5")
                .hasMessageContaining("a line uses point 9");
        assertThatThrownBy(() -> read("pot.ply", PLY.replace("0 3 255", "0 4 255")))
                .hasMessageContaining("an edge uses point 4");
        assertThatThrownBy(() -> read("pot.obj", POINTS + "l 2 2\n")).hasMessageContaining("has any length");
        assertThatThrownBy(() -> read("pot.obj", POINTS + "l 1 2 3\n".repeat(100_001)))
                .hasMessageContaining("over 200,000 lines");
    }

    private Optional<Wireframe> read(String name, String text) throws IOException {
        return Wireframes.read(Files.writeString(folder.resolve("stored"), text), name);
    }
}
