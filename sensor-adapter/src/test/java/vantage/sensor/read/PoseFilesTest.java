package vantage.sensor.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import vantage.engine.math.Vec3;
import vantage.sensor.read.PoseFiles.Entry;

class PoseFilesTest {
    private static final String MATRIX = "0 -1 0 5\n1 0 0 6\n0 0 1 7\n0 0 0 1\n";
    static final String ALN = "1\nview 1.ply\n#\n" + MATRIX + "0\n";
    static final String MLP = "<!DOCTYPE MeshLabDocument>\n<MeshLabProject><MeshGroup><MLMesh filename='view 1.ply'>"
            + "<MLMatrix44>\n" + MATRIX + "</MLMatrix44></MLMesh></MeshGroup></MeshLabProject>";
    static final String LOG = "axis 0 0 1\ncentre 10 0 0\nfile;time;angle\nview 1.ply;17;90\n";

    @TempDir
    Path folder;

    @Test
    void projectsAndLogsGiveTheSameMatrix() throws IOException {
        for (Entry entry : List.of(
                only("a.aln", ALN), only("a.mlp", MLP), only("poses.txt", "view 1.ply " + MATRIX.replace('\n', ' ')))) {
            assertThat(entry.file()).isEqualTo("view 1.ply");
            assertThat(entry.pose().commonFromScan().apply(Vec3.X)).isEqualTo(new Vec3(5, 7, 7));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "view 1.ply 22.5",
                "view 1.ply 22,5",
                "view 1.ply,22.5",
                "view 1.ply, 22.5°",
                "Table 2\r\n\r\nFile;Angle (deg)\r\n\"view 1.ply\";22,5\r\n;\r\n",
                "no,angle,tilt,file\n1,22.5,30,view 1.ply",
                "scan\tangle [rad]\nview 1\t0.39269908"
            })
    void anAngleIsReadAsPeopleLogIt(String log) throws IOException {
        Entry entry = only("turntable.csv", log);

        assertThat(entry.file()).startsWith("view 1");
        assertThat(entry.pose().tableDegrees()).isCloseTo(22.5, within(1e-6));
        assertThat(entry.pose().commonFromScan()).isNull();
    }

    @Test
    void anAxisTurnsTheObjectBack() throws IOException {
        Vec3 back = only("turntable.log", LOG).pose().commonFromScan().apply(new Vec3(10, 1, 4));

        assertThat(back.distanceTo(new Vec3(11, 0, 4))).isLessThan(1e-12);
    }

    @Test
    void whatIsAmbiguousOrNoPoseIsRefusedAtItsLine() {
        assertThatThrownBy(() -> only("turntable.csv", "a.ply 1 30")).hasMessageContainingAll("line 1", "angle");
        assertThatThrownBy(() -> only("a.aln", ALN.replace("0 0 1 7", "0 0 2 7")))
                .hasMessageContainingAll("line 2", "scales");
        assertThatThrownBy(() -> only("a.aln", ALN.replaceFirst("1", "2"))).hasMessageContaining("1 of the 2");
    }

    @Test
    void theyAreKnownByName() {
        assertThat(List.of("a.MLP", "in/Turntable log.txt", "pot_poses.csv")).allMatch(PoseFiles::isPoseFile);
        assertThat(List.of("purposes.txt", "triangles.csv", "._a.mlp", "poses.json"))
                .noneMatch(PoseFiles::isPoseFile);
    }

    private Entry only(String name, String text) throws IOException {
        List<Entry> entries = PoseFiles.read(Source.of(Files.writeString(folder.resolve(name), text), name));
        assertThat(entries).hasSize(1);
        return entries.get(0);
    }
}
