package vantage.app.production;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;
import vantage.app.dome.StackScene;
import vantage.app.files.Folders;
import vantage.app.geometry.Resized;
import vantage.app.intake.Marks;
import vantage.app.intake.Shoots;
import vantage.app.service.Reply;
import vantage.app.service.RunningService;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Bounds;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.mesh.Mesh;
import vantage.engine.photo.Camera;
import vantage.engine.photo.Projector;
import vantage.engine.witness.Witness;
import vantage.engine.work.Workers;
import vantage.sensor.read.ScanFile;
import vantage.sensor.read.ScanFiles;

/** Each route of photographs, from the upload to its records. */
class PhotographJourneyTest {
    private final RunningService service = RunningService.shared();

    @TempDir
    Path folder;

    @Test
    void aDomesReliefStaysOpenAndUnscaledUntilADistanceIsPicked() throws IOException {
        Jug coin = uploaded("dome 1", Shoots.dome(folder.resolve("shoot")));
        assertThat(coin.after(coin.post("/scans/process"))).isEqualTo(Status.IN_DOUBT);
        assertThat(coin.get("/photographs").html().select("#picker[data-task=scale]"))
                .hasSize(1);
        assertThat(coin.after(coin.post("/alignment/accept"))).isEqualTo(Status.TO_REVIEW);

        assertThat(paradataOf(coin))
                .contains("v:route v:route-photometric-stereo", "v:scaled false", "It is unscaled")
                .doesNotContain("P91_has_unit v:unit-millimetres", "P43_has_dimension");
        assertThat(coin.get("/files/report.html").html().text())
                .contains("Unscaled")
                .doesNotContain("sides that are missing");
        assertThat(coin.get("/review").html().select("[data-tool=measure]")).isEmpty();
        assertThat(model(coin, "web.glb").isUnscaled()).isTrue();
        assertThat(model(coin, "master.ply").isUnscaled()).isTrue();

        assertThat(scale(coin, 9, "30 mm").problem()).contains("does not lie on");
        assertThat(scale(coin, 1, "30").problem()).contains("unit");
        assertPickingLeadsToTheMaster(coin);
        coin.after(scale(coin, 1, "5 cm"));
        assertPickingLeadsToTheMaster(coin);
        assertThat(coin.after(scale(coin, 1, "30 mm"))).isEqualTo(Status.TO_REVIEW);

        Mesh master = model(coin, "master.ply").mesh();
        List<Vec3> ends = endsOf(master.vertices());
        assertThat(ends.get(0).distanceTo(ends.get(1))).isCloseTo(30, within(0.001));
        assertThat(1000 * model(coin, "web.glb").points().bounds().size().x())
                .isCloseTo(master.vertices().bounds().size().x(), within(0.001));
        assertThat(IntStream.range(0, master.triangleCount()))
                .allMatch(triangle -> master.normal(triangle).z() > 0);
        assertThat(paradataOf(coin)).contains("v:scaled true", "picked the ends");
        assertThat(coin.get("/files/normal-map.png").header("Content-Type")).isEqualTo("image/png");
    }

    @Test
    void aStackIsNotTakenForPhotogrammetry() throws IOException {
        StackScene scene = Shoots.stack(folder.resolve("shoot"));
        Jug boss = uploaded("stack 1", folder.resolve("shoot"));
        assertThat(boss.after(boss.post("/scans/process", "method", "photogrammetry", "pixelSize", "")))
                .isEqualTo(Status.REFUSED);
        assertThat(boss.entry().note()).contains("one viewpoint", "focusStep");

        String step = String.format(Locale.ROOT, "%.6f mm", scene.side() * scene.step());
        boss.after(boss.post("/scans/process", "focusStep", step, "pixelSize", "1 mm"));

        assertThat(boss.api("/photographs").get("byProducts").findValuesAsString("name"))
                .containsExactly("sharp.png", "depth-map.png");
        assertThat(model(boss, "master.ply").points().bounds().size().x())
                .isCloseTo(scene.side() * scene.specimen().width(), within(0.1 * scene.side()));
    }

    @Test
    void aPhotographWithNoCameraIsNamedAndThenPlacedByPicks() throws IOException {
        Jug boulder = uploaded("painted 1", Shoots.withMesh(Shoots.solved(folder.resolve("shoot"), 4, 96)));
        assertThat(boulder.after(boulder.post("/scans/process", "units", "cm"))).isEqualTo(Status.TO_REVIEW);
        assertThat(paradataOf(boulder))
                .contains("3 of 4 photographs", Shoots.CAMERA, "v:unseenShare", "no camera for it")
                .doesNotContain(Shoots.OWNER);
        assertThat(boulder.technician()
                        .get("/api" + boulder.path() + "/photographs/picture?name=view0.jpg")
                        .ok()
                        .text())
                .doesNotContain(Shoots.OWNER);

        List<Markings.Match> pairs = matchesIn(Shoots.arc(4, 96).get(3));
        assertThat(place(boulder, pairs.subList(0, 2)).status()).isEqualTo(400);
        boulder.after(place(boulder, pairs));
        assertThat(paradataOf(boulder)).contains("from 4 photographs", "picked matching points");

        boulder.after(boulder.post("/photographs/forget", "photograph", "view3.jpg"));
        assertThat(paradataOf(boulder)).contains("3 of 4").doesNotContain("picked matching points");
    }

