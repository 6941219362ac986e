package vantage.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import vantage.app.cli.frame.ExitStatus;
import vantage.app.files.Folders;
import vantage.app.files.Sha256;
import vantage.app.intake.GivenScan;
import vantage.app.sample.SmallScans;
import vantage.engine.cloud.PointCloud;
import vantage.engine.math.Pose;
import vantage.engine.math.Vec3;
import vantage.engine.work.Workers;
import vantage.sensor.read.ScanFile;
import vantage.sensor.read.ScanFiles;

/** Files of other software, through the commands. */
class FormatsEndToEndTest {
    private static final Pose SITE_FROM_JUG = Pose.translation(new Vec3(500_000_000, 4_500_000_000.0, 30_000));
    private static final int DARK = 0x204080;
    private static final int LIGHT = 0xF0D040;
    private static final int LID = 0xFF0000;

    /** With 128,000 triangles, which the profile for the web reduces. */
    private static final int RINGS = 200;

    private static final int SECTORS = 320;

    @TempDir
    Path home;

    @Test
    void texturesOfTwoMaterialsAreNotLostOnDecimationOrExportAndTheSurfaceIsNotClaimed() throws IOException {
        Path zip = zipOf(chequeredSphere(home.resolve("ball"), "my ball", RINGS, SECTORS));

        Run run = digitise(zip, "--units", "m", "--purpose", "web");

        assertThat(run.status()).as(run.err()).isEqualTo(ExitStatus.LOOK);
        ScanFile web = ScanFiles.read(home.resolve("out/web.glb"));
        assertThat(web.triangleCount()).isLessThanOrEqualTo(50_000);
        PointCloud points = web.colouredPoints();
        List<Integer> clear = IntStream.range(0, points.size())
                .filter(point -> colourAt(points.position(point)) >= 0)
                .boxed()
                .toList();
        assertThat(clear).hasSizeGreaterThan(10_000);
        assertThat(clear.stream().filter(point -> !isNear(points.colour(point), colourAt(points.position(point)))))
                .isEmpty();
        assertThat(home.resolve("out/paradata.ttl"))
                .content()
                .contains("other software", Sha256.of(home.resolve("ball/my ball.jpg")))
                .doesNotContain("Scans measured")
                .doesNotContainPattern("measuredShare +[\"\\d]");
    }

    @Test
    void metresTakenAsMillimetresAreNoticedInAFolderMatchedToTheInventory() throws IOException {
        Path list = Files.writeString(
                home.resolve("balls.csv"), "Number;Title;Medium;Dimensions\n1887.12/a;Ball;wood;H. 200 mm\n");
        Run.of("plan", list, "--column", "Number=id", "--data", data());
        Run.of("campaign", "approve", "balls", "--by", "the manager", "--data", data());
        Path meshes = chequeredSphere(home.resolve("meshes"), "1887_12_a", 8, 16);
        Files.writeString(meshes.resolve("unknown.obj"), "");

        Run run = Run.of(
                "meshes",
                meshes,
                "--campaign",
                "balls",
                "--units",
                "mm",
                "--out",
                home.resolve("out"),
                "--data",
                data());

        assertThat(run.status()).as(run.err()).isEqualTo(ExitStatus.LOOK);
        assertThat(run.out())
                .contains("1887_12_a.obj is 1887.12/a: made", "if the scans were in metres", "unknown.obj has no");
        assertThat(home.resolve("out/1887_12_a/edm.xml")).content().contains("Ball");
    }

    @Test
    void aFileOfPosedScansBecomesSeveralAndItsOffsetIsNotLostOnSave() throws IOException {
        Path site = Files.createDirectories(home.resolve("site")).resolve("jug.ptx");
        Files.writeString(site, ptx(20) + ptx(50));

        Run inspected = Run.of("inspect", site, "--json");
        Run run = digitise(site.getParent(), "--units", "mm", "--purpose", "web", "--json");

        assertThat(inspected.json().at("/files/0/scans")).hasSize(2);
        assertThat(run.json().get("scansUsed").asInt()).as(run.out()).isEqualTo(2);
        assertThat(home.resolve("out/poses.json")).content().contains("jug.ptx#1", "jug.ptx#2");
        assertThat(home.resolve("out/paradata.ttl")).content().contains(Sha256.of(site));
        PointCloud given = ScanFiles.read(site).points();
        PointCloud master =
                ScanFiles.read(home.resolve("out/master.ply")).points().sample(101);
        double[] gaps = IntStream.range(0, master.size())
                .mapToObj(master::position)
                .mapToDouble(vertex -> IntStream.range(0, given.size())
                        .mapToDouble(point -> given.position(point).distanceTo(vertex))
                        .min()
                        .orElseThrow())
                .sorted()
                .toArray();
        assertThat(gaps[50])
                .as("millimetres from the master to the nearest point given")
                .isLessThan(1);
    }

