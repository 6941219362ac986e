package vantage.sensor.write;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vantage.engine.cloud.PointCloud;
import vantage.engine.image.RgbImage;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.texture.TexturedMesh;
import vantage.engine.texture.UvMap;
import vantage.sensor.read.ScanFile;
import vantage.sensor.read.ScanFiles;

class DownloadsTest {
    /** In metres: a panel 250 mm wide and 500 mm tall that faces z, and whose top right corner is filled. */
    private static final TexturedMesh PANEL = new TexturedMesh(
            new Mesh(
                    new PointCloud(
                                    new Vec3(7, 8, 9),
                                    new float[] {0, 0, 0, .25f, 0, 0, 0, .5f, 0, .25f, .5f, 0, .25f, .25f, 0})
                            .withNormals(new float[] {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1}),
                    new int[] {0, 1, 2, 4, 3, 2},
                    new boolean[] {false, false, false, true, true}),
            new UvMap(
                    new float[] {0, 1, 1, 1, 0, 0, 1, 0, 1, .5f},
                    new float[] {1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0}),
            new RgbImage(1, 1, new int[] {0x808080}),
            new RgbImage(2, 1, new int[] {0x8080FF, 0x8080FF}));

    @Test
    void anStlStandsOnTheBedInMillimetres(@TempDir Path folder) throws IOException {
        var bytes = new ByteArrayOutputStream();
        StlWriter.write(PANEL.mesh(), 1000, Pose.IDENTITY, bytes);
        Mesh read = ScanFiles.read(Files.write(folder.resolve("panel.stl"), bytes.toByteArray()))
                .mesh();
        assertThat(read.triangleCount()).isEqualTo(2);
        assertThat(read.vertices().bounds().min().distanceTo(new Vec3(-125, 0, 0)))
                .isLessThan(1e-3);
        assertThat(read.vertices().bounds().max().distanceTo(new Vec3(125, 0, 500)))
                .isLessThan(1e-3);
        assertThat(read.normal(0).y()).as("it faces the front of the printer").isCloseTo(-1, within(1e-6));
    }

    @Test
    void anObjKeepsFilledSurfaceApartAndCountsRowsFromTheBottom() throws IOException {
        var bytes = new ByteArrayOutputStream();
        ObjWriter.writeZip(PANEL, 1000, Pose.IDENTITY, bytes);
        Map<String, String> members = new LinkedHashMap<>();
        try (var zip = new ZipInputStream(new ByteArrayInputStream(bytes.toByteArray()))) {
            for (ZipEntry member = zip.getNextEntry(); member != null; member = zip.getNextEntry()) {
                members.put(member.getName(), new String(zip.readAllBytes(), US_ASCII));
            }
        }
        assertThat(members.keySet()).containsExactly("model.obj", "model.mtl", "model.jpg");
        assertThat(members.get("model.obj"))
                .contains("v -125.000000 -250.000000 0.000000\nvn 0.000000 0.000000 1.000000\nvt 0.000000 0.000000\n")
                .endsWith("g measured\nf 1/1/1 2/2/2 3/3/3\ng filled\nf 5/5/5 4/4/4 3/3/3\n");
    }

    @Test
    void downloadsAreReadBackWithTheirUnitsAndTheObjWithItsFilledSurface(@TempDir Path folder) throws IOException {
        var zip = new ByteArrayOutputStream();
        var stl = new ByteArrayOutputStream();
        ObjWriter.writeZip(PANEL, 1000, Pose.IDENTITY, zip);
        StlWriter.write(PANEL.mesh(), 1000, Pose.IDENTITY, stl);

        ScanFile obj = ScanFiles.read(Files.write(folder.resolve("panel.zip"), zip.toByteArray()));

        assertThat(obj.units()).isEqualTo("mm");
        assertThat(obj.mesh().isTriangleFilled(0)).isFalse();
        assertThat(obj.mesh().isTriangleFilled(1)).isTrue();
        assertThat(ScanFiles.read(Files.write(folder.resolve("panel.stl"), stl.toByteArray()))
                        .units())
                .isEqualTo("mm");
    }

    @Test
    void aWrittenGlbComesBackWithItsMarksAndMaps() throws IOException {
        var bytes = new ByteArrayOutputStream();
        GlbWriter.write(PANEL, 1.0, Pose.IDENTITY, bytes);
        TexturedMesh read = WrittenGlb.read(new ByteArrayInputStream(bytes.toByteArray()));
        assertThat(read.mesh().corners()).isEqualTo(PANEL.mesh().corners());
        assertThat(read.mesh().vertices().position(3)).isEqualTo(new Vec3(0.125, 0.25, 0));
        assertThat(read.mesh().filledArea())
                .isEqualTo(PANEL.mesh().filledArea())
                .isPositive();
        assertThat(read.uvs().v(4)).isEqualTo(0.5f);
        assertThat(read.uvs().tangent(4)).isEqualTo(Vec3.X);
        assertThat(read.colour().pixel(0, 0)).isEqualTo(0x808080);
        assertThat(read.normalMap().width()).isEqualTo(2);
    }
}