    @Test
    void photographsWithCamerasGiveTheirOwnShapeAtTheScaleOfABaseline() throws IOException {
        Path shoot = Shoots.solved(folder.resolve("shoot"), 6, 128);
        List<Camera> arc = Shoots.arc(6, 128);
        Files.writeString(
                shoot.resolve("object.yaml"),
                String.format(
                        Locale.ROOT,
                        "{scaleFrom: view0.jpg, scaleTo: view4.jpg, scaleDistance: %.6f mm}",
                        100 * arc.get(0).eye().distanceTo(arc.get(4).eye())));
        Jug boulder = uploaded("photogrammetry 1", shoot);

        assertThat(boulder.after(boulder.post("/scans/process"))).isEqualTo(Status.IN_DOUBT);
        assertThat(boulder.get("/photographs").html().text())
                .contains("view5.jpg Left out", "Photograph the other sides");
        assertThat(boulder.after(boulder.post("/alignment/accept"))).isEqualTo(Status.TO_REVIEW);

        Witness truth = Witness.of(Resized.of(Shoots.BOULDER.mesh(), 100), 4);
        assertThat(truth.share(model(boulder, "master.ply").points(), service.bean(Workers.class)))
                .isGreaterThan(0.9);
        assertThat(boulder.get("/files/carare.xml").text()).contains("photogrammetry from 5 of 6", Shoots.CAMERA);
    }

    private void assertPickingLeadsToTheMaster(Jug object) throws IOException {
        String frame =
                object.get("/photographs?task=SCALE").html().select("#picker").attr("data-frame");
        Pose masterFromShown = Pose.ofRows(JsonMapper.shared().readValue(frame, double[][].class));
        Bounds master = model(object, "master.ply").points().bounds();

        assertThat(masterFromShown
                        .apply(model(object, "web.glb").points().bounds().min())
                        .distanceTo(master.min()))
                .isLessThan(1e-4 * master.diagonal());
    }

    /** File by file, so that their folders are lost. */
    private Jug uploaded(String number, Path shoot) throws IOException {
        Jug object = Jug.approved(service, folder, number);
        try (Stream<Path> files = Files.walk(shoot)) {
            for (Path file : files.filter(
                            each -> each.toFile().isFile() && each.toFile().length() > 0)
                    .toList()) {
                object.upload("/scans", Folders.nameOf(file), Files.readAllBytes(file))
                        .ok();
            }
        }
        return object;
    }

    private static String paradataOf(Jug object) {
        return object.get("/files/paradata.ttl").text().replaceAll("\\s+", " ");
    }

    private ScanFile model(Jug object, String name) throws IOException {
        return ScanFiles.read(
                Files.write(folder.resolve(name), object.get("/files/" + name).bytes()));
    }

    /** From the leftmost point to the rightmost, which is moved out by a factor. */
    private Reply scale(Jug object, double out, String distance) throws IOException {
        List<Vec3> ends = endsOf(model(object, "master.ply").points());
        return post(
                object, "scale", Map.of("from", ends.get(0), "to", ends.get(1).times(out), "distance", distance));
    }

    private static List<Vec3> endsOf(PointCloud points) {
        List<Vec3> across = IntStream.range(0, points.size())
                .mapToObj(points::position)
                .sorted(Comparator.comparing(Vec3::x))
                .toList();
        return List.of(across.get(0), across.get(across.size() - 1));
    }

    private static Reply place(Jug object, List<Markings.Match> pairs) {
        return post(object, "picks", Map.of("photograph", "view3.jpg", "pairs", pairs));
    }

    private static Reply post(Jug object, String what, Object body) {
        return object.technician().json("POST", "/api" + object.path() + "/photographs/" + what, body);
    }

    private static List<Markings.Match> matchesIn(Camera camera) {
        PointCloud spots = Shoots.BOULDER.mesh().vertices().sample(41);
        Projector projector = camera.projector();
        List<Markings.Match> matches = new ArrayList<>();
        for (int spot = 0; spot < spots.size(); spot++) {
            Vec3 onModel = spots.position(spot);
            if (onModel.dot(camera.eye()) > 0 && projector.project(onModel)) {
                matches.add(new Markings.Match(new Marks.Pixel(projector.column(), projector.row()), onModel));
            }
        }
        return matches;
    }
}