    @Test
    void aProjectInAZipGivesItsScansTheirStartsAndAStrayEntryIsNamed() throws IOException {
        Path folder = SmallScans.folder(home.resolve("scans"), 9, 50);
        String rows = "\n#\n1 0 0 7\n0 1 0 0\n0 0 1 0\n0 0 0 1\n";
        Files.writeString(folder.resolve("pot.aln"), "2\nD:\\work\\View 50.ply" + rows + "lid.ply" + rows + "0\n");
        var doubts = new StringBuilder();

        try (Workers workers = new Workers(2)) {
            List<GivenScan> scans = GivenScan.allIn(List.of(zipOf(folder).toString()), doubts::append, workers);

            assertThat(scans)
                    .extracting(scan -> scan.stated().commonFromScan())
                    .containsExactly(null, Pose.translation(new Vec3(7, 0, 0)));
        }
        assertThat(doubts).contains("pot.aln, line 8", "lid.ply");
    }

    private Run digitise(Path given, Object... options) {
        Object[] fixed = {"digitise", given, "--out", home.resolve("out"), "--data", data()};
        return Run.of(Stream.concat(Stream.of(fixed), Stream.of(options)).toArray());
    }

    private Path data() {
        return home.resolve("data");
    }

    private String ptx(int degrees) throws IOException {
        PointCloud points = ScanFiles.read(SmallScans.write(home.resolve("view.ply"), degrees))
                .points();
        double[][] pose = SITE_FROM_JUG.times(SmallScans.jugFromCamera(degrees)).rows();
        var text = new StringBuilder(points.size() + "\n1\n0 0 0\n1 0 0\n0 1 0\n0 0 1\n");
        for (int column = 0; column < 4; column++) {
            text.append(pose[0][column] + " " + pose[1][column] + " " + pose[2][column] + " " + pose[3][column] + "\n");
        }
        for (int point = 0; point < points.size(); point++) {
            Vec3 at = points.position(point);
            text.append(at.x() + " " + at.y() + " " + at.z() + " 0.5\n");
        }
        return text.toString();
    }

    /** Quads, 0.2 across and y up. The top quarter of the rings is plain, and the rest chequered eight by four. */
    private static Path chequeredSphere(Path folder, String name, int rings, int sectors) throws IOException {
        var image = new BufferedImage(512, 256, BufferedImage.TYPE_INT_RGB);
        for (int at = 0; at < 512 * 256; at++) {
            image.setRGB(at % 512, at / 512, (at % 512 / 64 + at / 512 / 64) % 2 == 0 ? DARK : LIGHT);
        }
        ImageIO.write(
                image,
                "jpg",
                Files.createDirectories(folder).resolve(name + ".jpg").toFile());
        Files.writeString(
                folder.resolve(name + ".mtl"), "newmtl lid\nKd 1 0 0\nnewmtl body\nmap_Kd " + name + ".jpg\n");
        var obj = new StringBuilder("mtllib " + name + ".mtl\n");
        for (int at = 0; at < (rings + 1) * (sectors + 1); at++) {
            double across = (double) (at % (sectors + 1)) / sectors;
            double down = (double) (at / (sectors + 1)) / rings;
            double radius = 0.1 * Math.sin(Math.PI * down);
            obj.append(String.format(
                    Locale.ROOT,
                    "v %.7f %.7f %.7f\nvt %f %f\n",
                    radius * Math.cos(2 * Math.PI * across),
                    0.1 * Math.cos(Math.PI * down),
                    radius * Math.sin(2 * Math.PI * across),
                    across,
                    1 - down));
        }
        for (int ring = 0; ring < rings; ring++) {
            obj.append(ring < rings / 4 ? "usemtl lid\n" : "usemtl body\n");
            for (int first = ring * (sectors + 1) + 1; first < (ring + 1) * (sectors + 1); first++) {
                IntStream corners = IntStream.of(first, first + 1, first + sectors + 2, first + sectors + 1);
                obj.append(corners.mapToObj(at -> at + "/" + at).collect(Collectors.joining(" ", "f ", "\n")));
            }
        }
        Files.writeString(folder.resolve(name + ".obj"), obj);
        return folder;
    }

    /** What the sphere should show, or -1 close to the edge of a square or to a pole. */
    private static int colourAt(Vec3 place) {
        double row = 4 * Math.acos(place.unit().y()) / Math.PI;
        double column = 4 * Math.atan2(place.z(), place.x()) / Math.PI + 8;
        if (Math.abs(row - Math.rint(row)) < 0.15 || Math.abs(column - Math.rint(column)) < 0.15) {
            return -1;
        }
        return row < 1 ? LID : ((int) row + (int) column) % 2 == 0 ? DARK : LIGHT;
    }

    private static boolean isNear(int colour, int expected) {
        return IntStream.of(0, 8, 16).allMatch(at -> Math.abs((colour >> at & 255) - (expected >> at & 255)) < 32);
    }

    private Path zipOf(Path folder) throws IOException {
        Path file = home.resolve("upload.zip");
        try (var zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Path member : Folders.visibleEntries(folder)) {
                zip.putNextEntry(new ZipEntry("my folder/" + member.getFileName()));
                Files.copy(member, zip);
            }
        }
        return file;
    }
}
