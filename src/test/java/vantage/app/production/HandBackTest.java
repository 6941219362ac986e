package vantage.app.production;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vantage.app.files.Content;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.simplify.Simplifier;
import vantage.engine.work.Progress;
import vantage.engine.work.Workers;
import vantage.sensor.write.PlyWriter;

class HandBackTest {
    private static final String SOFTWARE = "Mesh <Mender> 2.1";

    @TempDir
    Path folder;

    @Test
    void eachStepIsCheckedAgainstTheScansAndNothingInventedCountsAsMeasured() throws IOException {
        Jug jug = Jug.approved(RunningService.shared(), folder, "handed back");
        assertThat(jug.process(20, 50)).isEqualTo(Status.IN_DOUBT);
        Mesh ours = jug.read(jug.get("/files/master.ply").bytes());
        Vec3 away = Vec3.X.times(300);

        PointCloud raw = jug.read(inputs(jug, "CLEAN").get("view 20.ply")).vertices();
        PointCloud padded = PointCloud.joined(List.of(raw, raw.sample(200).moved(Pose.translation(away))));
        assertThat(handBack(jug, "CLEAN", "other.ply", out -> PlyWriter.write(padded, out))
                        .problem())
                .contains("not named like");
        jug.post("/steps/CLEAN/remove", "name", "other.ply").ok();
        assertThat(jug.after(handBack(jug, "CLEAN", "VIEW 20.ply", out -> PlyWriter.write(padded, out))))
                .isEqualTo(Status.IN_DOUBT);
        assertThat(jug.get("").html().text()).contains("Points removed that no scan measured 200");

        assertThat(handBack(jug, "REGISTER", inMetres(ours)).problem()).contains("times smaller");
        assertThat(handBack(jug, "REGISTER", moved(ours, Vec3.Z.times(8))).problem())
                .contains("without moving");
        assertThat(jug.entry().status()).isEqualTo(Status.IN_DOUBT);

        // The other software moves everything, says so in its project, and adds a copy of the surface that is not
        // there.
        Vec3 shift = new Vec3(0, 40, 0);
        String project = inputs(jug, "REGISTER").keySet().stream()
                .map(scan -> scan + "\n#\n1 0 0 0\n0 1 0 40\n0 0 1 0\n0 0 0 1\n")
                .collect(Collectors.joining("", "2\n", "0\n"));
        jug.upload(
                        "/steps/REGISTER/files",
                        "project.zip",
                        Jug.zip(Map.of("work/jug.aln", project.getBytes(StandardCharsets.UTF_8))))
                .ok();
        jug.after(handBack(jug, "REGISTER", withCopy(moved(ours, shift), away)));
        Mesh master = jug.read(jug.get("/files/master.ply").bytes());
        assertThat(master.filledArea() / master.area())
                .isCloseTo(0.5 + ours.filledArea() / ours.area() / 2, within(0.05));
        assertThat(IntStream.range(ours.vertices().size(), master.vertices().size()))
                .isNotEmpty()
                .allMatch(master::isFilled);
        assertThat(jug.api("/alignment").findValuesAsString("fate")).containsExactly("PLACED", "PLACED");

        Mesh lighter = Simplifier.simplify(master, 6000, jug.service().bean(Workers.class), Progress.UNHEARD);
        assertThat(jug.after(handBack(jug, "SIMPLIFY", lighter))).isEqualTo(Status.TO_REVIEW);
        Mesh kept = jug.read(inputs(jug, "TEXTURE").get("simplified.ply"));
        assertThat(kept.triangleCount()).isEqualTo(lighter.triangleCount());
        assertThat(kept.filledArea() / kept.area()).isBetween(0.5, 0.75);

        int[] green = IntStream.range(0, kept.vertices().size())
                .map(vertex -> 0x00C000)
                .toArray();
        byte[] before = jug.get("/files/thumbnail.jpg").bytes();
        assertThat(jug.after(handBack(
                        jug, "TEXTURE", kept.withVertices(kept.vertices().withColours(green)))))
                .isEqualTo(Status.TO_REVIEW);
        assertThat(jug.get("/files/thumbnail.jpg").bytes()).isNotEqualTo(before);
        assertThat(jug.get("/files/paradata.ttl").text())
                .contains(SOFTWARE, "Clean\\\" was done in other software", "Texture\\\" was done in other software")
                .doesNotContain("Technician ");
        assertThat(jug.get("/steps").html().select(".step .badge").eachText())
                .hasSize(4)
                .containsOnly("Done in " + SOFTWARE);

        assertThat(jug.after(jug.post("/steps/REGISTER/undo"))).isEqualTo(Status.IN_DOUBT);
        assertThat(jug.get("/steps").html().select(".step .badge")).hasSize(1);
        assertThat(jug.api("/history").get("concerns")).isEmpty();
    }

    private static Map<String, byte[]> inputs(Jug jug, String stage) throws IOException {
        return Jug.unzip(jug.get("/steps/" + stage + "/inputs").bytes());
    }

    /** As other software would write it, with no marks. */
    private static Reply handBack(Jug jug, String stage, Mesh mesh) throws IOException {
        return handBack(
                jug, stage, "result.ply", out -> PlyWriter.write(new Mesh(mesh.vertices(), mesh.corners()), out));
    }

    private static Reply handBack(Jug jug, String stage, String name, Content content) throws IOException {
        jug.upload("/steps/" + stage + "/files", name, Jug.bytesOf(content)).ok();
        return jug.post("/steps/" + stage, "software", SOFTWARE);
    }

    private static Mesh moved(Mesh mesh, Vec3 by) {
        return mesh.withVertices(mesh.vertices().moved(Pose.translation(by)));
    }

    private static Mesh inMetres(Mesh mesh) {
        float[] offsets = new float[3 * mesh.vertices().size()];
        IntStream.range(0, mesh.vertices().size())
                .forEach(vertex -> mesh.vertices().position(vertex).times(0.001).writeTo(offsets, vertex));
        return mesh.withVertices(new PointCloud(Vec3.ZERO, offsets));
    }

    private static Mesh withCopy(Mesh mesh, Vec3 by) {
        int[] corners = IntStream.concat(
                        IntStream.of(mesh.corners()),
                        IntStream.of(mesh.corners())
                                .map(vertex -> vertex + mesh.vertices().size()))
                .toArray();
        return new Mesh(
                PointCloud.joined(List.of(mesh.vertices(), moved(mesh, by).vertices())), corners);
    }
}
