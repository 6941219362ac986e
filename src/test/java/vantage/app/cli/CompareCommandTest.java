package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import vantage.app.change.Band;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.sensor.read.ScanFiles;
import vantage.sensor.simulate.Form;
import vantage.sensor.write.PlyWriter;

class CompareCommandTest {
    private static final Mesh JUG = Form.JUG.generate(1);
    private static final Pose AWAY =
            Pose.translation(new Vec3(300, -40, 70)).times(Pose.rotation(new Vec3(1, 2, -1), 2));

    @TempDir
    Path folder;

    @Test
    void aChipOffTheFootIsFoundWhateverThePoseAndTheWinding() throws IOException {
        Vec3 corner = JUG.vertices().bounds().min();
        double depth = 2;
        float[] offsets = new float[3 * JUG.vertices().size()];
        for (int vertex = 0; vertex < JUG.vertices().size(); vertex++) {
            Vec3 at = JUG.vertices().position(vertex);
            new Vec3(at.x(), Math.max(at.y(), corner.y() + depth), at.z()).writeTo(offsets, vertex);
        }
        Mesh worn = JUG.withVertices(new PointCloud(Vec3.ZERO, offsets));
        Path after = write(
                "<b>after.ply", worn.withVertices(worn.vertices().moved(AWAY)).insideOut());

        Run run = Run.of(
                "compare", write("before.ply", JUG), after, "--json", "--units", "mm", "--out", folder.resolve("out"));

        assertThat(run.status()).as(run.err()).isZero();
        JsonNode answer = run.json();
        double[][] expected = AWAY.inverse().rows();
        for (int cell = 0; cell < 16; cell++) {
            assertThat(answer.get("pose").get(cell / 4).get(cell % 4).asDouble())
                    .isCloseTo(expected[cell / 4][cell % 4], within(0.005));
        }
        assertThat(answer.get("max").asDouble()).isCloseTo(depth, withinPercentage(5));
        assertThat(answer.get("volumeLost").asDouble()).isCloseTo(volumeOf(JUG) - volumeOf(worn), withinPercentage(5));
        PointCloud map = ScanFiles.read(folder.resolve("out/change.ply")).points();
        PointCloud red = map.filter(vertex -> map.colour(vertex) == Band.MOST_LOST.colour());
        assertThat(red.size()).isPositive();
        assertThat(red.bounds().max().y()).isLessThan(corner.y() + depth);
        assertThat(Jsoup.parse(folder.resolve("out/change.html")).text())
                .contains("<b>after.ply", "Lost up to 1.96", "Volume lost");
    }

    @Test
    void anotherObjectIsNotMeasured() throws IOException {
        Run run = Run.of("compare", write("jug.ply", JUG), write("beaker.ply", Form.BEAKER.generate(2)), "--json");
        assertThat(run.status()).isEqualTo(3);
        assertThat(run.json().get("pose").isNull()).isTrue();
    }

    private static double volumeOf(Mesh mesh) {
        return IntStream.range(0, mesh.triangleCount())
                .mapToDouble(triangle ->
                        mesh.areaVector(triangle).dot(mesh.vertices().position(mesh.corner(triangle, 0))) / 3)
                .sum();
    }

    private Path write(String name, Mesh mesh) throws IOException {
        try (OutputStream out = Files.newOutputStream(folder.resolve(name))) {
            PlyWriter.write(mesh, out);
        }
        return folder.resolve(name);
    }
}
